// A player's hand on a real game. Its input goes through the filter for stray presses, as a host's does.

import { Deck } from '../../emulator/deck/deck.ts';
import { StrayPresses } from '../../emulator/deck/stray-presses.ts';
import { centreOf } from '../../emulator/index.ts';
import { findRom } from '../../emulator/tape/header.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';

export class Hand {
  readonly deck: Deck;
  readonly #strays: StrayPresses;

  constructor(deck) {
    this.deck = deck;
    this.#strays = new StrayPresses(deck);
  }

  /** `lines` of a tape set the scene, unfiltered. The hand then arrives at a screen that has long been still. */
  static async on(id, lines, launch = {}) {
    const deck = await Deck.record(findRom(CATALOGUE, id), launch);
    deck.perform(lines);
    return new Hand(deck);
  }

  get #time() {
    return (this.deck.frame * 1000) / this.deck.frameRate;
  }

  #send(edge, label?) {
    if (this.#strays.admits(edge, this.#time, label)) this.deck.send(edge);
    this.#strays.look(this.#time);
  }

  wait(milliseconds) {
    for (const end = this.#time + milliseconds; this.#time < end; ) {
      this.deck.advance(1);
      this.#strays.look(this.#time);
    }
    return this;
  }

  /** Each press takes about 150 ms, as in a brisk double tap. */
  press(key, label?) {
    this.#send({ type: 'key-down', key }, label);
    this.wait(50).#send({ type: 'key-up', key });
    return this.wait(80);
  }

  type(text) {
    for (const key of text) this.press(key);
    return this;
  }

  /** One of the page's buttons for the game's actions. */
  use(label) {
    return this.press(this.deck.actions().find((action) => action.label === label).key, label);
  }

  placeOf(label) {
    return centreOf(this.deck.find(label).at(-1));
  }

  tap(target, count = 1) {
    const at = typeof target === 'string' ? this.placeOf(target) : target;
    for (let tap = 0; tap < count; tap++) {
      this.#send({ type: 'move', ...at });
      this.#send({ type: 'button-down', button: 'left' });
      this.wait(50).#send({ type: 'button-up', button: 'left' });
      this.wait(80);
    }
    return this;
  }

  /** How many presses have reached the tape. */
  get presses() {
    return this.deck.tape().match(/^(key|button)-down/gm)?.length ?? 0;
  }

  /** Whether a press reaches the tape. */
  isHeeded(press) {
    const before = this.presses;
    press(this);
    return this.presses > before;
  }
}
