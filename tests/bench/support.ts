// What the benchmarks have in common.

export interface Row {
  readonly subject: string;
  readonly ours: string;
  readonly baseline: string;
  readonly result: string;
  /** Absent where there is no target. */
  readonly holds?: boolean;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2;
}

export async function millisecondsFor(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const rounded = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
export const ms = (milliseconds: number) => `${rounded(milliseconds)} ms`;
export const times = (ratio: number) => `${rounded(ratio)}x`;
