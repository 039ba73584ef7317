// Plays a Sinclair game in the terminal: opens its save, runs it until the player quits, and saves it again.

import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import {
  dateTimeOf,
  InputError,
  type Launch,
  newHeader,
  quote,
  type Rom,
  RomError,
  Session,
  type SessionHost,
  sidePrefix,
} from '../../emulator/host.ts';
import { writeAtomically } from '../io/files.ts';
import { tell } from '../io/output.ts';
import { isPlain } from '../launch.ts';
import { explain } from '../user-roms/where.ts';
import { dataFolder } from './data-folder.ts';
import { freePath, TerminalGame } from './game.ts';
import { runInRealTime } from './real-time.ts';
import { FileStore } from './saves.ts';
import { needTerminal } from './terminal.ts';

export interface TerminalFlags {
  readonly record?: string;
  readonly side?: string;
  readonly wide?: boolean;
}

function hostWith(store: FileStore, notify: (message: string) => void): SessionHost {
  return {
    store,
    notify,
    seed: () => randomInt(2 ** 32),
    now: () => dateTimeOf(new Date()),
    async inSlices(work) {
      while (!work(() => true));
    },
  };
}

async function open(session: Session, store: FileStore, side: string | undefined): Promise<void> {
  const { rom } = session;
  if (side === undefined) await session.playOwn();
  else if (store.sides().includes(side)) await session.resumeSide(sidePrefix(rom) + side);
  else
    throw new InputError(`${rom.title} has no side tape ${quote(side)}; it has ${store.sides().join(', ') || 'none'}`);
}

async function relaunch(session: Session, store: FileStore, launch: Launch, side: string | undefined): Promise<void> {
  const { rom } = session;
  await session.restart(launch);
  for (const name of store.sidesWritten) {
    if (name !== side) tell(`To go back to the game that was in progress: inkey play ${rom.id} --side ${name}`);
  }
}

/** Writes the tape that led to a crash, and gives an error that says where to find it. */
function offerTape(crash: RomError, game: TerminalGame): RomError {
  const deck = game.deck();
  const path = game.recordingPath ?? freePath(join(dataFolder(), `${deck.rom.id}-crash.tape`));
  try {
    writeAtomically(path, deck.tape());
    return new RomError(`${explain(crash)}\nIts disk is safe. This tape replays the fault, for a bug report: ${path}`);
  } catch (error) {
    return new RomError(`${explain(crash)}\nIts tape could not be kept: ${explain(error)}`);
  }
}

async function playToTheEnd(game: TerminalGame, wide: boolean): Promise<void> {
  try {
    await runInRealTime(game, wide);
    game.finishTyping();
  } catch (error) {
    throw error instanceof RomError ? offerTape(error, game) : error;
  } finally {
    await game.save();
  }
}

export async function playInTerminal(rom: Rom, launch: Launch, flags: TerminalFlags): Promise<void> {
  // A bad option is refused before anything is touched.
  newHeader(rom, launch);
  needTerminal(['stdin', 'stdout'], `playing ${rom.title} here`, '"inkey serve" plays it in a browser');
  const notices: string[] = [];
  const notify = (message: string): void => void notices.push(message);
  const store = new FileStore(dataFolder(), rom.id, notify);
  try {
    const session = new Session(rom, hostWith(store, notify));
    await open(session, store, flags.side);
    // A path that cannot be written is refused before a launch changes the save.
    if (flags.record !== undefined) writeAtomically(flags.record, session.deck.tape());
    if (!isPlain(launch)) await relaunch(session, store, launch, flags.side);
    const game = new TerminalGame(session, notices);
    if (flags.record !== undefined) game.record(flags.record);
    await playToTheEnd(game, flags.wide ?? false);
    if (game.recordingPath !== undefined) tell(`Recorded ${game.recordingPath}`);
  } finally {
    store.close();
    // The notices are repeated here, because a small window may have had no room to show them.
    for (const notice of new Set(notices)) tell(notice);
  }
}
