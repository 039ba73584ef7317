// Tries every control that it sees. It remembers which controls led to which, so that it can find its way back to
// one that it had to leave untried. When nothing is left in reach, it plays the game properly to get further on.

import { controlsOf } from './controls.ts';

/** How often it sets out for one control before it takes it to be out of reach. */
const PATIENCE = 12;
/** Long enough for a menu to blink and close, and for the next click not to count as a double one. */
const SETTLING_FRAMES = { mac: 34, psion5: 16 };

/** Searches are the slow part of a replay, so a tape ends once so many of its steps have found the game thinking. */
const MOST_THINKING = 10;

export class Explorer {
  #way;
  #player;
  #random;
  /** For each control that has been tried, those that showed after it. */
  #leadsTo = new Map();
  #attempts = new Map();
  #seen = new Set();

  constructor(way, player, random) {
    this.#way = way;
    this.#player = player;
    this.#random = random;
  }

  get tally() {
    return `${this.#leadsTo.size} of the ${this.#seen.size} controls seen`;
  }

  /** Takes so many steps. Gives the recording up to the last new control, if there was one. */
  explore(take, steps) {
    const { deck } = take;
    // A control that was out of reach may be within it from another start.
    if (this.#random.int(3) === 0) this.#attempts.clear();
    let recording = null;
    let controls = this.#look(deck);
    for (let step = 0, thinking = 0; step < steps && thinking < MOST_THINKING; step++) {
      const untried = controls.filter(({ id }) => !this.#leadsTo.has(id));
      const control = untried.length > 0 ? this.#random.pick(untried) : this.#towardsUntried(controls);
      deck.perform(control?.lines ?? this.#player.act(deck, this.#random));
      if (control) deck.advance(SETTLING_FRAMES[deck.machine.id] ?? 4);
      take.checkpoint();
      controls = this.#look(deck);
      const isThinking = deck.state().screen === 'thinking';
      if (isThinking) thinking++;
      if (control) this.#leadsTo.set(control.id, isThinking ? [] : controls.map(({ id }) => id));
      if (untried.length > 0) recording = take.cut();
    }
    return recording;
  }

  #look(deck) {
    const controls = controlsOf(deck, this.#way, this.#random);
    for (const { id } of controls) this.#seen.add(id);
    return controls;
  }

  /** The first step of the shortest known way to an untried control. */
  #towardsUntried(controls) {
    const firstSteps = new Map(this.#random.shuffle(controls).map((control) => [control.id, control]));
    for (const [id, first] of firstSteps) {
      const next = this.#leadsTo.get(id);
      const attempts = this.#attempts.get(id) ?? 0;
      if (!next && attempts < PATIENCE) {
        this.#attempts.set(id, attempts + 1);
        return first;
      }
      for (const further of next ?? []) if (!firstSteps.has(further)) firstSteps.set(further, first);
    }
    return undefined;
  }
}
