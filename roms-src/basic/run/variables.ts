// Finds, makes and changes variables, which are in memory and nowhere else. The machines search for a variable
// from the first one each time. Inkey charges for that search, but remembers its result until the variables move.

import { type Codes, char, word } from '../codes.ts';
import type { Dialect } from '../dialect.ts';
import { NUMBER_SIZE } from '../numbers/five-bytes.ts';
import { BAD_SUBSCRIPT, fail, NOT_FOUND } from '../report.ts';
import {
  arrayOf,
  COUNTER,
  END_OF_VARIABLES,
  endOfVariable,
  headOf,
  KIND,
  LETTER,
  NUMBER,
  NUMBER_ARRAY,
} from '../variable-layout.ts';
import type { Memory } from './memory.ts';
import type { State } from './state.ts';

/** A name, and where it was last found. */
export interface Slot {
  readonly head: Codes;
  /** From the first variable, so that it holds when they all move together. */
  offset: number;
  searchCost: number;
  foundInEra: number;
}

export class Variables {
  readonly #dialect: Dialect;
  readonly #memory: Memory;
  readonly #state: State;
  readonly #slots = new Map<Codes, Slot>();
  /** Goes up whenever variables may have moved among themselves. */
  #era = 0;

  constructor(dialect: Dialect, memory: Memory, state: State) {
    this.#dialect = dialect;
    this.#memory = memory;
    this.#state = state;
  }

  get start(): number {
    return this.#memory.word(this.#dialect.layout.variables);
  }

  /** The address of the byte that marks their end. */
  get end(): number {
    return this.#memory.word(this.#dialect.layout.end) - 1;
  }

  get bytes(): Uint8Array {
    return this.#memory.bytes.slice(this.start, this.end);
  }

  /** A NUMBER's slot finds a FOR variable too, and a STRING's finds an array of characters. */
  slotOf(name: Codes, kind: number): Slot {
    return this.slotOfHead(headOf(name, kind));
  }

  slotOfHead(head: Codes): Slot {
    const slot = this.#slots.get(head) ?? { head, offset: 0, searchCost: 0, foundInEra: -1 };
    this.#slots.set(head, slot);
    return slot;
  }

  /** The variable's address, or undefined. */
  find(slot: Slot): number | undefined {
    const isFound = slot.foundInEra === this.#era || this.#search(slot);
    this.#state.clocks += slot.searchCost;
    return isFound ? this.start + slot.offset : undefined;
  }

  need(slot: Slot): number {
    return this.find(slot) ?? fail(NOT_FOUND);
  }

  /** The address of a number's five bytes. It is made if it is not there. */
  placeOfNumber(slot: Slot): number {
    return (this.find(slot) ?? this.append(slot.head + '\0'.repeat(NUMBER_SIZE))) + slot.head.length;
  }

  /** The same for a FOR variable. A plain number grows into one where it lies. */
  placeOfCounter(slot: Slot): number {
    const place = this.placeOfNumber(slot);
    const first = this.#memory.byte(place - 1);
    if ((first & KIND) === NUMBER) {
      const room = '\0'.repeat(3 * NUMBER_SIZE + this.#dialect.layout.placeSize);
      this.#memory.replace('variables', place - 1, 1 + NUMBER_SIZE, char(COUNTER | (first & LETTER)) + room);
      this.forget();
    }
    return place;
  }

  /** As on the machines, the new string goes at the end, and only then is the old one taken out. */
  setString(slot: Slot, old: number | undefined, text: Codes): void {
    this.append(slot.head + word(text.length) + text);
    this.#memory.chargeForMoving(text.length);
    if (old !== undefined) this.remove(old);
  }

  dimension(slot: Slot, name: Codes, kind: number, sizes: readonly number[], blank: Codes): void {
    const old = this.find(slot);
    if (old !== undefined) this.remove(old);
    if (sizes.includes(0) || sizes.length > 255) fail(BAD_SUBSCRIPT);
    const size = sizes.reduce((product, each) => product * each, kind === NUMBER_ARRAY ? NUMBER_SIZE : 1);
    this.#memory.needRoom(size);
    this.#memory.chargeForMoving(size);
    this.append(arrayOf(name, kind, sizes, blank.repeat(size)));
  }

  append(variable: Codes): number {
    const address = this.end;
    this.#memory.replace('variables', address, 0, variable);
    return address;
  }

  remove(address: number): void {
    this.#memory.replace('variables', address, this.endOf(address) - address, '');
    this.forget();
  }

  /** Puts these in the place of all the variables. */
  replaceAll(variables: Codes): void {
    this.#memory.replace('variables', this.start, this.end + 1 - this.start, variables + char(END_OF_VARIABLES));
    this.forget();
  }

  endOf(address: number): number {
    return endOfVariable(this.#dialect, this.#memory.bytes, address);
  }

  /** The address of each variable. */
  *[Symbol.iterator](): Generator<number> {
    for (let at = this.start; at < this.end && this.#memory.byte(at) !== END_OF_VARIABLES; at = this.endOf(at))
      yield at;
  }

  forget(): void {
    this.#era++;
  }

  #search(slot: Slot): boolean {
    const { head } = slot;
    const { bytes } = this.#memory;
    const { start, end } = this;
    // The kinds that share a name differ only in their top bit.
    const first = head.charCodeAt(0) & 127;
    slot.searchCost = 0;
    for (let at = start; at < end && bytes[at] !== END_OF_VARIABLES; at = this.endOf(at)) {
      if (((bytes[at] ?? 0) & 127) === first && (head.length === 1 || this.#memory.read(at, head.length) === head)) {
        slot.offset = at - start;
        slot.foundInEra = this.#era;
        return true;
      }
      slot.searchCost += this.#dialect.costs.variablePassed;
    }
    return false;
  }
}
