// What the Spectrum remembers beyond its memory and the state that both machines have.

import type { Codes } from '../codes.ts';

/** The machine calls these K, S and P. */
export type Channel = 'lower' | 'upper' | 'printer';

export interface SpectrumState {
  border: number;
  /** What each of the sixteen streams is open to, and where printing is going just now. */
  streams: (Channel | undefined)[];
  channel: Channel;
  /** A control code such as AT, with as many of its operands as have been printed so far. */
  control: number[];
  /** What is waiting for the answer to "scroll?". */
  unprinted: Codes;
  /** Where the line that is being typed starts in the lower screen, and how many cells it took when last shown. */
  entry: { row: number; column: number; length: number };
  /** Whether the upper screen has the prompt's listing on it, which the next command clears away. */
  isListed: boolean;
  /** The frames of BEEP still to come, during which FRAMES stands still. */
  beepFrames: number;
  /** The next file on the tape that was opened. */
  tapePosition: number;
}

export function freshSpectrumState(): SpectrumState {
  return {
    border: 7,
    streams: ['lower', 'lower', 'upper', 'printer'],
    channel: 'upper',
    control: [],
    unprinted: '',
    entry: { row: 0, column: 0, length: 0 },
    isListed: false,
    beepFrames: 0,
    tapePosition: 0,
  };
}
