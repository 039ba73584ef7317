// How a session gets a live deck from a save.

import { holdsAll } from '../core/disk.ts';
import { Deck } from '../deck/deck.ts';
import { InkeyError, InputError } from '../errors.ts';
import { longestRun } from '../tape/bounds.ts';
import type { Launch } from '../tape/header.ts';
import { isWorthWatching, lastActOn } from '../tape/questions.ts';
import { readingTape } from '../tape/tape.ts';
import type { Archive } from './archive.ts';
import { NEARLY_FULL, SECONDS_IDLE } from './idle.ts';
import { readSave } from './save.ts';
import { type Save, titleOf } from './saving.ts';
import { type SessionHost, stepThrough } from './session-host.ts';
import { launchAt, type Resumed, takeOver } from './starting.ts';
import { endVisit, type Visit } from './visit.ts';

/** Replays the whole tape. Returns the reason if it stopped short. */
export async function playThrough(deck: Deck, host: SessionHost): Promise<InkeyError | undefined> {
  try {
    await host.inSlices(
      (hasTime) => deck.seek(undefined, hasTime),
      () => deck.progress,
    );
  } catch (error) {
    if (!(error instanceof InkeyError)) throw error;
  }
  return deck.failure;
}

async function tapeOf(archive: Archive, save: Save): Promise<string> {
  const start = await archive.readPieces(save.notes?.pieces ?? []);
  if (start === undefined) throw new InputError('part of it is missing');
  return start + save.tape;
}

async function replayed({ rom, host }: Archive, text: string): Promise<Deck> {
  const deck = await Deck.replay(await stepThrough(readingTape(text, 'autosave', [rom]), host));
  await playThrough(deck, host);
  return deck;
}

/** A save's visit. One from the first release has no notes, so its tape is played to find them out. */
export async function visitIn(archive: Archive, save: Save): Promise<Visit> {
  const { notes, savedAt } = save;
  const text = await tapeOf(archive, save);
  if (notes) {
    const { frames, chapters, game, highlight } = notes;
    return {
      earlier: await archive.readTapes(notes.earlier),
      tape: { text, frames, chapters },
      game,
      highlight,
      savedAt,
    };
  }
  const deck = isWorthWatching(text) ? await replayed(archive, text) : undefined;
  const game = deck?.failure ? undefined : deck?.currentGame();
  const tape = { text, frames: 0, chapters: [], ...deck?.timeline };
  const highlight = game && { title: titleOf(game), frame: tape.frames, isFinished: game.outcome !== undefined };
  return { earlier: [], tape, game, highlight, savedAt };
}

/** Winds a deck that has played a nearly full tape back to soon after the player's last act, if the disk is the same. */
async function dropIdleEnd(deck: Deck, host: SessionHost): Promise<void> {
  const { frame: end, frameRate } = deck;
  if (deck.failure || end < NEARLY_FULL * longestRun(frameRate)) return;
  const soonAfter = lastActOn(deck.tape(), frameRate) + Math.ceil(SECONDS_IDLE.usual * frameRate);
  if (soonAfter >= end) return;
  const files = new Map(deck.files);
  await host.inSlices((hasTime) => deck.seek(soonAfter, hasTime));
  const isSame = deck.files.size === files.size && holdsAll(deck.files, files);
  if (!isSame) await host.inSlices((hasTime) => deck.seek(undefined, hasTime));
}

async function goOnWithTape(archive: Archive, save: Save): Promise<Resumed> {
  const deck = await replayed(archive, await tapeOf(archive, save));
  await dropIdleEnd(deck, archive.host);
  takeOver(deck, archive.host);
  deck.earlier = await archive.readTapes(save.notes?.earlier ?? []);
  return { deck, highlight: save.notes?.highlight, isWorthKeeping: true };
}

async function goOnFromDisk(archive: Archive, save: Save, launch: Launch): Promise<Resumed> {
  const { earlier, highlight, ended } = endVisit(await visitIn(archive, save));
  if (ended) await archive.file(ended);
  const deck = await Deck.record(archive.rom, launchAt(archive, launch));
  deck.earlier = earlier;
  return { deck, highlight, isWorthKeeping: true };
}

/** The game that a record holds. One that cannot be resumed is set aside. */
export async function resumeRecord(archive: Archive, key: string, record: unknown): Promise<Resumed> {
  const { rom, host } = archive;
  const { settings, files, save, problem } = readSave(record, rom);
  const fromDisk = { options: settings, files };
  let cause = problem;
  try {
    if (save) return await (save.atRest ? goOnFromDisk(archive, save, fromDisk) : goOnWithTape(archive, save));
  } catch (error) {
    if (!(error instanceof InkeyError)) throw error;
    cause = `its tape does not replay (${error.reason.split('\n', 1).join()})`;
  }
  // The disk goes first: if the game cannot start at all, the save is not to blame, and stays where it is.
  const deck = await Deck.record(rom, launchAt(archive, fromDisk));
  await host.store.setAside(key, record);
  const start = files.size > 0 ? 'The game starts from its disk.' : 'The game starts afresh.';
  host.notify(`The saved game was set aside, because ${cause}. ${start}`);
  return { deck, isWorthKeeping: true };
}
