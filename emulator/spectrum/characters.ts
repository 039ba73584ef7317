// The Spectrum's character set: ASCII with £, ↑ and ©, sixteen block graphics and 21 user-defined graphics.
// In a string, a block is its Unicode look-alike and a UDG a private-use character that `chr` gives.

import { sinclairFont } from '../../charset/sinclair/font.ts';
import { blockGlyph, type Glyph, glyphOf, QUARTERS } from '../sinclair/cell-screen.ts';
import { stripAccents } from '../text/words.ts';

export const FIRST_UDG = 144;
export const UDG_LETTERS = 'ABCDEFGHIJKLMNOPQRSTU';
const FIRST_BLOCK = 128;
const BLOCKS = ' ▝▘▀▗▐▚▜▖▞▌▛▄▟▙█';
const PRIVATE_USE = 0xe000;
const NOT_ASCII: Readonly<Record<number, string>> = { 94: '↑', 96: '£', 127: '©' };

/** CHR$. */
export function chr(code: number): string {
  if (code >= FIRST_UDG) return String.fromCharCode(PRIVATE_USE + code);
  return code >= FIRST_BLOCK ? BLOCKS.charAt(code - FIRST_BLOCK) : (NOT_ASCII[code] ?? String.fromCharCode(code));
}

const CODES: ReadonlyMap<string, number> = new Map(
  // Backwards, so that a space is 32 and not the empty block.
  Array.from({ length: 256 }, (_, index) => [chr(255 - index), 255 - index]),
);

/** CODE, of one character. Undefined if the machine has no such character. */
export function codeOf(character: string): number | undefined {
  return CODES.get(character);
}

const GLYPHS: ReadonlyMap<string, Glyph> = new Map([
  ...[...QUARTERS].map((block, quarters) => [block, { ...blockGlyph(quarters), picture: true }] as const),
  ...[...Array.from({ length: 96 }, (_, index) => chr(32 + index)), '^', '`'].map(
    (character) => [character, glyphOf(sinclairFont.glyph(character), character)] as const,
  ),
]);
const UNKNOWN = glyphOf(sinclairFont.glyph('?'), '?');

/** A letter with an accent is drawn without it, and anything else that is missing as "?". */
export function glyphFor(character: string): Glyph {
  const known = GLYPHS.get(character);
  if (known) return known;
  const plain = GLYPHS.get(stripAccents(character));
  return plain ? { ...plain, standIn: character } : UNKNOWN;
}

/** Whether a character can be shown, if only without its accent. */
export function isPrintable(character: string): boolean {
  return glyphFor(character) !== UNKNOWN;
}

/** Lines of at most `width` characters, broken at spaces where that is possible, and at every "\n". */
export function wrap(text: string, width: number): string[] {
  const line = new RegExp(`.{1,${width}}(?= |$)|.{1,${width}}`, 'uy');
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    for (let rest = paragraph.trimEnd(); rest !== ''; ) {
      line.lastIndex = 0;
      const taken = line.exec(rest)?.[0] ?? rest.charAt(0);
      lines.push(taken.trimEnd());
      rest = rest.slice(taken.length).trimStart();
    }
    return lines.length > 0 ? lines : [''];
  });
}
