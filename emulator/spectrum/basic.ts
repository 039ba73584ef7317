// Sinclair BASIC's statements, as calls.

import { type Chassis, FOREVER, Machine, nextEvent } from '../core/machine.ts';
import type { InputEvent, Program } from '../core/program.ts';
import { CellScreen, COLUMNS, ROWS } from '../sinclair/cell-screen.ts';
import { InputLine } from '../sinclair/input-line.ts';
import { at } from '../sinclair/printer.ts';
import { OUT_OF_RANGE, Report, STOPPED, wholeUpTo } from '../sinclair/report.ts';
import type { Rnd } from '../sinclair/rnd.ts';
import { restyle, type Style } from './attributes.ts';
import { chr, FIRST_UDG, UDG_LETTERS } from './characters.ts';
import type { DisplayFile, Printable } from './display-file.ts';
import { BREAK, DELETE, ENTER, inkeyOf, LEFT, printableOf, RIGHT } from './keyboard.ts';
import { type Note, tune } from './notes.ts';
import { sprite } from './sprite.ts';

export const REPORTS: Readonly<Record<string, string>> = {
  0: 'OK',
  5: 'Out of screen',
  9: 'STOP statement',
  A: 'Invalid argument',
  B: 'Integer out of range',
  K: 'Invalid colour',
  L: 'BREAK into program',
};

export interface Mouse {
  readonly x: number;
  readonly y: number;
  readonly left: boolean;
  readonly right: boolean;
}

function checkColour(colour: number): number {
  if (Number.isInteger(colour) && colour >= 0 && colour <= 7) return colour;
  throw new Report('K');
}

function tapOf(event: InputEvent): string {
  if (event.type !== 'key-down') return '';
  if (event.key === BREAK || event.key === 'Escape') throw new Report('L');
  return inkeyOf(event.key);
}

export class Basic extends Machine {
  /** The number of the BASIC line being run. Only reports use it. */
  line = 0;
  readonly #chassis: Chassis;
  readonly #file: DisplayFile;
  readonly #rnd: Rnd;

  constructor(chassis: Chassis, file: DisplayFile, rnd: Rnd) {
    super(chassis);
    this.#chassis = chassis;
    this.#file = file;
    this.#rnd = rnd;
  }

  ink(colour: number): void {
    this.#restyle({ ink: checkColour(colour) });
  }

  paper(colour: number): void {
    this.#restyle({ paper: checkColour(colour) });
  }

  bright(bright: boolean): void {
    this.#restyle({ bright });
  }

  flash(flash: boolean): void {
    this.#restyle({ flash });
  }

  border(colour: number): void {
    this.#file.sheet.border = checkColour(colour);
    this.#file.clearFoot();
  }

  cls(): void {
    this.#file.clear();
  }

  /** PRINT, ending in a semicolon. The screen scrolls when it is full. */
  write(...items: Printable[]): void {
    this.#file.write(items);
  }

  print(...items: Printable[]): void {
    this.write(...items);
    this.#file.printer.newLine();
  }

  printAt(row: number, column: number, ...items: Printable[]): void {
    this.print(at(row, column), ...items);
  }

  /** ATTR: ink + 8 x paper + 64 if bright + 128 if flashing. */
  attr(row: number, column: number): number {
    return this.#file.sheet.attributes[wholeUpTo(row, ROWS - 1) * COLUMNS + wholeUpTo(column, COLUMNS - 1)] ?? 0;
  }

  /** On a grid of 256 x 176, from the bottom left. */
  plot(x: number, y: number): void {
    this.#file.plot(x, y);
  }

  /** Defines the graphic of a letter from A to U, from 8 x 8 text art. Gives the character that prints it. */
  udg(letter: string, art: string, standIn?: string): string {
    const index = [...UDG_LETTERS].indexOf(letter.toUpperCase());
    const [glyph, another] = sprite(art, standIn).glyphs;
    if (index < 0 || !glyph || another) throw new Report('A');
    this.#file.udgs.set(chr(FIRST_UDG + index), glyph);
    return chr(FIRST_UDG + index);
  }

  /** BEEP, which holds the program up. The pitch is in semitones above middle C. */
  *beep(seconds: number, pitch: number): Program {
    if (!(seconds >= 0 && seconds < 10.5 && pitch >= -60 && pitch < 70)) throw new Report(OUT_OF_RANGE);
    this.play('beep', [[seconds, pitch]]);
    yield* this.wait(Math.round(seconds * this.frameRate));
  }

  /** Sounds notes while the program goes on. Tests know the sound by its name. */
  play(name: string, notes: readonly Note[]): void {
    this.#chassis.play(tune(name, notes));
  }

  /** INKEY$, giving each tap once however briefly it was made. CAPS SHIFT with SPACE is BREAK. */
  inkey(): string {
    for (let event = this.#chassis.input.take(); event; event = this.#chassis.input.take()) {
      const tap = tapOf(event);
      if (tap !== '') return tap;
    }
    return '';
  }

  /** INKEY$ as the real machine has it: the key that is held just now, if it is the only one. */
  held(): string {
    const [only, second] = this.#chassis.input.keys;
    return only === undefined || second !== undefined ? '' : inkeyOf(only);
  }

  /** The Kempston mouse, in pixels from the top left. */
  get mouse(): Mouse {
    const { pointer, buttons } = this.#chassis.input;
    return { x: pointer?.x ?? 0, y: pointer?.y ?? 0, left: buttons.has('left'), right: buttons.has('right') };
  }

  /** The next key to be pressed, as INKEY$ gives it, or "" if none is within that many frames. */
  *nextKey(frames = FOREVER): Program<string> {
    const deadline = this.#chassis.clock.frame + frames;
    for (;;) {
      const event = yield* nextEvent(this.#chassis, deadline);
      const tap = event ? tapOf(event) : '';
      if (!event || tap !== '') return tap;
    }
  }

  /** PAUSE, which a key cuts short. PAUSE 0 waits for one. */
  *pause(frames: number): Program {
    yield* this.nextKey(frames || FOREVER);
  }

  /** INPUT of a string, at the foot of the screen. */
  *input(prompt = ''): Program<string> {
    const line = new InputLine();
    const before = new CellScreen(0);
    before.copyFrom(this.#file.sheet);
    for (;;) {
      this.#file.showInput(prompt, line);
      const event = yield* nextEvent(this.#chassis);
      this.#file.sheet.copyFrom(before);
      if (event?.type !== 'key-down') continue;
      const key = inkeyOf(event.key);
      if (key === ENTER) break;
      if (key === DELETE) line.rubOut();
      else if (key === LEFT) line.left();
      else if (key === RIGHT) line.right();
      else line.insert(printableOf(event.key) ?? '');
    }
    this.#file.clearFoot();
    return line.text;
  }

  rnd(): number {
    return this.#rnd.next();
  }

  /** RANDOMIZE. With no number, or 0, it takes one from the tape's seed. */
  randomize(seed = 0): void {
    this.#rnd.seed = wholeUpTo(seed, 0xffff) || this.random.int(0x1_0000);
  }

  /** STOP: report 9. A key or a click then runs the program again. */
  stop(): never {
    throw new Report(STOPPED);
  }

  #restyle(style: Style): void {
    this.#file.attribute = restyle(this.#file.attribute, style);
  }
}
