// Runs bundled, in a process of its own, so that the replay starts cold and its memory is its own.

import { Deck } from '../../emulator/deck/deck.ts';
import { findRom } from '../../emulator/tape/header.ts';
import { readTape } from '../../emulator/tape/tape.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';

async function timed(id: string, bytes: Uint8Array) {
  const start = performance.now();
  const deck = await Deck.replay(readTape(bytes, id, CATALOGUE));
  deck.seek();
  return { milliseconds: performance.now() - start, played: (deck.frame / deck.frameRate) * 1000 };
}

/** `again` is a second replay, of the whole tape on a new deck, once the engine has compiled the hot code. */
export async function timeReplay(id: string, bytes: Uint8Array, twice = false) {
  // Loads the machine, the game and its lexicon.
  await Deck.record(findRom(CATALOGUE, id));
  const first = await timed(id, bytes);
  const megabytes = process.resourceUsage().maxRSS / 1024;
  return { ...first, megabytes, again: twice ? (await timed(id, bytes)).milliseconds : 0 };
}
