// The machine's 64K. The program, the ZX81's screen and the variables lie end to end in it, so when one of them
// grows or shrinks, everything above it moves, and the system variables that point there follow.

import { type Codes, codesIn, wordIn } from '../codes.ts';
import type { Dialect, Layout } from '../dialect.ts';
import { fail, OUT_OF_MEMORY } from '../report.ts';
import type { State } from './state.ts';

export const FIRST_RAM = 16384;
/** What the machines keep free for their own working. */
const MARGIN = 40;

export type Area = 'program' | 'display' | 'variables';

export class Memory {
  readonly bytes = new Uint8Array(0x1_0000);
  readonly #layout: Layout;
  readonly #state: State;
  readonly #clocksToMove: number;
  readonly #pointersAbove: Readonly<Record<Area, readonly number[]>>;

  constructor({ layout, costs }: Dialect, state: State) {
    this.#layout = layout;
    this.#state = state;
    this.#clocksToMove = costs.byteMoved;
    const variables = [layout.end, ...layout.beyond];
    const display = [layout.variables, ...variables];
    this.#pointersAbove = { program: [...layout.between, ...display], display, variables };
  }

  byte(address: number): number {
    return this.bytes[address] ?? 0;
  }

  word(address: number): number {
    return wordIn(this.bytes, address);
  }

  setWord(address: number, value: number): void {
    this.bytes[address] = value;
    this.bytes[address + 1] = value >> 8;
  }

  read(address: number, length: number): Codes {
    return codesIn(this.bytes, address, address + length);
  }

  write(address: number, codes: Codes): void {
    for (let at = 0; at < codes.length; at++) this.bytes[address + at] = codes.charCodeAt(at);
  }

  /** Report 4, unless there is room for that many more bytes. */
  needRoom(size: number): void {
    if (this.word(this.#layout.end) + size + MARGIN > this.#state.stack.pointer) fail(OUT_OF_MEMORY);
  }

  chargeForMoving(size: number): void {
    this.#state.clocks += size * this.#clocksToMove;
  }

  /** Puts codes in the place of `length` bytes. */
  replace(area: Area, address: number, length: number, codes: Codes): void {
    const growth = codes.length - length;
    if (growth !== 0) {
      const end = this.word(this.#layout.end);
      if (growth > 0) this.needRoom(growth);
      this.bytes.copyWithin(address + codes.length, address + length, end);
      this.chargeForMoving(Math.max(0, end - address - length));
      for (const pointer of this.#pointersAbove[area]) this.setWord(pointer, this.word(pointer) + growth);
    }
    this.write(address, codes);
  }
}
