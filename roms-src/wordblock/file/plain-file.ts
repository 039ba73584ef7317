// Reads the plain text that is to be coded. Bytes that are not Unicode are read both as MacRoman and as
// Windows-1252, and the reading in which accents and punctuation stand where a writer puts them wins.

import { decodeAs, type Encoding, InputError, looksBinary, sniffUnicode } from '../../../emulator/index.ts';
import { macHas } from '../rules/plain-text.ts';
import { refuseIfLarge } from './code.ts';

export const ENCODING_TITLES: Readonly<Record<Encoding, string>> = {
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16LE',
  'utf-16be': 'UTF-16BE',
  macintosh: 'MacRoman',
  'windows-1252': 'Windows-1252',
};

/** What each match says for a reading, or against it. */
const SIGNS: readonly (readonly [RegExp, number])[] = [
  [/(?<=\p{L})(?![a-z])\p{Ll}|(?![a-z])\p{Ll}(?=\p{Ll})/gu, 2],
  [/[éèàçñüöäß]/g, 1],
  [/(?<!\p{Ll})(?![A-Z])\p{Lu}(?=\p{L})|(?<=\p{Lu})(?![A-Z])\p{Lu}/gu, 1],
  [/(?<!\p{Ll})É/gu, 3],
  [/(?<=\p{Ll})(?![A-Z])\p{Lu}|(?![a-z])\p{Ll}(?=\p{Lu})|(?<=\p{Lu}{2})(?![a-zß])\p{Ll}/gu, -5],
  [/(?<!\p{L})(?![a-zàèé])\p{Ll}(?!\p{L})/giu, -2],
  [/(?<=\p{L})’(?:s|t|d|m|ll|re|ve|clock)(?!\p{L})|(?<=s)’(?!\p{L})|(?<!\p{L})(?:[ljcn]|qu)’\p{L}/giu, 4],
  [/(?<![\p{L}\d])[“‘„«¿¡]\s?\p{L}|[\p{L}.,!?]\s?[”»](?!\p{L})|[.,!?]’/gu, 4],
  [/‘[^‘’]*’(?!\p{L})/gu, 3],
  [/\s[–—]\s|\d–\d|\p{L}{2}—\p{L}{2}|\p{Ll}…/gu, 3],
  [/[£€¥§]\s?\d|\d\s?[°¢€]/g, 3],
  [/(?<=\p{L})[^\p{L}\p{ASCII}\s’”»–—…]|[^\p{L}\p{ASCII}\s’‘“„«¿¡–—…](?=\p{L})/gu, -4],
];

function likelihood(text: string): number {
  const strangers = [...text].filter((character) => character > '~' && !macHas(character) && /\S/.test(character));
  return SIGNS.reduce((sum, [sign, weight]) => sum + weight * (text.match(sign)?.length ?? 0), -2 * strangers.length);
}

function likelierEncoding(bytes: Uint8Array): Encoding {
  const mac = decodeAs(bytes, 'macintosh') ?? '';
  const lead = likelihood(mac) - likelihood(decodeAs(bytes, 'windows-1252') ?? '');
  const macLineEnds = /\r(?!\n)/.test(mac);
  return lead > 0 || (lead === 0 && macLineEnds) ? 'macintosh' : 'windows-1252';
}

export interface PlainFile {
  readonly text: string;
  readonly encoding: Encoding;
  /** The bytes did not settle the encoding, so the user should be told which was taken. */
  readonly guessed: boolean;
}

export function readPlainFile(bytes: Uint8Array, file: string, stated?: Encoding): PlainFile {
  refuseIfLarge(bytes, file);
  const unicode = sniffUnicode(bytes);
  const marked = unicode !== 'utf-8' || (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf);
  const guessed = !stated && !marked && decodeAs(bytes, unicode) === undefined;
  const encoding = stated ?? (guessed ? likelierEncoding(bytes) : unicode);
  const text = decodeAs(bytes, encoding);
  if (text === undefined) throw new InputError(`this file is not valid ${ENCODING_TITLES[encoding]}`, { file });
  if (looksBinary(text)) {
    const reason = stated ? `this file is not ${ENCODING_TITLES[stated]} text` : 'this is a binary file, not text';
    throw new InputError(reason, { file });
  }
  if (/^\s*WORDBLOCK\s*PUZZLE\s*\d[A-Z\s]*CHECK/.test(text))
    throw new InputError('this is a coded puzzle already', { file });
  return { text, encoding, guessed };
}
