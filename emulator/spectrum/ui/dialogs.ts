// The scenes that most games need: a menu, a question, pages to read and a line to type.

import type { Key } from '../../core/keys.ts';
import { pasteIntoLine } from '../../gui/paste.ts';
import { COLUMNS, ROWS } from '../../sinclair/cell-screen.ts';
import { type Area, area, SCREEN } from '../area.ts';
import { BLACK, BLUE, CYAN, RED, WHITE, YELLOW } from '../attributes.ts';
import type { Canvas } from '../canvas.ts';
import { isPrintable, wrap } from '../characters.ts';
import { printableOf } from '../keyboard.ts';
import { BUTTON_ROWS, buttonColumn, buttonRow, type Choice, type ScreenButton } from './buttons.ts';
import type { Scene } from './scenes.ts';

export interface Question {
  readonly title: string;
  readonly text?: string;
  /** Up to seven. They go side by side if they fit. */
  readonly choices: readonly Choice[];
  /** The key of the choice that Enter makes at first. The default is the first. */
  readonly focus?: Key;
}

export interface Prompt {
  readonly title: string;
  readonly text?: string;
  readonly value?: string;
  /** At most 27. */
  readonly longest: number;
  /** Only digits can be typed, and a keypad shows. */
  readonly digits?: boolean;
  /** Why a line will not do, in at most two rows of 28; or nothing. */
  refuse?(line: string): string | undefined;
}

/** Text, which is wrapped and runs on to further pages, or a drawing in rows 2 to 20. */
export type Page = string | ((canvas: Canvas) => void);

const TEXT_WIDTH = COLUMNS - 4;
const PAGE: Area = area(2, 1, COLUMNS - 2, 18);

/** A framed window across the middle of the screen, with text at its top and `rows` free below that. */
function panel(title: string, text: string, rows: number): { free: number; draw(canvas: Canvas): void } {
  const lines = text === '' ? [] : [...wrap(text, TEXT_WIDTH).slice(0, Math.max(0, ROWS - rows - 4)), ''];
  const gap = lines.length > 0 ? 1 : 0;
  const height = Math.min(ROWS, 2 + gap + lines.length + rows);
  const cells = area((ROWS - height) >> 1, 0, COLUMNS, height);
  return {
    free: cells.row + 1 + gap + lines.length,
    draw(canvas) {
      // Whatever is behind goes dark, so that it does not look as if it could be pressed.
      canvas.tint(SCREEN, { ink: BLUE, paper: BLACK, bright: false, flash: false, picture: true });
      canvas.fill(cells);
      canvas.frame(cells, { ink: CYAN, bright: true });
      canvas.centre(cells.row, ` ${title} `, { ink: YELLOW, bright: true });
      for (const [down, line] of lines.entries()) canvas.print(cells.row + 2 + down, 2, line, { bright: true });
    },
  };
}

export function questionScene({ title, text = '', choices, focus }: Question): Scene<Key> {
  const inRow = choices.length <= 3 && choices.reduce((sum, { label }) => sum + label.length + 2, 0) <= COLUMNS - 2;
  const { free, draw } = panel(title, text, BUTTON_ROWS * (inRow ? 1 : choices.length));
  const buttons = inRow ? buttonRow(free, choices, 1, COLUMNS - 2) : buttonColumn(free, choices, COLUMNS - 6);
  return {
    overlay: true,
    draw,
    buttons: () => buttons,
    focus: focus ?? choices[0]?.key ?? '',
    key: (key) => (key === 'Escape' || choices.some((choice) => choice.key === key) ? key : undefined),
  };
}

function keypad(row: number): ScreenButton[] {
  const keys = (digits: string): Choice[] => [...digits].map((digit) => ({ label: digit, key: digit }));
  return ['12345', '67890'].flatMap((digits, at) => buttonRow(row + at * BUTTON_ROWS, keys(digits), 1, COLUMNS - 2));
}

