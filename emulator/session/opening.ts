// Opens the game under a key. A new game needs no code for reading saves or tapes, so that loads on demand.

import { onDemand } from '../core/on-demand.ts';
import { Deck } from '../deck/deck.ts';
import { REPLAYING } from '../deck/loading.ts';
import type { Archive } from './archive.ts';
import { launchAt, type Resumed } from './starting.ts';

export const HISTORY = onDemand(async () => (await Promise.all([import('./history.ts'), REPLAYING.load()]))[0]);

/** The game that is saved under `key`, or a new one. */
export async function resume(archive: Archive, key: string): Promise<Resumed> {
  const { rom, host } = archive;
  await host.claim?.(key);
  const record = await host.store.read(key);
  if (record !== undefined) return (await HISTORY.load()).resumeRecord(archive, key, record);
  if (!host.loadsOnDemand) await HISTORY.load();
  return { deck: await Deck[rom.program ? 'record' : 'recordOnly'](rom, launchAt(archive, {})), isWorthKeeping: false };
}
