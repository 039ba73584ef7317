// `inkey tape`: tools that rewrite a tape. Nothing is written until the new tape is whole, and has been read back.

import {
  type Cartridge,
  type Edit,
  framesOf,
  loadCartridge,
  MACHINES,
  minimiseTape,
  parseDuration,
  powerOnOf,
  readTape,
  resyncTape,
  type Tape,
  tidyTape,
  trimTape,
} from '../../emulator/host.ts';
import type { RomFlags } from '../flags.ts';
import { writeAtomically } from '../io/files.ts';
import { print, tell } from '../io/output.ts';
import { progress } from '../io/progress.ts';
import { setUp } from '../launch.ts';
import { loadTape } from '../load-tape.ts';
import { stuckSeconds, TimeUp, within } from '../time-limit.ts';

interface TapeFlags extends RomFlags {
  readonly output?: string;
  /** Seconds for a search, or 0 for no limit. */
  readonly timeout?: number;
}

type Tool = (cartridge: Cartridge, tape: Tape, hasTime: () => boolean) => Edit;

async function rewrite(path: string, { output = '-', timeout, ...flags }: TapeFlags, tool: Tool): Promise<void> {
  const tape = await loadTape(path, await setUp(flags));
  const [started, show] = [process.uptime(), progress(tape.file)];
  let isLate = false;
  const hasTime = (): boolean => {
    const spent = timeout ? (process.uptime() - started) / timeout : 0;
    show(Math.min(spent, 1));
    isLate = spent > 1;
    return !isLate;
  };
  const { text, summary } = tool(await loadCartridge(tape.header.rom), tape, hasTime);
  readTape(text, 'the new tape', [tape.header.rom]);
  if (output === '-' && process.stdout.isTTY) print(text.trimEnd());
  else writeAtomically(output, text);
  tell(`${tape.file}: ${summary}`);
  if (isLate) tell(`The search was stopped after ${timeout} s. A longer --timeout may find a shorter tape.`);
}

export function tidy(path: string, flags: TapeFlags & { exact?: boolean }): Promise<void> {
  return rewrite(path, flags, (cartridge, tape, hasTime) => tidyTape(cartridge, tape, { exact: flags.exact, hasTime }));
}

export function trim(path: string, flags: TapeFlags & { at: string }): Promise<void> {
  const at = parseDuration(flags.at, { file: '--at' });
  return rewrite(path, flags, (cartridge, tape) => {
    const frameRate = MACHINES[tape.header.rom.machine].frameRate(powerOnOf(tape.header).options);
    return trimTape(cartridge, tape, framesOf(at, frameRate));
  });
}

export function resync(path: string, flags: TapeFlags): Promise<void> {
  return rewrite(path, flags, resyncTape);
}

function unlessStuck(trial: () => boolean): boolean | undefined {
  try {
    return within(stuckSeconds(), trial);
  } catch (error) {
    if (error instanceof TimeUp) return undefined;
    throw error;
  }
}

export function minimise(path: string, flags: TapeFlags): Promise<void> {
  return rewrite(path, flags, (cartridge, tape, hasTime) =>
    minimiseTape(cartridge, tape, { hasTime, guard: unlessStuck }),
  );
}
