// Sinclair BASIC's statements, as calls. Those that print and draw are in graphics.ts.

import type { Key } from '../core/keys.ts';
import { type Chassis, FOREVER, nextEvent } from '../core/machine.ts';
import type { InputEvent, Program } from '../core/program.ts';
import { CellScreen, COLUMNS, PROGRAM_ROWS } from '../sinclair/cell-screen.ts';
import { InputLine } from '../sinclair/input-line.ts';
import { keyFinder, keysDown } from '../sinclair/key-matrix.ts';
import { OUT_OF_RANGE, Report, STOPPED, wholeUpTo } from '../sinclair/report.ts';
import type { Rnd } from '../sinclair/rnd.ts';
import type { DisplayFile, Printable } from './display-file.ts';
import { Graphics } from './graphics.ts';
import { facesOf, readPort } from './key-matrix.ts';
import { BREAK, DELETE, ENTER, inkeyOf, LEFT, printableOf, RIGHT } from './keyboard.ts';
import { type Note, tune } from './notes.ts';
import { REVISIONS } from './revisions.ts';

export const REPORTS: Readonly<Record<string, string>> = {
  0: 'OK',
  5: 'Out of screen',
  9: 'STOP statement',
  A: 'Invalid argument',
  B: 'Integer out of range',
  D: 'BREAK - CONT repeats',
  K: 'Invalid colour',
  L: 'BREAK into program',
};

export interface Mouse {
  readonly x: number;
  readonly y: number;
  readonly left: boolean;
  readonly right: boolean;
}

const isBreak = (key: Key): boolean => key === BREAK || key === 'Escape';

function tapOf(event: InputEvent): string {
  if (event.type !== 'key-down') return '';
  if (isBreak(event.key)) throw new Report('L');
  return inkeyOf(event.key);
}

export class Basic extends Graphics {
  /** The number of the BASIC line being run. Only reports use it. */
  line = 0;
  readonly #chassis: Chassis;
  readonly #file: DisplayFile;
  readonly #rnd: Rnd;
  readonly #hasKey = keyFinder(facesOf);
  readonly #heldSeesBreak: boolean;

  constructor(chassis: Chassis, file: DisplayFile, rnd: Rnd) {
    super(chassis, file);
    this.#chassis = chassis;
    this.#file = file;
    this.#rnd = rnd;
    this.#heldSeesBreak = REVISIONS.at(chassis.machineRevision).heldSeesBreak;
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
    if (this.#heldSeesBreak) this.#heedBreak(keysDown(this.#chassis));
    const [only, second] = this.#chassis.input.keys;
    return only === undefined || second !== undefined ? '' : inkeyOf(only);
  }

  /** Whether a key is down, whatever else is. It is named as on a tape, and shifts are ignored, so Left is also 5. */
  isDown(key: Key): boolean {
    const down = keysDown(this.#chassis);
    this.#heedBreak(down);
    return this.#hasKey(down, key);
  }

  /** Drops the taps and clicks that have not been read, so that they do not answer the next question. */
  forgetKeys(): void {
    const { input } = this.#chassis;
    const files: InputEvent[] = [];
    for (let event = input.take(); event; event = input.take()) if (event.type === 'file') files.push(event);
    for (const file of files) input.post(file);
  }

  /** IN. An even port reads half-rows of the keyboard, so it can see several keys at once. */
  in(port: number): number {
    return readPort(this.#chassis.input.keys, wholeUpTo(port, 0xffff));
  }

  /** As `print`, but a full screen asks "scroll?" before it moves. N or SPACE stops the program with report D. */
  *printPaged(...items: Printable[]): Program {
    const file = this.#file;
    file.write([]);
    for (const piece of [
      ...items.flatMap((item): Printable[] => (typeof item === 'object' ? [item] : [...String(item)])),
      '\n',
    ]) {
      const { row, column } = file.printer;
      const isFull = row >= PROGRAM_ROWS || (row === PROGRAM_ROWS - 1 && column === COLUMNS && piece !== '\n');
      if (isFull && typeof piece !== 'object' && file.scrollsLeft <= 0) {
        file.showAtFoot('scroll?');
        const key = yield* this.nextKey();
        file.clearFoot();
        if ('nN '.includes(key)) throw new Report('D');
        file.scrollsLeft = PROGRAM_ROWS;
      }
      if (piece === '\n') file.printer.newLine();
      else file.write([piece], true);
    }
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

  /** Reads the waiting taps as far as BREAK, which stops the program. One that a scene has taken is not among them. */
  #heedBreak(down: readonly Key[]): void {
    if (down.some(isBreak)) while (this.inkey() !== '');
  }
}
