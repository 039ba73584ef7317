// Buttons. A click on one sends its key, so a scene handles the pointer and the keyboard in one place.

import { BUTTON } from '../../../charset/sinclair/graphics.ts';
import type { Key } from '../../core/keys.ts';
import { COLUMNS } from '../../sinclair/cell-screen.ts';
import { type Area, area } from '../area.ts';
import { BLACK, BLUE, CYAN, contrast, RED, type Style, WHITE, YELLOW } from '../attributes.ts';
import type { Canvas } from '../canvas.ts';
import { spriteOf } from '../sprite.ts';

export interface Choice {
  readonly label: string;
  readonly key: Key;
  /** Its face is the paper: blue, if none is given. */
  readonly style?: Style;
}

/** A finger on a phone needs three rows. */
export interface ScreenButton extends Choice, Area {}

export type Look = 'plain' | 'focused' | 'pressed';

export const BUTTON_ROWS = 3;
const EDGES = spriteOf(BUTTON, '╭─╮ │ │ ╰─╯');
const LIT: Readonly<Record<string, Style>> = { focused: { paper: CYAN }, pressed: { paper: WHITE } };

/** Side by side, across the screen or an area. Each has room for its label, and an equal share of the rest. */
export function buttonRow(row: number, choices: readonly Choice[], column = 0, width = COLUMNS): ScreenButton[] {
  const even = choices.every(({ label }) => label.length + 2 <= Math.floor(width / choices.length));
  const needs = choices.map(({ label }) => (even ? 0 : label.length));
  const spare = width - needs.reduce((sum, need) => sum + need, 0);
  let left = column;
  return choices.map((choice, at) => {
    const share = Math.floor((spare * (at + 1)) / choices.length) - Math.floor((spare * at) / choices.length);
    const cells = area(row, left, (needs[at] ?? 0) + share, BUTTON_ROWS);
    left += cells.width;
    return { ...choice, ...cells };
  });
}

/** One under another, midway across the screen. */
export function buttonColumn(row: number, choices: readonly Choice[], width = 22): ScreenButton[] {
  const column = (COLUMNS - width) >> 1;
  return choices.map((choice, at) => ({ ...choice, ...area(row + at * BUTTON_ROWS, column, width, BUTTON_ROWS) }));
}

export function drawButton(canvas: Canvas, button: ScreenButton, look: Look): void {
  const { paper = BLUE, ink = contrast(paper), bright = true, flash = false } = LIT[look] ?? button.style ?? {};
  const { label, key, row, column, width, height } = button;
  canvas.fill(button, { ink, paper, bright });
  if (height >= BUTTON_ROWS) canvas.frame(button, { ink: BLACK }, EDGES);
  const [middle, left] = [row + ((height - 1) >> 1), column + ((width - label.length) >> 1)];
  canvas.print(middle, left, label, { ink, flash });
  // The key's own letter stands out: a capital, if the label has it as one.
  const letter = key.length === 1 ? [key.toUpperCase(), key].find((one) => label.includes(one)) : undefined;
  if (letter === undefined || label.length === 1) return;
  canvas.tint(area(middle, left + label.indexOf(letter), 1, 1), { ink: contrast(paper) === WHITE ? YELLOW : RED });
}

const DIRECTIONS: ReadonlyMap<Key, readonly [down: number, across: number]> = new Map([
  ['Up', [-1, 0]],
  ['Down', [1, 0]],
  ['Left', [0, -1]],
  ['Right', [0, 1]],
]);

/** The button that an arrow or Tab moves the focus to. Undefined for any other key. */
export function focusAfter(buttons: readonly ScreenButton[], focus: number, key: Key): number | undefined {
  const step = (by: number): number => (focus + by + buttons.length) % buttons.length;
  if (key === 'Tab' || key === 'Shift+Tab') return step(key === 'Tab' ? 1 : -1);
  const [direction, from] = [DIRECTIONS.get(key), buttons[focus]];
  if (!direction || !from) return undefined;
  const [down, across] = direction;
  if (down === 0) return step(across);
  const costs = buttons.map(({ row, column, width }) => {
    const ahead = (row - from.row) * down;
    const aside = Math.abs(2 * (column - from.column) + width - from.width);
    return ahead > 0 ? ahead * 2 * COLUMNS + aside : Number.POSITIVE_INFINITY;
  });
  const least = Math.min(...costs);
  return Number.isFinite(least) ? costs.indexOf(least) : step(down);
}
