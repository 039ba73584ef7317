// How text stands for the ZX81's characters. zxtext2p writes an inverse A as %A, and zmakebas as \A. Inkey reads
// both, and writes the first.

import { fold } from '../../../emulator/zx81/index.ts';
import { char } from '../codes.ts';
import {
  BLOCK_GRAPHICS,
  BLOCKS,
  blockAt,
  blockEscape,
  type EscapeReader,
  matchAt,
  type Notation,
  numberedEscape,
} from '../files/formats.ts';
import { INVERSE, QUOTE_IMAGE, ZX81 } from './dialect.ts';

const GREYS = [
  { code: 8, zxtext2p: '\\##', zmakebas: '\\!:', name: 'grey', halves: ['grey', 'grey'] },
  { code: 9, zxtext2p: '\\,,', zmakebas: '\\!.', name: 'grey below', halves: ['paper', 'grey'] },
  { code: 10, zxtext2p: '\\~~', zmakebas: "\\!'", name: 'grey above', halves: ['grey', 'paper'] },
  { code: 136, zxtext2p: '\\@@', zmakebas: '\\|:', name: 'inverse grey', halves: ['grey', 'grey'] },
  { code: 137, zxtext2p: '\\;;', zmakebas: '\\|.', name: 'black above grey', halves: ['ink', 'grey'] },
  { code: 138, zxtext2p: '\\!!', zmakebas: "\\|'", name: 'grey above black', halves: ['grey', 'ink'] },
] as const;

const POUND = 12;
const FIRST_TEXT = 11;
/** What the machine lacks, but has something close to. */
const STAND_INS: Readonly<Record<string, number>> = {
  '`': QUOTE_IMAGE,
  '^': 216,
  '↑': 216,
  π: 66,
  '≤': 219,
  '≥': 220,
  '≠': 221,
  '#': POUND,
};

function codesOf(character: string): string | undefined {
  const code = STAND_INS[character];
  if (code !== undefined) return char(code);
  return /^\p{M}$/u.test(character) ? '' : ZX81.encode(fold(character)) || undefined;
}

function inverseOf(character = ''): number | undefined {
  const code = character === '' ? undefined : codesOf(character)?.charCodeAt(0);
  return code !== undefined && code < 64 ? code + INVERSE : undefined;
}

type Found = readonly [code: number | undefined, length: number];

function zxtext2pAt(line: string, at: number): Found {
  if (line[at] === '%') return [inverseOf(line[at + 1] ?? ' '), 2];
  if (line[at + 1] === '"') return [QUOTE_IMAGE, 2];
  const hex = matchAt(/[\dA-F]{2}/y, line, at + 1);
  return [hex ? Number.parseInt(hex[0], 16) : GREYS.find(({ zxtext2p }) => line.startsWith(zxtext2p, at))?.code, 3];
}

function zmakebasAt(line: string, at: number): Found {
  const grey = GREYS.find(({ zmakebas }) => line.startsWith(zmakebas, at));
  if (grey || line[at] === '%') return [grey?.code, 3];
  if (line[at + 1] === '\\') return [POUND, 2];
  return [inverseOf(line[at + 1] === '@' ? '£' : line[at + 1]), 2];
}

/** The conventions are told apart by the escapes that only one of them has. */
function isZmakebas(listing: string): boolean {
  let lead = 0;
  for (const [found] of listing.matchAll(/\\(?:[ '.:]{2}|##|,,|~~|@@|;;|!!|[\dA-F]{2}|.)|[%`]/g)) {
    if (/^(?:%|\\(?:##|,,|~~|@@|;;|!!))$/.test(found)) lead--;
    else if (/^(?:`|\\[^"{ '.:])$/.test(found)) lead++;
  }
  return lead > 0;
}

function escapesOf(listing: string): EscapeReader {
  const [first, second] = isZmakebas(listing) ? [zmakebasAt, zxtext2pAt] : [zxtext2pAt, zmakebasAt];
  return (line, at) => {
    if (line[at] !== '\\' && line[at] !== '%') return undefined;
    const quarters = blockAt(line, at);
    const block: Found = [quarters === undefined ? undefined : ZX81.codeOf(BLOCKS.charAt(quarters)), 3];
    const [code, length = 0] = [block, first(line, at), second(line, at)].find(([each]) => each !== undefined) ?? [];
    return code === undefined ? numberedEscape(line, at) : [char(code), at + length];
  };
}

function escapeFor(code: number): string | undefined {
  if (code === QUOTE_IMAGE) return '\\"';
  const quarters = BLOCKS.indexOf(ZX81.characters[code] ?? ' ');
  if (quarters > 0) return blockEscape(quarters);
  if (code >= INVERSE + FIRST_TEXT && code < QUOTE_IMAGE) return `%${ZX81.characters[code - INVERSE]}`;
  return GREYS.find((grey) => grey.code === code)?.zxtext2p;
}

export const NOTATION: Notation = {
  escapesOf,
  codesOf,
  escapeFor,
  graphics: [
    ...BLOCK_GRAPHICS,
    ...GREYS.map(({ code, zxtext2p, name, halves: [top, bottom] }) => ({
      escape: zxtext2p,
      character: ZX81.characters[code] ?? '',
      quarters: [top, top, bottom, bottom],
      name,
    })),
    { escape: '\\"', character: '"', name: 'a quote within a string' },
    { escape: '%', character: '◩', name: 'inverse of the next character' },
  ],
};
