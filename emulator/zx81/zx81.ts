// The ZX81 as a game sees it: BASIC's statements, as calls.

import type { Key } from '../core/keys.ts';
import { type Chassis, FOREVER, Machine } from '../core/machine.ts';
import type { Program } from '../core/program.ts';
import { PROGRAM_ROWS } from '../sinclair/cell-screen.ts';
import { InputLine } from '../sinclair/input-line.ts';
import { keyFinder, keysDown } from '../sinclair/key-matrix.ts';
import { at, type Printer, type PrintItem } from '../sinclair/printer.ts';
import { Report, STOPPED, wholeUpTo } from '../sinclair/report.ts';
import type { Rnd } from '../sinclair/rnd.ts';
import { fold } from './characters.ts';
import { facesOf } from './key-matrix.ts';
import { type Keyboard, LEFT, NEWLINE, RIGHT, RUBOUT } from './keyboard.ts';
import type { Zx81Screen } from './screen.ts';

export interface Zx81Parts {
  readonly screen: Zx81Screen;
  readonly keyboard: Keyboard;
  readonly rnd: Rnd;
  readonly printer: Printer;
  /** The system variable FRAMES counts down from `atPowerOn`, one a frame. */
  readonly frames: { atPowerOn: number };
}

export const FRAMES_TOP_BIT = 0x8000;
const FRAMES_AFTER_PAUSE = 65_279;

export class Zx81 extends Machine {
  /** The number of the BASIC line being run. Only reports use it. */
  line = 0;
  readonly region: 'ntsc' | 'pal';
  readonly #chassis: Chassis;
  readonly #hasKey = keyFinder(facesOf);
  readonly #screen: Zx81Screen;
  readonly #keyboard: Keyboard;
  readonly #rnd: Rnd;
  readonly #printer: Printer;
  readonly #frames: Zx81Parts['frames'];

  constructor(chassis: Chassis, { screen, keyboard, rnd, printer, frames }: Zx81Parts) {
    super(chassis);
    this.region = chassis.options.region === 'pal' ? 'pal' : 'ntsc';
    this.#chassis = chassis;
    this.#screen = screen;
    this.#keyboard = keyboard;
    this.#rnd = rnd;
    this.#printer = printer;
    this.#frames = frames;
  }

  get rawKeyboard(): boolean {
    return this.#keyboard.raw;
  }

  /** Changes the keyboard for this run alone, as a challenge may need to. With no mode, it is the option's again. */
  useKeyboard(mode?: 'assisted' | 'raw'): void {
    this.#keyboard.raw = (mode ?? this.options.keyboard) === 'raw';
  }

  cls(): void {
    this.#screen.clear();
    this.#printer.moveTo(0, 0);
  }

  /** PRINT, ending in a semicolon. There is no automatic scroll: running out of screen is report 5. */
  write(...items: PrintItem[]): void {
    this.#printer.write(items);
  }

  print(...items: PrintItem[]): void {
    this.write(...items);
    this.#printer.newLine();
  }

  printAt(row: number, column: number, ...items: PrintItem[]): void {
    this.print(at(row, column), ...items);
  }

  /** As `printAt`, for a clock: a screen reader does not announce its every tick. */
  printClockAt(row: number, column: number, ...items: PrintItem[]): void {
    this.#screen.ticking = true;
    try {
      this.printAt(row, column, ...items);
    } finally {
      this.#screen.ticking = false;
    }
  }

  scroll(): void {
    this.#screen.scroll();
    this.#printer.moveTo(PROGRAM_ROWS - 1, 0);
  }

  /** On a grid of 64 x 44, from the bottom left. */
  plot(x: number, y: number): void {
    this.#screen.plot(x, y, true);
  }

  unplot(x: number, y: number): void {
    this.#screen.plot(x, y, false);
  }

  /** From now on the screen is whatever this gives when it is looked at: 768 character codes, row by row. */
  showFrom(source: () => ArrayLike<number>): void {
    this.#screen.source = source;
  }

  /** INPUT of a string. The line is not echoed. */
  *input(): Program<string> {
    const line = new InputLine();
    if (this.rawKeyboard) this.forgetKeys();
    for (;;) {
      this.#screen.showInput(line);
      yield* this.#keyboard.listen(FOREVER, { untilTap: true, running: false });
      const key = this.#keyboard.takeTap();
      if (key === NEWLINE) break;
      if (key === RUBOUT) line.rubOut();
      else if (key === LEFT) line.left();
      else if (key === RIGHT) line.right();
      else line.insert(fold(key));
    }
    this.#screen.clear(line.layOut('').firstRow - 1);
    return line.text;
  }

  /** INKEY$. Assisted, it gives each tap once; raw, the one key that is held just now. */
  inkey(): string {
    return this.rawKeyboard ? this.#keyboard.held() : this.#keyboard.takeTap();
  }

  /** Whether a key is down, whatever else is. It is named as on a tape, and shifts are ignored, so Left is also 5. */
  isDown(key: Key): boolean {
    return this.#hasKey(keysDown(this.#chassis), key);
  }

  /** The next key to be pressed, or "" if none is within that many frames. */
  *nextKey(frames = FOREVER): Program<string> {
    if (this.rawKeyboard) this.forgetKeys();
    yield* this.#keyboard.listen(this.#chassis.clock.frame + frames, { untilTap: true, running: true });
    return this.#keyboard.takeTap();
  }

  /** Drops the taps that have not been read. */
  forgetKeys(): void {
    this.#keyboard.forgetTaps();
  }

  /** A delay loop. */
  override *wait(frames: number): Program {
    yield* this.#keyboard.listen(this.#chassis.clock.frame + frames, { untilTap: false, running: true });
  }

  /** PAUSE, which a key cuts short. It overwrites FRAMES, so a RAND just after it is predictable. */
  *pause(frames: number): Program {
    yield* this.nextKey(frames >= FRAMES_TOP_BIT ? FOREVER : frames);
    this.#frames.atPowerOn = FRAMES_AFTER_PAUSE + this.#chassis.clock.frame;
  }

  rnd(): number {
    return this.#rnd.next();
  }

  /** RAND. With no number, or 0, it copies FRAMES. */
  rand(seed = 0): void {
    const frames = FRAMES_TOP_BIT | ((this.#frames.atPowerOn - this.#chassis.clock.frame) & (FRAMES_TOP_BIT - 1));
    this.#rnd.seed = wholeUpTo(seed, 0xffff) || frames;
  }

  /** STOP: report 9. A key then runs the program again. */
  stop(): never {
    throw new Report(STOPPED);
  }
}
