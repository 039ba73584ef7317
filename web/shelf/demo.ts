// A game's demo tape, playing round and round on the shelf.

import { Deck, type Picture, type Rom, readTape } from '../../emulator/host.ts';
import { Changes } from '../page/parts.ts';
import { inSlices } from '../page/time.ts';

const LAST_PICTURE_SECONDS = 2;
/** How far into a tape with no shots its still is taken. */
const STILL_AT = 0.6;

export class Demo {
  readonly frameRate: number;
  readonly #deck: Deck;
  readonly #screenChanges = new Changes();
  #framesAtEnd = 0;

  private constructor(deck: Deck) {
    this.frameRate = deck.frameRate;
    this.#deck = deck;
  }

  /** It opens in mid-game, on the picture that also serves as its still. A game with no demo just runs. */
  static async load(rom: Rom): Promise<Demo> {
    if (!rom.demo) return new Demo(await Deck.record(rom));
    const deck = await Deck.replay(readTape(await rom.demo(), `${rom.id} demo`, [rom]));
    await inSlices((hasTime) => deck.seek(undefined, hasTime));
    const still = deck.chapters.find(({ name }) => name === 'still')?.frame ?? Math.floor(deck.length * STILL_AT);
    await inSlices((hasTime) => deck.seek(still, hasTime));
    return new Demo(deck);
  }

  picture(): Picture {
    this.#screenChanges.track();
    return this.#deck.picture();
  }

  advance(frames: number): void {
    const deck = this.#deck;
    this.#framesAtEnd = deck.ended ? this.#framesAtEnd + frames : 0;
    if (this.#framesAtEnd > LAST_PICTURE_SECONDS * deck.frameRate) deck.seek(0);
    else deck.advance(frames);
    this.#screenChanges.report(deck.changes());
  }
}
