// What a deck needs before it can be switched on: the code of a game and its machine, and a tape.

import type { Cartridge } from '../core/power-on.ts';
import { RomError } from '../errors.ts';
import { MACHINES } from '../machines.ts';
import type { Rom } from '../rom.ts';
import { type Launch, newHeader } from '../tape/header.ts';
import { readTape, type Tape } from '../tape/tape.ts';
import { writeHeader } from '../tape/write.ts';
import { quote } from '../text/words.ts';

export async function loadCartridge(rom: Rom): Promise<Cartridge> {
  const machine = MACHINES[rom.machine];
  const taken = Object.keys(rom.options ?? {}).find((name) => Object.hasOwn(machine.options, name.toLowerCase()));
  if (taken) throw new RomError(`${rom.title} cannot have an option ${quote(taken)}: the ${machine.name} has one`);
  const [build, boot] = await Promise.all([machine.load(), rom.load()]);
  return { machine, build, boot } as Cartridge;
}

export function blankTape(rom: Rom, launch: Launch): Tape {
  return readTape(writeHeader(newHeader(rom, launch)), rom.id, [rom]);
}
