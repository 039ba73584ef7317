// Challenge links made without a browser, for tests that only need one to arrive.

import { packLink } from '../../../emulator/deck/link.ts';

/** `lines` follow the `challenge` line of its tape. */
export function challengeTo(id: string, terms: string, lines = ''): string {
  return `#${packLink(`inkey-tape 2\nrom ${id}\nchallenge ${JSON.stringify(terms)}\n${lines}`, 'challenge')}`;
}

export const DEAL = challengeTo('sild', '1 medium 636', 'from a1 "Ann"\nresult a1 "Ann" "1t"\n');
/** One move, and then Give up from the menu. */
export const GIVE_UP_SILD = 'until "Only your first attempt"\ntype "s1tmgg"\nuntil "Practise"';
