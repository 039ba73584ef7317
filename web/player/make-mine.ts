// Makes a side game the player's own, and tells them where the one that it replaces has gone.

import type { Session } from '../../emulator/host.ts';
import { notify } from '../page/notices.ts';

/** By default it is the game in the deck. */
export async function makeMine(session: Session, key = session.key): Promise<void> {
  await session.makeMine(key);
  notify('This is now your game, with its own scores and settings. The one that it replaced is in Recordings.');
}
