// Bytes to text and back, for every text file that Inkey reads.

import { InputError } from '../errors.ts';

// Browsers and Node both have these, but this folder is compiled without the types of either.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252' | 'macintosh';

// Node 20 decodes Windows-1252 as Latin-1, so the 32 characters that differ are spelled out.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

const UNTIDY = [...'\r\u0085\u2028\u2029\uFEFF\u200B\x1a'];
const PIECE = 0x10000;
const utf8 = new TextEncoder();
const fromUtf8 = new TextDecoder('utf-8', { fatal: true });

export function encodeText(text: string): Uint8Array {
  return utf8.encode(text);
}

/** The text without its BOM, or undefined if the bytes are not valid in that encoding. */
export function decodeAs(bytes: Uint8Array, encoding: Encoding): string | undefined {
  try {
    const text = (encoding === 'utf-8' ? fromUtf8 : new TextDecoder(encoding, { fatal: true })).decode(bytes);
    if (encoding !== 'windows-1252') return text;
    return text.replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));
  } catch {
    return undefined;
  }
}

/** Recognises UTF-16 by its byte order mark, or by the zero in every other byte of Latin text. Otherwise UTF-8. */
export function sniffUnicode(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 64);
  if (!head.includes(0)) return 'utf-8';
  const zeros = (parity: number): number => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zeros(1) > head.length / 4 && zeros(0) === 0) return 'utf-16le';
  if (zeros(0) > head.length / 4 && zeros(1) === 0) return 'utf-16be';
  return 'utf-8';
}

/** Turns every kind of line end into a line feed, and removes byte order marks and other invisible leftovers. */
export function tidyText(text: string): string {
  // Most texts are tidy already, and a copy of a long tape would double its memory.
  if (!UNTIDY.some((character) => text.includes(character))) return text;
  let tidy = '';
  // Replacing millions of matches at once takes most of a gigabyte, so this goes in pieces, never splitting a CR LF.
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + PIECE;
    end += text.slice(end, end + 2).indexOf('\n') + 1;
    tidy += text
      .slice(start, end)
      .replace(/\r\r?\n|[\r\u0085\u2028\u2029]/g, '\n')
      .replace(/[\uFEFF\u200B]/g, '');
  }
  return tidy.replace(/\cZ\s*$/, '');
}

export function looksBinary(text: string): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what gives a binary file away
  return /[\x00-\x08\x0e-\x19\x1c-\x1f]/.test(text);
}

/** Reads UTF-8, UTF-16 or, failing those, Windows-1252. Refuses anything that is not text. */
export function decodeText(bytes: Uint8Array, file: string): string {
  const text = decodeAs(bytes, sniffUnicode(bytes)) ?? decodeAs(bytes, 'windows-1252');
  if (text === undefined || looksBinary(text)) throw new InputError('this is a binary file, not text', { file });
  return tidyText(text);
}

export function utf8Length(text: string): number {
  return /[^\0-\x7f]/.test(text) ? encodeText(text).length : text.length;
}
