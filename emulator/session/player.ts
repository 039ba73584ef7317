// Who is playing at this host. The id tells their results from everyone else's, and the name is asked for once.

import * as v from 'valibot';
import { checkPersonId, checkPersonName, type Person } from '../core/challenge.ts';
import { isRefusal } from '../errors.ts';
import { PLAYER_KEY } from './keys.ts';
import { readRecord } from './records.ts';
import type { SessionHost } from './session-host.ts';

type Host = Pick<SessionHost, 'store' | 'seed'>;

const PLAYER = v.object({ inkeyPlayer: v.literal(1), id: v.string(), name: v.string() });

/** Undefined if the record is not a sound one. */
export function readPlayer(record: unknown): Person | undefined {
  const { id = '', name = '' } = readRecord(PLAYER, record) ?? {};
  try {
    return { id: checkPersonId(id), name: name && checkPersonName(name) };
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

/** The player's name, or nothing if they have not given one. Asking stores nothing. */
export async function playerName({ store }: Pick<Host, 'store'>): Promise<string> {
  return readPlayer(await store.read(PLAYER_KEY))?.name ?? '';
}

/** The player, who is given an id if they have none yet, and a new name if one is passed. */
export async function thePlayer(host: Host, newName?: string): Promise<Person> {
  const name = newName === undefined ? undefined : checkPersonName(newName);
  const record = await host.store.read(PLAYER_KEY);
  const known = readPlayer(record);
  if (known && (name ?? known.name) === known.name) return known;
  if (!known && record !== undefined) await host.store.setAside(PLAYER_KEY, record);
  const half = (): string => host.seed().toString(36).padStart(4, '0').slice(-4);
  const player = { id: known?.id ?? half() + half(), name: name ?? '' };
  await host.store.write(PLAYER_KEY, { inkeyPlayer: 1, ...player });
  return player;
}
