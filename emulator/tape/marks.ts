// A `sync` mark is one hash of several things. So that a replay can say which of them differs, the recorder also
// writes a short hash of each, its *parts*, on the line before:
//
//   # parts1 FRAME INPUT RANDOM NAMES FIELD...
//   sync HASH
//
// It is a comment because no run depends on it: it is read only once the mark has failed, and may be left out.

import { digest, hashOfText } from '../core/hash.ts';
import type { SyncParts } from '../core/kernel.ts';

/** The parts of a mark as a tape has them. All but the frame are four hex digits. */
export interface WrittenParts {
  readonly frame: number;
  readonly input: string;
  readonly random: string;
  /** Of the list of `syncFields`. If that has changed, the fields cannot be matched up. */
  readonly names: string;
  readonly fields: readonly string[];
}

const short = (hash: number): string => digest(hash).slice(0, 4);

export function shortened({ frame, input, random, fields }: SyncParts): WrittenParts {
  return {
    frame,
    input: short(input),
    random: short(random),
    names: short(hashOfText(fields.map(({ name }) => name).join(' '))),
    fields: fields.map(({ json }) => short(hashOfText(json))),
  };
}

export function writeParts(parts: SyncParts): string {
  const { frame, input, random, names, fields } = shortened(parts);
  return `# parts1 ${[frame, input, random, names, ...fields].join(' ')}\n`;
}
