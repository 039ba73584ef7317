// Downloads the tape in the deck.

import type { Deck } from '../../emulator/host.ts';
import { attempt } from '../page/notices.ts';

export function saveTape(deck: Deck): Promise<void> {
  return attempt('The tape was not saved.', async () => (await import('./transfers.ts')).downloadTape(deck));
}
