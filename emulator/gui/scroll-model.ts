// A window onto rows, and the arithmetic of its scroll bar.

import { clamp } from '../core/geometry.ts';
import type { Key } from '../core/keys.ts';

export class ScrollModel {
  /** Rows in all. It may change at any time. */
  count: number;
  /** Rows that show at once. */
  rows: number;
  #top = 0;

  constructor(count: number, rows: number) {
    this.count = count;
    this.rows = rows;
  }

  /** The first row that shows. */
  get top(): number {
    return Math.min(this.#top, this.lastTop);
  }

  /** 0 when there is nothing to scroll. */
  get lastTop(): number {
    return Math.max(0, this.count - this.rows);
  }

  /** A page keeps one row in view. */
  get page(): number {
    return Math.max(1, this.rows - 1);
  }

  visibleRows(): number[] {
    return Array.from({ length: Math.min(this.rows, this.count) }, (_, row) => this.top + row);
  }

  scrollTo(top: number): void {
    this.#top = clamp(top, 0, this.lastTop);
  }

  scrollBy(rows: number): void {
    this.scrollTo(this.top + rows);
  }

  reveal(row: number): void {
    this.scrollTo(clamp(this.top, row - this.rows + 1, row));
  }

  /** How far along the thumb is, when it can move by `travel` pixels in all. */
  thumbOffset(travel: number): number {
    return this.lastTop === 0 ? 0 : Math.round((travel * this.top) / this.lastTop);
  }

  dragThumbTo(offset: number, travel: number): void {
    if (travel > 0) this.scrollTo(Math.round((offset * this.lastTop) / travel));
  }

  /** Scrolls by the arrow and page keys. False for any other. */
  key(key: Key): boolean {
    const rows = this.rowsMovedBy(key);
    if (rows !== undefined) this.scrollBy(rows);
    return rows !== undefined;
  }

  protected rowsMovedBy(key: Key): number | undefined {
    const moves = { Up: -1, Down: 1, PageUp: -this.page, PageDown: this.page, Home: -this.count, End: this.count };
    return Object.hasOwn(moves, key) ? moves[key as keyof typeof moves] : undefined;
  }
}
