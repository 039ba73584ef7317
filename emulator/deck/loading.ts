// What a deck needs before it can be switched on: the code of a game and its machine, and a tape.

import { onDemand } from '../core/on-demand.ts';
import type { Cartridge } from '../core/power-on.ts';
import { RomError } from '../errors.ts';
import { MACHINES } from '../machines.ts';
import type { Rom } from '../rom.ts';
import { type Launch, newHeader } from '../tape/header.ts';
import type { Tape } from '../tape/tape.ts';
import { writeHeader } from '../tape/write.ts';
import { linesIn } from '../text/lines.ts';
import { quote } from '../text/words.ts';

/** Only a deck from `Deck.recordOnly` can exist before this has loaded. */
export const REPLAYING = onDemand(() => import('./replaying.ts'));

export async function loadCartridge(rom: Rom): Promise<Cartridge> {
  return (await Promise.all([loadToRecord(rom), REPLAYING.load()]))[0];
}

export async function loadToRecord(rom: Rom): Promise<Cartridge> {
  const machine = MACHINES[rom.machine];
  const taken = Object.keys(rom.options ?? {}).find((name) => Object.hasOwn(machine.options, name.toLowerCase()));
  if (taken) throw new RomError(`${rom.title} cannot have an option ${quote(taken)}: the ${machine.name} has one`);
  const [build, boot] = await Promise.all([machine.load(), rom.load()]);
  return { machine, build, boot } as Cartridge;
}

/** It is read back, so that whatever a launch brings is checked exactly as it will be in a replay. */
export function blankTape(rom: Rom, launch: Launch): Tape {
  return REPLAYING.loaded.readTape(writeHeader(newHeader(rom, launch)), rom.id, [rom]);
}

/** What a host decides for a new game. It has no files and no challenge, which only the reader can check. */
export type PlainLaunch = Pick<Launch, 'seed' | 'clock' | 'options'>;

/** The same tape as `blankTape` gives, made without the reader. */
export function plainTape(rom: Rom, { seed, clock, options }: PlainLaunch): Tape {
  const header = { ...newHeader(rom, { seed, clock, options }), version: 1 };
  const text = writeHeader(header);
  const body = { offset: text.length, line: linesIn(text) };
  return { file: rom.id, header, text, body, headerOnly: true, leastFrames: 0 };
}
