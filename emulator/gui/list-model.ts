// A scrolling list with one selected row.

import { clamp } from '../core/geometry.ts';
import type { Key } from '../core/keys.ts';
import { stripAccents } from '../text/words.ts';
import { ScrollModel } from './scroll-model.ts';

export class ListModel extends ScrollModel {
  #selected: number | undefined;

  constructor(count: number, rows: number, selected?: number) {
    super(count, rows);
    this.select(selected);
  }

  get selected(): number | undefined {
    return this.#selected === undefined || this.count === 0 ? undefined : Math.min(this.#selected, this.count - 1);
  }

  /** Selects the nearest row that exists, and scrolls to it. */
  select(row: number | undefined): void {
    this.#selected = row === undefined ? undefined : clamp(row, 0, Math.max(0, this.count - 1));
    if (this.#selected !== undefined) this.reveal(this.#selected);
  }

  /** Moves the selection by the arrow and page keys. False for any other. */
  override key(key: Key): boolean {
    const rows = this.rowsMovedBy(key);
    if (rows !== undefined) this.select((this.selected ?? (rows > 0 ? -1 : 0)) + rows);
    return rows !== undefined;
  }
}

/** The first label that starts with the prefix, whatever the case and accents, looking from `from` and round again. */
export function findByPrefix(labels: readonly string[], prefix: string, from = 0): number | undefined {
  const fold = (text: string): string => stripAccents(text).toLowerCase();
  const start = fold(prefix);
  const matches = [...labels.keys()].filter((index) => fold(labels[index] ?? '').startsWith(start));
  return matches.find((index) => index >= from) ?? matches[0];
}
