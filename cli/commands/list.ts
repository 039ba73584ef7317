// `inkey list`: the games, their machines and their options.

import { MACHINES, type OptionSpec, optionsOf, type Rom } from '../../emulator/host.ts';
import type { RomFlags } from '../flags.ts';
import { print, printJson, table, tell } from '../io/output.ts';
import { setUp } from '../launch.ts';

function valuesOf({ values, range }: OptionSpec): string {
  return values?.join('|') ?? range?.join('..') ?? 'TEXT';
}

function describeGame(rom: Rom): string {
  const options = Object.entries(optionsOf(rom)).map(([name, spec]) => [
    `  ${name}=${valuesOf(spec)}`,
    `${spec.description}${spec.default === undefined ? '' : ` (default: ${spec.default})`}`,
  ]);
  const heading = `${rom.id}: ${rom.title}, on the ${MACHINES[rom.machine].name} (${rom.machine})`;
  return [heading, rom.summary && `  ${rom.summary}`, table(options)].filter(Boolean).join('\n');
}

function entryOf(rom: Rom): object {
  const { id, title, machine, revision, summary } = rom;
  const { width, height } = MACHINES[machine];
  return { id, title, machine, revision, summary, width, height, options: optionsOf(rom) };
}

export async function list(flags: RomFlags & { json?: boolean }): Promise<void> {
  const { roms, fault } = await setUp(flags);
  if (fault) tell(`inkey: ${fault.message}`);
  if (flags.json) printJson(roms.map(entryOf));
  else print(roms.map(describeGame).join('\n\n'));
}
