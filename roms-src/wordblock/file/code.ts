// The puzzle file: a version line, the text in cipher groups, and a check value.
//
//   WORDBLOCK PUZZLE 1
//   KTRBM WDFHS LLCPG ...
//   CHECK MBTTGRCH
//
// White space means nothing anywhere in it. Every version keeps this frame and this check, so that a
// newer puzzle can be told from an altered one. The cipher only discourages peeking.

import {
  avalanche,
  CheckError,
  decodeAs,
  decodeText,
  encodeText,
  hashOfText,
  InputError,
  type Place,
  tidyText,
} from '../../../emulator/index.ts';
import { noSuchCharacter, refusalOf, tidyPuzzleText } from '../rules/plain-text.ts';

const VERSION = '1';
/** Sixteen digits with no vowel among them, so that the code spells nothing. */
const DIGITS = 'BCDFGHJKLMNPRSTW';
const HEADING = 'WORDBLOCKPUZZLE';
const FRAME = /^WORDBLOCKPUZZLE(\d+)([A-Z]*)CHECK([A-Z]{8})$/;
const SALT_BYTES = 4;
const LONGEST_HEAD = 200;

/** No puzzle, and no text for one, comes near this, however it is spaced or encoded. */
export const LARGEST_FILE = 64 * 1024;

function spell(bytes: Iterable<number>): string {
  return [...bytes].map((byte) => DIGITS.charAt(byte >> 4) + DIGITS.charAt(byte & 15)).join('');
}

function unspell(digits: string): Uint8Array {
  const pairs = digits.match(/../g) ?? [];
  return Uint8Array.from(pairs, (pair) => DIGITS.indexOf(pair.charAt(0)) * 16 + DIGITS.indexOf(pair.charAt(1)));
}

/** Every step of the hash is reversible, so no change to one character can leave this the same. */
function signature(text: string): string {
  const hash = avalanche(hashOfText(text));
  return spell([24, 16, 8, 0].map((shift) => (hash >>> shift) & 255));
}

/** Its own inverse. */
function scramble(bytes: Uint8Array, salt: string): Uint8Array {
  const key = hashOfText(salt);
  return bytes.map((byte, at) => byte ^ avalanche(key + Math.imul(at, 0x9e3779b9)));
}

/** The cipher of a text that is tidy and sound. A file's has the text in UTF-8. */
export function cipherOf(text: string, encode: (text: string) => Uint8Array = encodeText): string {
  const salt = signature(text);
  return salt + spell(scramble(encode(text), salt));
}

/** A whole puzzle file around its cipher. */
export function framePuzzle(cipher: string, version = VERSION): string {
  const lines = (cipher.match(/.{1,40}/g) ?? []).map((line) => line.replace(/.{5}(?=.)/g, '$& '));
  return [`WORDBLOCK PUZZLE ${version}`, ...lines, `CHECK ${signature(version + cipher)}`, ''].join('\n');
}

/** The error for a character that the Mac lacks, with the line of the text that it is on. */
export function lacking(character: string, plain: string, file: string): InputError {
  const lines = tidyText(plain).normalize('NFC').split('\n');
  const line = lines.findIndex((each) => each.includes(character)) + 1;
  return new InputError(noSuchCharacter(character), line > 0 ? { file, line } : { file });
}

/** Codes a text, or refuses it with the reason. The same text always gives the same file. */
export function encodePuzzle(plain: string, file = 'the text'): string {
  const text = tidyPuzzleText(plain);
  const refusal = refusalOf(text);
  if (refusal?.character !== undefined) throw lacking(refusal.character, plain, file);
  if (refusal) throw new InputError(refusal.reason, { file });
  return framePuzzle(cipherOf(text));
}

/** What a puzzle is known by, whatever its file is called. */
export function puzzleId(text: string): string {
  return signature(text);
}

/** In a sound puzzle, this is its id. */
export function saltOf(cipher: string): string {
  return cipher.slice(0, 2 * SALT_BYTES);
}

/**
 * The id at the head of a puzzle file, unchecked. It asks for one byte after another, and stops at the end of the id
 * or at the first byte that no puzzle has there, so that it learns nothing of any text.
 */
export function idAtHead(byteAt: (offset: number) => number | undefined): string | undefined {
  const heading = HEADING + VERSION;
  let head = '';
  for (let at = 0; at < LONGEST_HEAD && head.length < heading.length + 2 * SALT_BYTES; at++) {
    const byte = byteAt(at);
    if (byte === undefined) return undefined;
    // White space, no-break spaces, byte order marks and the zeros of UTF-16 are passed over.
    if (byte <= 0x20 || [0xc2, 0xa0, 0xef, 0xbb, 0xbf, 0xfe, 0xff].includes(byte)) continue;
    const character = String.fromCharCode(byte);
    if (!(heading[head.length] ?? DIGITS).includes(character)) return undefined;
    head += character;
  }
  return head.length === heading.length + 2 * SALT_BYTES ? head.slice(heading.length) : undefined;
}

function looksCoded(contents: string): boolean {
  const packed = tidyText(contents).replace(/\s/g, '');
  return packed.includes(HEADING) || /[B-W]{10}CHECK[B-W]{8}$/.test(packed);
}

function altered(place: Place): CheckError {
  return new CheckError('this puzzle has been altered or cut short', place);
}

/** Undoes `cipherOf`. */
export function textOfCipher(
  cipher: string,
  decode: (bytes: Uint8Array) => string | undefined,
  file = 'the puzzle',
): string {
  const salt = saltOf(cipher);
  const text = decode(scramble(unspell(cipher.slice(salt.length)), salt));
  if (text === undefined || signature(text) !== salt) throw altered({ file });
  if (text !== tidyPuzzleText(text) || refusalOf(text)) throw altered({ file });
  return text;
}

/** The text of a puzzle. An altered one is a CheckError; any other trouble is an InputError. */
export function decodePuzzle(contents: string, file = 'the puzzle'): string {
  if (!looksCoded(contents)) throw new InputError('this is not a WORDBLOCK puzzle', { file });
  const [, version, cipher = '', check] = FRAME.exec(tidyText(contents).replace(/\s/g, '')) ?? [];
  if (version === undefined || check !== signature(version + cipher)) throw altered({ file });
  if (version !== VERSION) throw new InputError('this puzzle needs a newer version of WORDBLOCK', { file });
  return textOfCipher(cipher, (bytes) => decodeAs(bytes, 'utf-8'), file);
}

export function refuseIfLarge(bytes: Uint8Array, file: string): void {
  if (bytes.length <= LARGEST_FILE) return;
  throw new InputError(`this file is over ${LARGEST_FILE / 1024} KB, far too long for a puzzle`, { file });
}

/** The puzzle in a letter, without the words around it, the `>` of a reply or the escapes of quoted-printable. */
function outOfMail(contents: string): string {
  const packed = contents.replace(/=(?:\n|20|09|0D|0A|C2=A0|A0)/g, '').replace(/[>\s]/g, '');
  return /WORDBLOCKPUZZLE\d+[B-DF-W]*CHECK[A-Z]{8}/.exec(packed)?.[0] ?? packed;
}

/** Unless it is `bare`, the file may be a letter with the puzzle in it. */
export function readPuzzleFile(bytes: Uint8Array, file: string, { bare = false } = {}): string {
  refuseIfLarge(bytes, file);
  const contents = decodeText(bytes, file);
  return decodePuzzle(bare ? contents : outOfMail(contents), file);
}
