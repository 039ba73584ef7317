// Whole games of Gridscrabble between computer players, with no screen.

import { Random } from '../../emulator/core/random.ts';
import { type Chain, newChain, remixOf, withRemix } from '../../roms-src/gridscrabble/rules/chain.ts';
import { chooseRemix } from '../../roms-src/gridscrabble/rules/computer/players.ts';
import type { Thinking } from '../../roms-src/gridscrabble/rules/computer/search.ts';
import { COLOURS, isOver, nextSeat, type Strength } from '../../roms-src/gridscrabble/rules/position.ts';
import type { Lexicon } from '../../roms-src/lexicon/index.ts';

export interface Match {
  readonly strengths: readonly Strength[];
  readonly limit: number | undefined;
  readonly seed: number;
}

export interface Played {
  readonly chain: Chain;
  /** For each remix, the milliseconds of work in each frame that it took. */
  readonly thinking: readonly (readonly number[])[];
}

export function selfPlay({ strengths, limit, seed }: Match, lexicon: Lexicon): Played {
  const random = new Random(seed);
  const entrants = COLOURS.slice(0, strengths.length).map((colour, seat) => ({
    name: colour,
    colour,
    computer: strengths[seat],
  }));
  const thinking: number[][] = [];
  let chain = newChain(limit, entrants);
  while (!isOver(chain.position)) {
    const { position } = chain;
    const seat = nextSeat(position) ?? 0;
    const search = chooseRemix({ position, seat, lexicon, salt: random.int(1 << 30) }, strengths[seat] ?? 1);
    const frames: number[] = [];
    for (let done = false; !done; ) {
      const start = performance.now();
      const step = search.next();
      frames.push(performance.now() - start);
      if (step.done) chain = withRemix(chain, remixOf(position, seat, step.value));
      done = step.done === true;
    }
    thinking.push(frames);
  }
  return { chain, thinking };
}

/** Runs a search to its end, with no pauses. */
export function finish<Result>(thinking: Thinking<Result>): Result {
  for (;;) {
    const step = thinking.next();
    if (step.done) return step.value;
  }
}
