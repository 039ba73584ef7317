// Runs unchanged in Node and in a browser.

import { digest, HASH_START, hashNumber } from '../../emulator/core/hash.ts';
import { Deck } from '../../emulator/deck/deck.ts';
import { readTape } from '../../emulator/tape/tape.ts';
import { ROMS } from '../../roms-src/catalogue.ts';

/** A line for each shot of each tape, and for its end, with a hash of the colour of every pixel. */
export async function pictureDigests(tapes: readonly [name: string, text: string][]): Promise<string[]> {
  const lines: string[] = [];
  for (const [name, text] of tapes) {
    const deck = await Deck.replay(readTape(text, name, ROMS));
    const note = (shot) => {
      const { pixels, palette } = deck.picture();
      lines.push(
        `${name} ${shot} ${digest(pixels.reduce((hash, pixel) => hashNumber(hash, palette[pixel]), HASH_START))}`,
      );
    };
    deck.onShot = note;
    deck.seek();
    note('(end)');
  }
  return lines;
}
