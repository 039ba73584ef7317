// How text stands for the Spectrum's characters, as zmakebas and BASin have it: \a is the graphic on the A key.

import { stripAccents } from '../../../emulator/index.ts';
import { char } from '../codes.ts';
import {
  BLOCK_GRAPHICS,
  BLOCKS,
  blockAt,
  blockEscape,
  matchAt,
  type Notation,
  numberedEscape,
} from '../files/formats.ts';
import { FIRST_BLOCK, FIRST_UDG, SPECTRUM } from './dialect.ts';

export const UDG_LETTERS = 'abcdefghijklmnopqrstu';
const BACKSLASH = 92;
const POWER = 94;
const POUND = 96;
const COPYRIGHT = 127;

const STAND_INS: Readonly<Record<string, number>> = { '^': POWER, '`': POUND, π: 167, '≤': 199, '≥': 200, '≠': 201 };
const ESCAPED: Readonly<Record<string, number>> = { '\\': BACKSLASH, '*': COPYRIGHT, '@': 64, '`': POUND };
/** BASin writes INK 2 and PAPER 6 within a string as \{i2p6}, and inverse video as \{vi} and \{vn}. */
const COLOUR_CODES: Readonly<Record<string, number>> = { i: 16, p: 17, f: 18, b: 19, v: 20, o: 21 };

function codeOfBlock(quarters: number): number {
  return quarters === 0 ? FIRST_BLOCK : (SPECTRUM.codeOf(BLOCKS.charAt(quarters)) ?? 0);
}

function escapeAt(line: string, at: number): readonly [string, number] | undefined {
  if (line[at] !== '\\') return undefined;
  const quarters = blockAt(line, at);
  if (quarters !== undefined) return [char(codeOfBlock(quarters)), at + 3];
  const next = line.charAt(at + 1).toLowerCase();
  const code = UDG_LETTERS.includes(next) ? FIRST_UDG + UDG_LETTERS.indexOf(next) : ESCAPED[next];
  if (code !== undefined) return [char(code), at + 2];

  const decimal = matchAt(/\\#([01]\d\d|2[0-4]\d|25[0-5])/y, line, at);
  if (decimal) return [char(Number(decimal[1])), at + decimal[0].length];
  const colours = matchAt(/\\\{((?:[ipfbo]\d|v[in]){1,8})\}/y, line, at);
  if (!colours) return numberedEscape(line, at) ?? [char(BACKSLASH), at + 1];
  const toCodes = ([letter = '', value]: string): string =>
    char(COLOUR_CODES[letter] ?? 0, value === 'i' ? 1 : Number(value) || 0);
  return [(colours[1] ?? '').replace(/../g, toCodes), at + colours[0].length];
}

function escapeFor(code: number): string | undefined {
  if (code >= FIRST_UDG)
    return code < FIRST_UDG + UDG_LETTERS.length ? `\\${UDG_LETTERS[code - FIRST_UDG]}` : undefined;
  if (code >= FIRST_BLOCK) return blockEscape(BLOCKS.indexOf(SPECTRUM.characters[code] ?? ' '));
  return { [BACKSLASH]: '\\\\', [POWER]: '^', [POUND]: '`', [COPYRIGHT]: '\\*' }[code];
}

export const NOTATION: Notation = {
  escapesOf: () => escapeAt,
  codesOf(character) {
    const plain = stripAccents(character);
    const code = STAND_INS[character] ?? SPECTRUM.codeOf(character) ?? SPECTRUM.codeOf(plain);
    if (plain === '') return '';
    return code === undefined ? undefined : char(code);
  },
  escapeFor,
  graphics: [
    ...BLOCK_GRAPHICS,
    ...Array.from(UDG_LETTERS, (letter) => ({
      escape: `\\${letter}`,
      character: letter.toUpperCase(),
      name: `user-defined graphic ${letter.toUpperCase()}`,
    })),
    { escape: '\\*', character: '©', name: 'copyright sign' },
    { escape: '`', character: '£', name: 'pound sign' },
  ],
};
