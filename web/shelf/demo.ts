// A game's demo tape, playing round and round on the shelf.

import { Deck, type Rom, readTape } from '../../emulator/host.ts';
import { FrameClock } from '../page/frames.ts';
import { inSlices } from '../page/time.ts';
import type { Monitor } from '../screen/monitor.ts';

const LAST_PICTURE_SECONDS = 2;
/** How far into a tape with no shots its still is taken. */
const STILL_AT = 0.6;

export class Demo {
  readonly #deck: Deck;
  readonly #monitor: Monitor;
  readonly #clock = new FrameClock();
  #seen: number | undefined;
  #framesAtEnd = 0;

  private constructor(deck: Deck, monitor: Monitor) {
    this.#deck = deck;
    this.#monitor = monitor;
    this.#show();
  }

  /** It opens in mid-game, on the picture that also serves as its still. A game with no demo just runs. */
  static async load(rom: Rom, monitor: Monitor): Promise<Demo> {
    if (!rom.demo) return new Demo(await Deck.record(rom), monitor);
    const deck = await Deck.replay(readTape(await rom.demo(), `${rom.id} demo`, [rom]));
    await inSlices((hasTime) => deck.seek(undefined, hasTime));
    const still = deck.chapters.find(({ name }) => name === 'still')?.frame ?? Math.floor(deck.length * STILL_AT);
    await inSlices((hasTime) => deck.seek(still, hasTime));
    return new Demo(deck, monitor);
  }

  tick(time: number, moving: boolean): void {
    const deck = this.#deck;
    if (!moving || deck.failure) {
      this.#clock.stop();
      return;
    }
    const frames = this.#clock.due(time, deck.frameRate);
    this.#framesAtEnd = deck.ended ? this.#framesAtEnd + frames : 0;
    if (this.#framesAtEnd > LAST_PICTURE_SECONDS * deck.frameRate) deck.seek(0);
    else deck.advance(frames);
    this.#show();
  }

  #show(): void {
    const changes = this.#deck.changes();
    if (changes !== this.#seen) this.#monitor.show(this.#deck.picture());
    this.#seen = changes;
  }
}
