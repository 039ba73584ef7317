// The line that INPUT edits at the foot of the screen.

import { COLUMNS, PROGRAM_ROWS, ROWS } from './cell-screen.ts';

/** Leaves room for two quotes and the cursor within the screen. */
const LONGEST = PROGRAM_ROWS * COLUMNS - 3;

export class InputLine {
  #before: string[] = [];
  #after: string[] = [];

  get text(): string {
    return [...this.#before, ...this.#after].join('');
  }

  insert(text: string): void {
    for (const character of text) if (this.#before.length + this.#after.length < LONGEST) this.#before.push(character);
  }

  rubOut(): void {
    this.#before.pop();
  }

  left(): void {
    this.#after.unshift(...this.#before.splice(-1));
  }

  right(): void {
    this.#before.push(...this.#after.splice(0, 1));
  }

  /** The line between its quotes, with the cursor in a cell of its own. It ends on row 23 and grows upwards. */
  layOut(cursor: string): { firstRow: number; characters: string[] } {
    const characters = ['"', ...this.#before, cursor, ...this.#after, '"'];
    return { firstRow: ROWS - Math.ceil(characters.length / COLUMNS), characters };
  }
}
