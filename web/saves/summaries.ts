// How each game stands, from its save alone. No game's code is loaded for it.

import { type Rom, type SaveSummary, summaryOfSave } from '../../emulator/host.ts';
import { store } from './store.ts';

export type Summaries = ReadonlyMap<Rom, SaveSummary>;

export async function readSummaries(roms: readonly Rom[]): Promise<Summaries> {
  const records = await Promise.all(roms.map(({ id }) => store.read(id)));
  return new Map(roms.map((rom, at) => [rom, summaryOfSave(records[at], rom)]));
}
