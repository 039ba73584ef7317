// A line of the benchmarks' output, and its verdict.

import { changeOf, median } from './statistics.ts';

/** How far above the release's a figure may be and still count as noise. */
export const MARGINS = { steady: 0.1, unsteady: 0.25 };

/** One figure, of which less is better. */
export interface Row {
  readonly subject: string;
  /** A value for each round. */
  readonly ours: readonly number[];
  /** Absent for something that the release did not have. */
  readonly release?: readonly number[];
  unit(value: number): string;
  /** Absent for a figure that may grow as far as its target. */
  readonly margin?: number;
  readonly note?: string;
  /** Whether the figure meets its own target, which the note gives. Absent where there is none. */
  readonly holds?: boolean;
}

const percent = (part: number, signDisplay = 'auto') => part.toLocaleString('en', { style: 'percent', signDisplay });

const columns = (verdict, subject, ours, release, change, note) =>
  `${verdict.padEnd(11)}${subject.padEnd(42)}${ours.padStart(10)}${release.padStart(10)}  ${change.padEnd(28)}${note}`.trimEnd();

export const HEADINGS = columns('', '', 'Now', 'Release', 'Change (noise margin)', 'Target');

export function judge({ subject, ours, release, unit, margin, note = '', holds }: Row) {
  if (!release)
    return {
      passes: holds !== false,
      line: columns(holds === false ? 'MISS' : 'ok', subject, unit(median(ours)), '', '', note),
    };
  const change = changeOf(ours, release);
  const isWorse = margin !== undefined && !(change <= margin);
  const faults = [isWorse && 'WORSE', holds === false && 'MISS'].filter(Boolean);
  const against = margin === undefined ? '' : `, ${isWorse ? 'worse' : 'no worse'} (${percent(margin)})`;
  const figures = [unit(median(ours)), unit(median(release)), percent(change, 'exceptZero') + against];
  return { passes: faults.length === 0, line: columns(faults.join(' ') || 'ok', subject, ...figures, note) };
}
