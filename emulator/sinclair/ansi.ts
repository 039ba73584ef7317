// Cells as ANSI text, for a real terminal and for xterm.js alike. It writes only what has changed.

import type { Cell } from '../core/display.ts';
import { QUARTERS } from './cell-screen.ts';

export interface TerminalLayout {
  /** Where the top left cell goes, counting from 0. */
  readonly left: number;
  readonly top: number;
  /** Two columns a cell, which makes cells about square in an ordinary terminal. */
  readonly wide: boolean;
  /** 24-bit colour, or else the nearest of the 256. */
  readonly trueColour: boolean;
}

const CSI = '\x1b[';
const HALVES = ' ▀▄█';
/** Lines that run on to the right, and shades, fill their second column too. */
const SECOND_COLUMN: readonly (readonly [characters: string, second: string])[] = [
  ['─┌└├┬┴┼╭╰', '─'],
  ['━┏┗┣┳┻╋', '━'],
  ['═╔╚╠╦╩╬', '═'],
  ['░', '░'],
  ['▒', '▒'],
  ['▓', '▓'],
];

/** Few fonts have the ZX81's half-grey characters, and a control character must never reach a terminal. */
function safe(character: string): string {
  if (/^[\u{1FB8E}-\u{1FB92}]$/u.test(character)) return '▒';
  return /^[^\p{C}\p{M}]$/u.test(character) ? character : '?';
}

function widen(character: string): string {
  const quarters = QUARTERS.indexOf(character);
  const half = (bits: number): string => HALVES.charAt((bits & 1) | ((bits >> 1) & 2));
  if (quarters >= 0) return half(quarters) + half(quarters >> 1);
  return character + (SECOND_COLUMN.find(([characters]) => characters.includes(character))?.[1] ?? ' ');
}

/** The part of an SGR sequence that follows 38 (ink) or 48 (paper). */
function ansiColour(colour: number, trueColour: boolean): string {
  const channels = [colour >> 16, (colour >> 8) & 255, colour & 255];
  if (trueColour) return `2;${channels.join(';')}`;
  const level = (value: number): number => (value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40)));
  return `5;${16 + channels.reduce((index, value) => index * 6 + level(value), 0)}`;
}

function sameCell(a: Cell, b: Cell | undefined): boolean {
  return a.character === b?.character && a.ink === b.ink && a.paper === b.paper;
}

/** What turns a terminal that shows `before` into one that shows `cells`. Empty if they are the same. */
export function renderAnsi(
  cells: readonly Cell[][],
  before: readonly Cell[][] | undefined,
  layout: TerminalLayout,
): string {
  let output = '';
  let pen = '';
  cells.forEach((line, row) => {
    let cursor = -1;
    line.forEach((cell, column) => {
      if (sameCell(cell, before?.[row]?.[column])) return;
      if (cursor !== column)
        output += `${CSI}${layout.top + row + 1};${layout.left + column * (layout.wide ? 2 : 1) + 1}H`;
      const colours = `${CSI}38;${ansiColour(cell.ink, layout.trueColour)};48;${ansiColour(cell.paper, layout.trueColour)}m`;
      if (colours !== pen) output += colours;
      output += layout.wide ? widen(safe(cell.character)) : safe(cell.character);
      pen = colours;
      cursor = column + 1;
    });
  });
  return output && `${output}${CSI}0m`;
}
