// How a BASIC program stops. A machine catches one of these and shows it, as `5/30` or `9 STOP statement, 30:1`.

import type { Program } from '../core/program.ts';

export class Report extends Error {
  /** 0 to 9, or a letter. */
  readonly code: string;

  constructor(code: string) {
    super(`Report ${code}`);
    this.code = code;
  }
}

export const SCREEN_FULL = '5';
export const STOPPED = '9';
export const OUT_OF_RANGE = 'B';

/** An argument as the ROM takes it: rounded, with its sign ignored. Report B if it is above `most`. */
export function wholeUpTo(value: number, most: number): number {
  const whole = Math.round(Math.abs(value));
  if (whole <= most) return whole;
  throw new Report(OUT_OF_RANGE);
}

/**
 * Runs a program again and again. After each run, `show` gets the code of its report: 0 if it ran off its end. Every
 * frame of a run passes through here, so it is one generator and no more.
 */
export function* runWithReports(run: () => Program, show: (code: string) => Program): Program {
  for (;;) {
    let code = '0';
    try {
      yield* run();
    } catch (error) {
      if (!(error instanceof Report)) throw error;
      code = error.code;
    }
    yield* show(code);
  }
}
