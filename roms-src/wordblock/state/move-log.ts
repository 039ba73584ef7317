// The moves of the attempt on the screen, as they are made.

import type { Attempt } from '../rules/attempt.ts';
import { replay, type Step, writeStep } from '../rules/moves.ts';

export class MoveLog {
  /** Undefined if the attempt was begun by a version that kept no moves. */
  moves: string | undefined;
  readonly #steps: Step[];

  constructor(text: string, moves: string | undefined) {
    this.moves = moves;
    this.#steps = replay(text, moves ?? '').steps;
  }

  add(before: Attempt, step: Step): void {
    const lastBlock = this.#steps.findLast(({ block }) => block !== undefined)?.block ?? 0;
    if (this.moves !== undefined) this.moves += writeStep(before, lastBlock, step);
    this.#steps.push(step);
  }

  hasMissed(letter: string, block: number): boolean {
    return this.#steps.some((step) => step.block === block && step.letter === letter);
  }
}
