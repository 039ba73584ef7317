// PRINT on the Spectrum. Everything is a stream of codes, even AT and the colours, so a string can hold them too.
// When the screen is full, the rest of the stream waits for the answer to "scroll?".

import type { Key } from '../../../emulator/index.ts';
import { forPoints } from '../../../emulator/spectrum/index.ts';
import { type Codes, char, word } from '../codes.ts';
import { fail, OUT_OF_RANGE, OUT_OF_SCREEN, unsigned, whole } from '../report.ts';
import type { Command, Core, Screen } from '../run/core.ts';
import { COLUMNS } from '../run/paper.ts';
import { spellingOf } from '../syntax/lines.ts';
import { bytesAfterControl } from '../syntax/scanner.ts';
import { Bitmap } from './bitmap.ts';
import { ENTER, FIRST_TOKEN, SPACE, SPECTRUM, SYSTEM } from './dialect.ts';
import { COLOUR_ITEMS, Inks } from './inks.ts';
import type { Channel, SpectrumState } from './state.ts';
import { type Position, Windows } from './windows.ts';

export const INVALID_STREAM = 'O';
export const BREAK_REPEATS = 'D';

const COMMA = 6;
const LEFT = 8;
const RIGHT = 9;
const FIRST_COLOUR = 16;
const AT = 22;
const TAB = 23;
const QUESTION_MARK = 63;
const ZONE = 16;
const LAST_AT_ROW = 22;

export class SpectrumScreen implements Screen {
  readonly bitmap: Bitmap;
  readonly windows: Windows;
  readonly inks: Inks;
  readonly #core: Core;
  readonly #own: SpectrumState;

