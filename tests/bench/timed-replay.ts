// Runs bundled, in a process of its own, so that the replay starts cold and its memory is its own.

import { Deck } from '../../emulator/deck/deck.ts';
import { findRom } from '../../emulator/tape/header.ts';
import { readTape } from '../../emulator/tape/tape.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';

export async function timeReplay(id: string, bytes: Uint8Array) {
  // Loads the machine, the game and its lexicon.
  await Deck.record(findRom(CATALOGUE, id));
  const start = performance.now();
  const deck = await Deck.replay(readTape(bytes, id, CATALOGUE));
  deck.seek();
  const milliseconds = performance.now() - start;
  return {
    milliseconds,
    played: (deck.frame / deck.frameRate) * 1000,
    megabytes: process.resourceUsage().maxRSS / 1024,
  };
}
