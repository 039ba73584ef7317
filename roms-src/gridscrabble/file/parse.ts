// Reads the lines of a chain file. Whether they keep the rules is for the referee.

import {
  collapseSpace,
  InputError,
  type Place,
  quote,
  splitWords,
  stripAccents,
  unknownWord,
  type Word,
} from '../../../emulator/index.ts';
import { DIRECTIONS } from '../rules/board.ts';
import { COLOURS, type Entrant, MOST_REMIXES, type Play, type Strength } from '../rules/position.ts';

export const FORMAT_VERSION = 1;
export const LARGEST_FILE = 256 * 1024;
export const TOO_LARGE = `a chain file is at most ${LARGEST_FILE / 1024} KB`;
export const LINE_KEYWORDS: readonly string[] = ['gridscrabble', 'player', 'remixes', 'lexicon'];

export type Entry =
  | { readonly place: Place; readonly entrant: Entrant }
  | { readonly place: Place; readonly name: string; readonly play: Play | undefined };

export interface ChainLines {
  readonly lexiconVersion: number;
  readonly limit: number | undefined;
  readonly entries: readonly Entry[];
}

const keywordOf = (word: Word | undefined): string | undefined =>
  word && !word.quoted ? LINE_KEYWORDS.find((keyword) => keyword === word.text.toLowerCase()) : undefined;

const nameOf = (word: Word): string => collapseSpace(word.text.normalize('NFC'));

function oneOf<Choice extends string>(kind: string, word: Word, choices: readonly Choice[], place: Place): Choice {
  const choice = choices.find((each) => each === word.text.toLowerCase());
  if (choice === undefined) throw new InputError(unknownWord(kind, word.text, choices), place);
  return choice;
}

function numberAfter(keyword: string, rest: readonly Word[], place: Place): number {
  const text = rest.map((word) => word.text).join(' ');
  if (/^\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InputError(`"${keyword}" needs a whole number from 1 up, not ${quote(text)}`, place);
}

function readVersion(keyword: string, rest: readonly Word[], known: number, place: Place): number {
  const version = numberAfter(keyword, rest, place);
  if (version <= known) return version;
  throw new InputError(`"${keyword} ${version}" needs a newer Inkey; this one reads version ${known}`, place);
}

function readLexicon(rest: readonly Word[], newest: number, earlier: number | undefined, place: Place): number {
  const version = readVersion('lexicon', rest, newest, place);
  if (version !== (earlier ?? version)) throw new InputError(`an earlier line agreed on lexicon ${earlier}`, place);
  return version;
}

function readLimit(rest: readonly Word[], earlier: number | undefined, place: Place): number {
  const limit = numberAfter('remixes', rest, place);
  if (limit > MOST_REMIXES) throw new InputError(`a chain has at most ${MOST_REMIXES} remixes`, place);
  if (limit !== (earlier ?? limit)) throw new InputError(`an earlier line agreed on ${earlier} remixes`, place);
  return limit;
}

function readEntrant([name, colour, computer, ...rest]: readonly Word[], place: Place): Entrant {
  const isColour = (word: Word): boolean => COLOURS.some((each) => each === word.text.toLowerCase());
  if (!name || !colour || (!isColour(colour) && computer && [computer, ...rest].some(isColour))) {
    throw new InputError('a player is written like: player Fox red (a name with spaces goes in quotes)', place);
  }
  const entrant = { name: nameOf(name), colour: oneOf('colour', colour, COLOURS, place) };
  if (!computer) return entrant;
  const strength = numberAfter(oneOf('word', computer, ['computer'], place), rest, place);
  if (strength > 3) throw new InputError(`a computer's strength is 1, 2 or 3, not ${strength}`, place);
  return { ...entrant, computer: strength as Strength };
}

function readPlay([square, direction, letters, extra]: readonly Word[], place: Place): Play | undefined {
  if (square && !direction && !/\d/.test(square.text)) {
    oneOf('remix', square, ['skip'], place);
    return undefined;
  }
  if (!square || !direction || !letters || extra) {
    const forms = 'Fox E8 across GRID, or: Fox skip';
    throw new InputError(`a remix is written like: ${forms} (a name with spaces goes in quotes)`, place);
  }
  const name = square.text.toUpperCase();
  if (!/^[A-Z]\d{1,3}$/.test(name)) throw new InputError(`${quote(square.text)} is not a square like E8`, place);
  const word = stripAccents(letters.text).toUpperCase();
  if (!/^[A-Z]+$/.test(word)) throw new InputError(`${quote(letters.text)} is not all letters from A to Z`, place);
  return {
    column: name.charCodeAt(0) - 65,
    row: Number(name.slice(1)) - 1,
    direction: oneOf('direction', direction, DIRECTIONS, place),
    word,
  };
}

export function parseChain(text: string, file: string, newestLexicon: number): ChainLines {
  const entries: Entry[] = [];
  const names: string[] = [];
  let limit: number | undefined;
  let lexiconVersion: number | undefined;
  let begun = false;
  for (const [at, line] of text.split('\n').entries()) {
    const place = { file, line: at + 1 };
    const [first, ...rest] = splitWords(line, place).words;
    if (!first) continue;
    const keyword = keywordOf(first);
    if (begun === (keyword === 'gridscrabble')) {
      const notAChain = `this is not a chain, which starts with "gridscrabble ${FORMAT_VERSION}"`;
      throw new InputError(begun ? 'a second chain starts here; a file holds one' : notAChain, place);
    }
    begun = true;
    if (keyword === 'gridscrabble') readVersion(keyword, rest, FORMAT_VERSION, place);
    else if (keyword === 'lexicon') lexiconVersion = readLexicon(rest, newestLexicon, lexiconVersion, place);
    else if (keyword === 'remixes') limit = readLimit(rest, limit, place);
    else if (keyword === 'player') {
      const entrant = readEntrant(rest, place);
      names.push(entrant.name);
      entries.push({ place, entrant });
    } else {
      const name = names.find((known) => known.toLowerCase() === nameOf(first).toLowerCase());
      if (name === undefined) throw new InputError(strangerMessage(first, names), place);
      entries.push({ place, name, play: readPlay(rest, place) });
    }
  }
  if (!begun) throw new InputError('this file is empty, not a chain', { file });
  return { lexiconVersion: lexiconVersion ?? 1, limit, entries };
}

function strangerMessage(first: Word, names: readonly string[]): string {
  const unquoted = names.find((name) => name.toLowerCase().startsWith(`${first.text.toLowerCase()} `));
  if (unquoted) return `a name with spaces goes in quotes: ${quote(unquoted)}`;
  return unknownWord('player or keyword', first.text, [...names, ...LINE_KEYWORDS]);
}
