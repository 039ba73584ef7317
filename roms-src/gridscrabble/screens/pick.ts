// A window with a numbered list to choose from, a few lines at a time.

import type { Program } from '../../../emulator/index.ts';
import type { Spectrum } from '../../../emulator/spectrum/index.ts';
import { clip } from './wording.ts';

const LINES_A_PAGE = 5;

/** Gives the place in `labels` of the one that is chosen. */
export function* pickFrom(zx: Spectrum, title: string, labels: readonly string[]): Program<number | undefined> {
  for (let first = 0; ; first = first + LINES_A_PAGE < labels.length ? first + LINES_A_PAGE : 0) {
    const page = labels.slice(first, first + LINES_A_PAGE);
    const choices = [
      ...page.map((label, at) => ({ label: `${at + 1} ${clip(label, 22)}`, key: `${at + 1}` })),
      ...(labels.length > LINES_A_PAGE ? [{ label: 'More', key: 'M' }] : []),
      { label: 'Cancel', key: 'Escape' },
    ];
    const key = yield* zx.ask({ title, choices });
    if (key !== 'M') return key === 'Escape' ? undefined : first + Number(key) - 1;
  }
}
