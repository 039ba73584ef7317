export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2;
}

export async function millisecondsFor(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * Measures each contender once a round, and gives their results by name. They take turns to go first, so that a busy
 * spell on the host, or a warm cache, favours none of them.
 */
export async function inTurns(rounds: number, contenders, measure) {
  const names = Object.keys(contenders);
  const results = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const name of round % 2 ? names.toReversed() : names) results[name].push(await measure(contenders[name]));
  }
  return results;
}

/** How much bigger our figure is than the release's: 0.1 is a tenth. It compares them round by round. */
export function changeOf(ours: readonly number[], release: readonly number[]): number {
  return median(ours.map((value, round) => (value === release[round] ? 1 : value / release[round]))) - 1;
}
