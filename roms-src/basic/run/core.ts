// The parts that both machines' BASICs are made of, and what each machine has to add to them: its `System`.

import type { Key, Machine } from '../../../emulator/index.ts';
import type { Codes } from '../codes.ts';
import type { Dialect } from '../dialect.ts';
import type { Formats, SavedProgram } from '../files/formats.ts';
import type { Transfer } from '../syntax/tree.ts';
import { Flow } from './flow.ts';
import { Keyboard } from './keyboard.ts';
import { FIRST_RAM, Memory } from './memory.ts';
import { Paper } from './paper.ts';
import { ProgramLines } from './program-lines.ts';
import { type Entry, freshState, type State } from './state.ts';
import { Variables } from './variables.ts';

export type Value = number | Codes;

/** A statement, given its operands. One that was left out is undefined, so it takes its default. */
export type Command = (a: number, b: number, c: number) => void;
/** A function or an operator. The parser has checked its operands' types, so each may name the ones it takes. */
export type Operator = (a: never, b: never) => Value;

/** What a key does to the line that is being typed. */
export type Edit = 'left' | 'right' | 'up' | 'down' | 'rubout' | 'enter' | 'edit' | { readonly insert: Codes };

/** Added to a code that stands out in that line: the cursor, or the mark of a fault. */
export const MARKED = 256;

export interface Screen {
  /** Starts a statement that prints or draws, or that has items which could. */
  begin(keyword: string): void;
  end?(keyword: string): void;
  print(codes: Codes): void;
  newLine(): void;
  /** AT, TAB, the comma and the like. */
  readonly controls: Readonly<Record<string, Command>>;
  clear(): void;
  /** Takes the answer to "scroll?". */
  answer?(key: Key): void;
}

/** The two rows at the foot of the screen, and the listing that the prompt shows above them. */
export interface Console {
  beforeEntry?(): void;
  showEntry(shown: Codes): void;
  /** The line has been entered. `shown` is how it looks without its cursor. */
  endEntry(shown: Codes): void;
  beforeCommand(): void;
  /** Rows of at most 32 characters, on a cleared screen. */
  showListing(rows: readonly Codes[]): void;
  /** Gives the text that it shows. */
  showReport(code: string, line: number, statement: number): string;
  /** Lines of Inkey's own words, in the place of a report. */
  showMessage(lines: readonly string[]): void;
}

export interface System {
  readonly screen: Screen;
  readonly console: Console;
  /** The statements and functions that are not shared. */
  readonly commands: Readonly<Record<string, Command>>;
  readonly operators: Readonly<Record<string, Operator>>;
  /** What the machine itself has to keep in a checkpoint, beyond memory. Plain data. */
  readonly state: object;
  /** The code of the report that BREAK gives while a program runs, and that STOP gives in an INPUT. */
  readonly breakReport: string;
  readonly inputStopReport: string;

  powerOn(): void;
  /** Puts a program in memory, ready to go on from the line at which it starts by itself. */
  load(program: SavedProgram): void;
  transfer(keyword: string, statement: Transfer, file: Codes, operands: readonly number[]): void;
  /** The clocks that BASIC gets in a frame, just now. */
  clocksInFrame(): number;
  /** That many frames have passed. */
  tick(frames: number): void;
  /** Brings a system variable up to date, if Inkey keeps its value elsewhere. */
  beforePeek(address: number): void;
  afterPoke?(address: number): void;
  afterPause?(framesLeft: number): void;

  isBreak(key: Key): boolean;
  /** What INKEY$ gives. Empty for a key that the machine lacks. */
  codesOf(key: Key): Codes;
  keyPressed?(key: Key): void;
  /** It may change the entry's mode instead. */
  editOf(key: Key, entry: Entry): Edit | undefined;
  /** The letter that the cursor shows, and the mark of a fault. */
  cursorOf(entry: Entry): string;
  readonly faultMark: string;
}

export class Core {
  readonly machine: Machine;
  readonly formats: Formats;
  readonly dialect: Dialect;
  readonly state: State = freshState();
  readonly memory: Memory;
  readonly program: ProgramLines;
  readonly variables: Variables;
  readonly flow: Flow;
  readonly keyboard: Keyboard;
  readonly paper: Paper;
  /** How many times faster than the real machine. */
  readonly speed: number;
  /** The clocks in a frame, at that speed. */
  budget = 1;

  constructor(machine: Machine, formats: Formats) {
    const { dialect } = formats;
    this.machine = machine;
    this.formats = formats;
    this.dialect = dialect;
    this.memory = new Memory(dialect, this.state);
    this.program = new ProgramLines(dialect, this.memory, this.state);
    this.variables = new Variables(dialect, this.memory, this.state);
    this.flow = new Flow(dialect, this.memory, this.program, this.state);
    this.keyboard = new Keyboard(this.state, machine.options.keyboard === 'raw');
    this.paper = new Paper(dialect, this.state, machine.disk);
    this.speed = Number(machine.options.speed ?? 1);
  }

  poke(address: number, value: number): void {
    const { layout } = this.dialect;
    if (address < FIRST_RAM) return;
    this.memory.bytes[address] = value;
    if (address >= layout.program) {
      if (address < this.program.end) this.program.poked(address);
      else if (address >= this.variables.start && address <= this.variables.end) this.variables.forget();
    } else if ([layout.programEnd, layout.variables, layout.end].some((at) => address === at || address === at + 1)) {
      this.forget();
    }
  }

  /** Drops all that has been worked out from memory, because it may have changed anywhere. */
  forget(): void {
    this.program.forget();
    this.variables.forget();
  }

  /** Waits for a key, or for that many frames. */
  pause(frames: number): void {
    this.state.status = 'paused';
    this.state.wakeAt = this.state.frame + frames;
  }
}
