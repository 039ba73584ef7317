// Who is playing in this browser.

import { type Person, playerName, thePlayer } from '../../emulator/host.ts';
import { HOST } from './host.ts';

/** The player, if they have given a name. Asking stores nothing. */
export async function namedPlayer(): Promise<Person | undefined> {
  return (await playerName(HOST)) ? thePlayer(HOST) : undefined;
}
