// Everything that a running BASIC remembers apart from its memory. It is plain data, and the interpreter keeps
// nothing of its own between waits, so a copy of this and of memory is a checkpoint.

import type { Key } from '../../../emulator/index.ts';
import type { Codes } from '../codes.ts';
import type { Type } from '../syntax/tree.ts';

/** `stopped` shows a report, and `scroll` asks the Spectrum's "scroll?". All but `running` wait for the player. */
export type Status = 'prompt' | 'running' | 'input' | 'paused' | 'scroll' | 'stopped';

/** The line that is being typed at the foot of the screen. */
export interface Entry {
  /** `line` is the Spectrum's INPUT LINE, which takes the text as it is. */
  wants: 'command' | Type | 'line';
  text: Codes;
  cursor: number;
  /** F gives a function for one key, and G gives graphics until it is turned off. */
  mode: '' | 'F' | 'G';
  /** Where the syntax went wrong, if it has. */
  faultAt?: number;
}

export interface Keys {
  held: Key[];
  /** Presses that nothing has read yet. */
  taps: Key[];
  /** The tap that was read last, until the program has seen it go up, and the last frame on which it is down. */
  latched?: Key;
  latchedUntil: number;
  lastPressAt: number;
  /** Whether the program has been reading keys one by one, so that any left over were meant for it. */
  isPolled: boolean;
}

/** The index of a direct command among the lines, and the line number that the machines give it. */
export const DIRECT = -1;
export const DIRECT_NUMBER = 0xfffe;

export interface State {
  status: Status;
  /** The last report, as the screen showed it. */
  report: string;
  /** The code of a report that will show as soon as the time for the last step has passed. */
  ending?: string;

  /** The frame on which it last woke, and the one on which it next will if no key comes first. */
  frame: number;
  wakeAt: number;
  /** The clocks used since the start of the frame. */
  clocks: number;

  /** What runs next: the index of a line, of a statement in it and of a step in that. */
  nextLine: number;
  nextStatement: number;
  nextStep: number;
  /** What ran last, as a report gives it. Statements count from 1. */
  line: number;
  statement: number;
  command: Codes;
  /** Where CONT goes. */
  resume: { line: number; statement: number };
  /** The next DATA item, by its index in each of these. */
  data: { line: number; statement: number; item: number };
  /** The GOSUB stack is in memory, and grows down from `base`. */
  stack: { base: number; pointer: number };

  keys: Keys;
  entry: Entry;
  /** Each line that has been typed at the prompt, with its number, for a host's editor to take in. */
  typed: Codes[];
  /** What INPUT was given, tokenised. */
  answer: Codes;
  /** The first line of the listing that the prompt shows. */
  topLine: number;
  /** Whether the last thing printed was a space, so that a token needs none before it. */
  isSpaced: boolean;
  /** Whether PRINT is going to the printer. */
  isOnPaper: boolean;
  /** The printer's unfinished line, and the lines on its roll once they have been counted. */
  paper: { line: Codes; column: number; used?: number };
}

export function emptyEntry(wants: Entry['wants'] = 'command'): Entry {
  return { wants, text: '', cursor: 0, mode: '' };
}

export function freshState(): State {
  return {
    status: 'prompt',
    report: '',
    ending: undefined,
    frame: 0,
    wakeAt: 0,
    clocks: 0,
    nextLine: DIRECT,
    nextStatement: 0,
    nextStep: 0,
    line: DIRECT_NUMBER,
    statement: 1,
    command: '',
    resume: { line: 0, statement: 1 },
    data: { line: 0, statement: 0, item: 0 },
    stack: { base: 0, pointer: 0 },
    keys: { held: [], taps: [], latchedUntil: -1, lastPressAt: 0, isPolled: false },
    entry: emptyEntry(),
    typed: [],
    answer: '',
    topLine: 0,
    isSpaced: false,
    isOnPaper: false,
    paper: { line: '', column: 0 },
  };
}
