// When a side game becomes the player's own, its disk is older than the one that it replaces. These bring over what
// it must not be without. They write `disk` lines, so the tape still replays.

import { cardIn } from '../challenge/cards.ts';
import { type Files, sameBytes } from '../core/disk.ts';
import type { Deck } from '../deck/deck.ts';

function bring(deck: Deck, name: string, bytes: Uint8Array | undefined): void {
  if (bytes && !sameBytes(bytes, deck.files.get(name))) deck.swapFile(name, bytes);
}

/** Makes the deck's disk the same as `files`. Removing comes first, to make room. */
export function catchUp(deck: Deck, files: Files): void {
  for (const name of [...deck.files.keys()]) if (!files.has(name)) deck.swapFile(name, undefined);
  for (const [name, bytes] of files) bring(deck, name, bytes);
}

/** Brings the challenges that the deck lacks, and any that are done, so that a first attempt stays the first. */
export function bringChallenges(deck: Deck, files: Files): void {
  for (const [name, bytes] of files) {
    const card = cardIn(name, bytes);
    if (!card || (card.status !== 'done' && deck.files.has(name))) continue;
    bring(deck, card.file, files.get(card.file));
    bring(deck, name, bytes);
  }
}