/** Gives the line, or null if it is cancelled. */
export function promptScene({ title, text = '', value = '', longest, digits, refuse }: Prompt): Scene<string | null> {
  const padRows = digits ? 2 * BUTTON_ROWS : 0;
  const { free, draw } = panel(title, text, 4 + padRows + BUTTON_ROWS);
  const choices = [
    { label: 'OK', key: 'Enter' },
    { label: 'Delete', key: 'Backspace' },
    { label: 'Cancel', key: 'Escape' },
  ];
  const controls = buttonRow(free + 4 + padRows, choices, 1, COLUMNS - 2);
  const buttons = [...(digits ? keypad(free + 4) : []), ...controls];
  const field = area(free, (COLUMNS - longest - 1) >> 1, longest + 1, 2);
  let line = [...value].slice(0, longest);
  let refusal: string | undefined;
  const accepts = (character: string): boolean => (digits ? /\d/.test(character) : isPrintable(character));
  return {
    overlay: true,
    buttons: () => buttons,
    actions: () => choices,
    isEditing: () => !digits,
    wantsKeys: () => !digits,
    draw(canvas) {
      draw(canvas);
      canvas.fill(field, { ink: BLACK, paper: WHITE, bright: true });
      canvas.print(free, field.column, line.join(''), { tall: true });
      canvas.tint(area(free, field.column + line.length, 1, 2), { ink: BLUE, flash: true });
      canvas.paragraph(area(free + 2, 2, TEXT_WIDTH, 2), refusal ?? '', { ink: WHITE, paper: RED, bright: true });
    },
    key(key, repeat) {
      if (key === 'Escape') return null;
      if (key === 'Enter' && repeat) return undefined;
      refusal = key === 'Enter' ? refuse?.(line.join('').trim()) : undefined;
      if (key === 'Enter') return refusal === undefined ? line.join('').trim() : undefined;
      const character = printableOf(key);
      if (key === 'Backspace') line = line.slice(0, -1);
      else if (character && line.length < longest && accepts(character)) line.push(character);
      return undefined;
    },
    paste(pasted) {
      const { text = '', message } = pasteIntoLine(pasted.trim(), accepts, longest - line.length);
      line.push(...text);
      refusal = digits && /\D/.test(pasted.trim()) && text === '' ? 'Only digits can go here' : message;
    },
  };
}

function leavesOf(page: Page): ((canvas: Canvas) => void)[] {
  if (typeof page !== 'string') return [page];
  const lines = wrap(page, PAGE.width);
  return Array.from({ length: Math.ceil(lines.length / PAGE.height) }, (_, leaf) => (canvas) => {
    lines.slice(leaf * PAGE.height, (leaf + 1) * PAGE.height).forEach((line, down) => {
      const isHeading = line.startsWith('# ');
      canvas.print(PAGE.row + down, PAGE.column, line.slice(isHeading ? 2 : 0), {
        ink: isHeading ? YELLOW : WHITE,
        bright: true,
      });
    });
  });
}

export function pagesScene(title: string, pages: readonly Page[]): Scene<true> {
  const leaves = pages.flatMap(leavesOf);
  const turners = [
    { label: 'Back', key: 'Left' },
    { label: 'Next', key: 'Right' },
  ];
  const buttons = buttonRow(ROWS - BUTTON_ROWS, [
    ...(leaves.length > 1 ? turners : []),
    { label: 'Done', key: 'Escape' },
  ]);
  let leaf = 0;
  return {
    buttons: () => buttons,
    draw(canvas) {
      canvas.heading(leaves.length > 1 ? `${title} ${leaf + 1}/${leaves.length}` : title);
      leaves[leaf]?.(canvas);
    },
    key(key, repeat) {
      if (repeat) return undefined;
      if (['Left', 'Up', 'PageUp', 'Backspace'].includes(key)) leaf = Math.max(0, leaf - 1);
      if (['Right', 'Down', 'PageDown', 'Enter', 'Space'].includes(key)) leaf++;
      return key === 'Escape' || leaf >= leaves.length ? true : undefined;
    },
  };
}
