// Long work is written as a generator that yields now and then, so that a host can handle its own events meanwhile.

export type Steps<Result> = Generator<void, Result>;

/** Does all of the work at once, for a caller that has nothing else to attend to. */
export function runToEnd<Result>(work: Steps<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
