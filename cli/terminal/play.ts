// Plays a Sinclair game in the terminal, from its save to its save.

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
import { explain } from '../own/where.ts';
import { dataFolder, FileStore } from './saves.ts';
import { runShow } from './show.ts';
import { freePath, Sitting } from './sitting.ts';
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

/** The tape of a crash is its bug report. */
function offerTape(crash: RomError, sitting: Sitting): RomError {
  const deck = sitting.deck();
  const path = sitting.recordingPath ?? freePath(join(dataFolder(), `${deck.rom.id}-crash.tape`));
  try {
    writeAtomically(path, deck.tape());
    return new RomError(`${explain(crash)}\nIts disk is safe. This tape replays the fault, for a bug report: ${path}`);
  } catch (error) {
    return new RomError(`${explain(crash)}\nIts tape could not be kept: ${explain(error)}`);
  }
}

async function playToTheEnd(sitting: Sitting, wide: boolean): Promise<void> {
  try {
    await runShow(sitting, wide);
    sitting.finishTyping();
  } catch (error) {
    throw error instanceof RomError ? offerTape(error, sitting) : error;
  } finally {
    await sitting.save();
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
    const sitting = new Sitting(session, notices);
    if (flags.record !== undefined) sitting.record(flags.record);
    await playToTheEnd(sitting, flags.wide ?? false);
    if (sitting.recordingPath !== undefined) tell(`Recorded ${sitting.recordingPath}`);
  } finally {
    store.close();
    // A small window may have had no room for them.
    for (const notice of new Set(notices)) tell(notice);
  }
}
