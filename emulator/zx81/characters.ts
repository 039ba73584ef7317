// The ZX81's character set. In a string, a character is its Unicode look-alike if it has one, and
// otherwise (inverse letters, keys such as NEWLINE) a private-use character that `chr` gives.

import { stripAccents } from '../text/words.ts';

const PLAIN = [...' ▘▝▀▖▌▞▛▒🮏🮎"£$:?()><=+-*/;,.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const INVERSE_GRAPHICS = [...'█▟▙▄▜▐▚▗🮐🮑🮒'];
const PRIVATE_USE = 0xe000;

export const INVERSE = 128;
/** The codes below this are graphics. */
export const FIRST_TEXT = 11;
const QUESTION_MARK = 15;

const CODES: ReadonlyMap<string, number> = new Map([
  ...PLAIN.map((character, code) => [character, code] as const),
  ...INVERSE_GRAPHICS.map((character, code) => [character, code + INVERSE] as const),
]);

/** Letters that have no accent to strip. */
const SPELLED: Readonly<Record<string, string>> = { Æ: 'AE', Œ: 'OE', Ø: 'O', Ł: 'L', Đ: 'D', Ð: 'D', Þ: 'TH' };

/** CHR$. */
export function chr(code: number): string {
  return PLAIN[code] ?? INVERSE_GRAPHICS[code - INVERSE] ?? String.fromCharCode(PRIVATE_USE + code);
}

/** CODE, of one character. Undefined if the machine has no such character. */
export function codeOf(character: string): number | undefined {
  const offset = character.charCodeAt(0) - PRIVATE_USE;
  return offset >= 0 && offset < 256 ? offset : CODES.get(character);
}

/** Text in the machine's characters: capitals, without accents, and without what it has no way to show. */
export function fold(text: string): string {
  const letters = [...stripAccents(text).toUpperCase()].map((letter) => SPELLED[letter] ?? letter).join('');
  return [...letters].filter((character) => CODES.has(character)).join('');
}

/** The code that PRINT shows for a character. */
export function printedCode(character: string): number {
  const code = codeOf(character) ?? codeOf(fold(character));
  return code !== undefined && code % INVERSE < PLAIN.length ? code : QUESTION_MARK;
}

/** White on black. An inverse space stays a space in the text layer, unlike the solid block `█`. */
export function inverse(text: string): string {
  const flip = (code: number): string => (code === 0 ? INVERSE_SPACE : chr(code ^ INVERSE));
  return Array.from(text, (character) => flip(printedCode(character))).join('');
}

export const INVERSE_SPACE = String.fromCharCode(PRIVATE_USE + INVERSE);