  readonly controls: Readonly<Record<string, Command>> = {
    AT: (row, column) => this.print(char(AT, unsigned(row, 255), unsigned(column, 255))),
    TAB: (column) => this.print(char(TAB) + word(whole(column))),
    ',': () => this.print(char(COMMA)),
    '#': (stream) => this.open(this.#own.streams[whole(stream, 255)] ?? fail(INVALID_STREAM)),
    ...Object.fromEntries(
      COLOUR_ITEMS.map((item) => [item, (value: number) => this.inks.setTemporary(item, whole(value, 255))]),
    ),
  };

  constructor(core: Core, own: SpectrumState) {
    this.#core = core;
    this.#own = own;
    this.bitmap = new Bitmap(core.memory);
    this.windows = new Windows(core, this.bitmap);
    this.inks = new Inks(core.memory);
  }

  open(channel: Channel): void {
    this.#own.channel = channel;
    this.inks.temporary = channel === 'lower' ? this.inks.lower : this.inks.permanent;
  }

  begin(keyword: string): void {
    const stream = keyword === 'INPUT' ? 1 : keyword === 'LPRINT' || keyword === 'LLIST' ? 3 : 2;
    if (keyword === 'INPUT') this.windows.clearLower();
    this.open(this.#own.streams[stream] ?? fail(INVALID_STREAM));
    if (keyword === 'PLOT' || keyword === 'DRAW' || keyword === 'CIRCLE')
      this.inks.temporary = forPoints(this.inks.permanent);
  }

  /** After an INPUT. The player has had time to read what is on the screen, so that much may scroll away. */
  end(): void {
    this.windows.clearLower();
    this.windows.allowScrolls(this.windows.upper.row);
  }

  print(codes: Codes): void {
    const { state } = this.#core;
    for (let at = 0; at < codes.length; at++) {
      if (state.status === 'scroll') {
        this.#own.unprinted += codes.slice(at);
        return;
      }
      this.#send(codes.charCodeAt(at));
    }
  }

  newLine(): void {
    this.print(char(ENTER));
  }

  clear(): void {
    this.windows.clear();
    this.#core.memory.setWord(SYSTEM.COORDS, 0);
  }

  answer(key: Key): void {
    const { unprinted } = this.#own;
    this.#own.unprinted = '';
    this.#core.state.status = 'running';
    this.windows.clearLower();
    if (/^(?:Shift\+)?(?:n|N|Space)$/.test(key)) fail(BREAK_REPEATS);
    this.windows.allowScrolls(this.windows.divide);
    this.print(unprinted);
  }

  /** One character in the lower screen, in any colours. */
  putBelow(code: number, colours = this.inks.lower): void {
    const { lower } = this.windows;
    if (lower.column === COLUMNS) lower.moveTo(lower.row + 1, 0);
    this.windows.makeRoomBelow();
    this.bitmap.put(this.windows.divide + lower.row, lower.column, code, colours);
    lower.moveTo(lower.row, lower.column + 1);
  }

  get #position(): Position {
    return this.#own.channel === 'lower' ? this.windows.lower : this.windows.upper;
  }

  #send(code: number): void {
    const { control } = this.#own;
    if (control.length > 0 || bytesAfterControl(code) > 0) {
      if (control.push(code) > bytesAfterControl(control[0] ?? 0)) this.#obey(...control.splice(0));
    } else if (code >= FIRST_TOKEN) this.print(spellingOf(SPECTRUM, code, this.#core.state.isSpaced));
    else if (code >= SPACE) this.#put(code);
    else if (code === ENTER) this.#enter();
    else if (code === COMMA) this.#fillTo(this.#column % COLUMNS < ZONE ? ZONE : 0);
    else if (code === LEFT) this.#back();
    // On the real machine this was meant to move right, and does nothing.
    else if (code !== RIGHT) this.#put(QUESTION_MARK);
  }

  #obey(code = 0, first = 0, second = 0): void {
    const item = COLOUR_ITEMS[code - FIRST_COLOUR];
    if (item) this.inks.setTemporary(item, first);
    else if (code === TAB) this.#fillTo(first);
    else if (second >= COLUMNS) fail(OUT_OF_RANGE);
    else if (this.#own.channel === 'printer') this.#core.paper.moveTo(second);
    else if (first > LAST_AT_ROW) fail(OUT_OF_RANGE);
    else if (this.#own.channel === 'upper' && first >= this.windows.divide) fail(OUT_OF_SCREEN);
    else {
      this.#position.moveTo(first, second);
      if (this.#own.channel === 'lower') this.windows.makeRoomBelow();
    }
  }

  get #column(): number {
    return this.#own.channel === 'printer' ? this.#core.paper.column : this.#position.column;
  }

  /** TAB and the comma print spaces, so they wipe what they pass over. */
  #fillTo(column: number): void {
    this.print(' '.repeat((column - this.#column) & (COLUMNS - 1)));
  }

  #back(): void {
    const { row, column } = this.#position;
    if (this.#own.channel === 'printer') this.#core.paper.moveTo(Math.max(0, this.#column - 1));
    else if (column > 0) this.#position.moveTo(row, column - 1);
    else if (row > 0) this.#position.moveTo(row - 1, COLUMNS - 1);
  }

  #enter(): void {
    const { channel } = this.#own;
    if (channel === 'printer') this.#core.paper.newLine();
    else if (channel === 'lower') this.windows.makeRoomBelow();
    if (channel === 'lower' || (channel === 'upper' && this.#hasRoomFor(ENTER)))
      this.#position.moveTo(this.#position.row + 1, 0);
  }

  #put(code: number): void {
    const { state, paper } = this.#core;
    const { upper } = this.windows;
    state.clocks += SPECTRUM.costs.characterPrinted;
    state.isSpaced = code === SPACE;
    if (this.#own.channel === 'printer') paper.put(code);
    else if (this.#own.channel === 'lower') this.putBelow(code, this.inks.temporary);
    else {
      if (upper.column === COLUMNS) upper.moveTo(upper.row + 1, 0);
      if (!this.#hasRoomFor(code)) return;
      this.bitmap.put(upper.row, upper.column, code, this.inks.temporary);
      upper.moveTo(upper.row, upper.column + 1);
    }
  }

  #hasRoomFor(code: number): boolean {
    if (this.windows.makeRoomAbove()) return true;
    this.#core.state.status = 'scroll';
    this.#own.unprinted = char(code);
    this.windows.clearLower();
    for (const each of 'scroll?') this.putBelow(each.charCodeAt(0));
    return false;
  }
}
