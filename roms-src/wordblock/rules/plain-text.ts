// Which texts can be puzzles.

import { quote, tidyText } from '../../../emulator/index.ts';
import { blocksOf } from './attempt.ts';
import { layOut, losesLines, MOST_COLUMNS, MOST_ROWS, rowsNeeded } from './layout.ts';

const MAC_ROMAN =
  'ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø' +
  '¿¡¬√ƒ≈∆«»…ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ';

/** The text at one byte a character. Links depend on the order of `MAC_ROMAN`, so it can only be added to. */
export function toMacBytes(text: string): Uint8Array {
  return Uint8Array.from(text, (each) => (each <= '~' ? each.charCodeAt(0) : 128 + MAC_ROMAN.indexOf(each)));
}

export function fromMacBytes(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => MAC_ROMAN[byte - 128] ?? String.fromCharCode(byte)).join('');
}

export function macHas(character: string): boolean {
  return /^[ -~\n]$/.test(character) || MAC_ROMAN.includes(character);
}

/** Drops what an editor adds and a reader cannot see: blank lines, and white space at the ends of lines. */
export function tidyPuzzleText(text: string): string {
  const lines = tidyText(text).normalize('NFC').replaceAll('\u00AD', '').split('\n');
  return lines
    .map((line) => line.replace(/\s/g, ' ').trim())
    .filter(Boolean)
    .join('\n');
}

/** A sentence on what becomes of the lines of a text as it was typed, if they will not show as they are. */
export function noticeOnLines(typed: string): string | undefined {
  if (losesLines(tidyPuzzleText(typed)))
    return `Its lines run on: verse may have ${MOST_ROWS} lines of up to ${MOST_COLUMNS} characters.`;
  return /\n[^\S\n]*\n/.test(tidyText(typed).trim()) ? 'Its blank lines are left out.' : undefined;
}

export interface Refusal {
  readonly reason: string;
  readonly character?: string;
}

export function noSuchCharacter(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return `the Mac has no character ${quote(character)} (U+${code})`;
}

/** Why a tidy text cannot be a puzzle, if it cannot. */
export function refusalOf(text: string): Refusal | undefined {
  const character = [...text].find((each) => !macHas(each));
  if (character !== undefined) return { reason: noSuchCharacter(character), character };
  if (blocksOf(text).length === 0) return { reason: 'the text has no letters to guess' };
  if (layOut(text)) return undefined;
  const word = text.split(/\s/).find(({ length }) => length > MOST_COLUMNS);
  if (word) return { reason: `the word ${quote(word)} is longer than a row of ${MOST_COLUMNS} blocks` };
  return { reason: `the text needs ${rowsNeeded(text)} rows, and the screen has ${MOST_ROWS}: about 40 words suit it` };
}

export function wordCount(text: string): number {
  return text.split(/\s/).filter((word) => /[\p{L}\d]/u.test(word)).length;
}
