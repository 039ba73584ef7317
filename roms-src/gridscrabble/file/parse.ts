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
import type { Extras } from '../rules/chain.ts';
import {
  COLOURS,
  type Entrant,
  LONGEST_NAME,
  MOST_PLAYERS,
  MOST_REMIXES,
  type Play,
  type Strength,
} from '../rules/position.ts';

export const NEWEST_FORMAT = 2;
export const LARGEST_FILE = 256 * 1024;
export const TOO_LARGE = `a chain file is at most ${LARGEST_FILE / 1024} KB`;
const FIRST_KEYWORDS = ['gridscrabble', 'player', 'remixes', 'lexicon'];

/** Version 2 added `id`, which in version 1 may be a player's name. */
export function lineKeywords(format: number): readonly string[] {
  return format === 1 ? FIRST_KEYWORDS : [...FIRST_KEYWORDS, 'id'];
}

/** The newest versions that a reader knows. */
export interface Versions {
  readonly format: number;
  readonly lexicon: number;
}

export type Entry =
  | { readonly place: Place; readonly entrant: Entrant }
  | { readonly place: Place; readonly name: string; readonly play: Play | undefined };

export interface ChainLines extends Extras {
  readonly lexiconVersion: number;
  readonly limit: number | undefined;
  readonly entries: readonly Entry[];
}

type Length = Pick<ChainLines, 'limit' | 'each'>;

const keywordOf = (word: Word, format: number): string | undefined =>
  word.quoted ? undefined : lineKeywords(format).find((keyword) => keyword === word.text.toLowerCase());

const nameOf = (word: Word): string => collapseSpace(word.text.normalize('NFC'));

export class UnknownWordError extends InputError {
  /** The reason with a guess at the word, even if nothing is near it. */
  readonly withAnyGuess: string;

  constructor(kind: string, word: string, choices: readonly string[], place: Place) {
    super(unknownWord(kind, word, choices), place);
    this.withAnyGuess = unknownWord(kind, word, choices, { howeverFar: true });
  }
}

function oneOf<Choice extends string>(kind: string, word: Word, choices: readonly Choice[], place: Place): Choice {
  const choice = choices.find((each) => each === word.text.toLowerCase());
  if (choice === undefined) throw new UnknownWordError(kind, word.text, choices, place);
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

function readLength(rest: readonly Word[], format: number, earlier: Length | undefined, place: Place): Length {
  const isEach = format > 1 && rest.at(-1)?.text.toLowerCase() === 'each';
  const count = numberAfter('remixes', isEach ? rest.slice(0, -1) : rest, place);
  if (count > MOST_REMIXES) throw new InputError(`a chain has at most ${MOST_REMIXES} remixes`, place);
  const length: Length = isEach ? { limit: undefined, each: count } : { limit: count };
  if (!earlier || (earlier.limit === length.limit && earlier.each === length.each)) return length;
  const agreed = earlier.each ? `${earlier.each} remixes each` : `${earlier.limit} remixes`;
  throw new InputError(`an earlier line agreed on ${agreed}`, place);
}

function readId(rest: readonly Word[], earlier: string | undefined, place: Place): string {
  const text = rest.map((word) => word.text).join(' ');
  if (!/^[a-z0-9]{1,32}$/i.test(text))
    throw new InputError(`an id has 1 to 32 letters and digits, unlike ${quote(text)}`, place);
  const id = text.toLowerCase();
  if (id !== (earlier ?? id)) throw new InputError(`an earlier line gave the id ${earlier}`, place);
  return id;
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

/** It stops at the first entry that is past a limit. The referee is sure to refuse that one, if no earlier one. */
export function parseChain(text: string, file: string, newest: Versions): ChainLines {
  const entries: Entry[] = [];
  const names: string[] = [];
  let format: number | undefined;
  let id: string | undefined;
  let length: Length | undefined;
  let lexiconVersion: number | undefined;
  for (const [at, line] of text.split('\n').entries()) {
    const place = { file, line: at + 1 };
    const [first, ...rest] = splitWords(line, place).words;
    if (!first) continue;
    const keyword = keywordOf(first, format ?? 1);
    if (format === undefined) {
      if (keyword !== 'gridscrabble')
        throw new InputError('this is not a chain, which starts with "gridscrabble 1"', place);
      format = readVersion(keyword, rest, newest.format, place);
    } else if (keyword === 'gridscrabble') throw new InputError('a second chain starts here; a file holds one', place);
    else if (keyword === 'id') id = readId(rest, id, place);
    else if (keyword === 'lexicon') lexiconVersion = readLexicon(rest, newest.lexicon, lexiconVersion, place);
    else if (keyword === 'remixes') length = readLength(rest, format, length, place);
    else if (keyword === 'player') {
      const entrant = readEntrant(rest, place);
      names.push(entrant.name);
      entries.push({ place, entrant });
      if (names.length > MOST_PLAYERS || [...entrant.name].length > LONGEST_NAME) break;
    } else {
      entries.push({ place, name: readAuthor(first, names, format, place), play: readPlay(rest, place) });
      if (entries.length - names.length > MOST_REMIXES) break;
    }
  }
  if (format === undefined) throw new InputError('this file is empty, not a chain', { file });
  return { id, lexiconVersion: lexiconVersion ?? 1, limit: length?.limit, each: length?.each, entries };
}

function readAuthor(first: Word, names: readonly string[], format: number, place: Place): string {
  const written = nameOf(first).toLowerCase();
  const name = names.find((known) => known.toLowerCase() === written);
  if (name !== undefined) return name;
  const unquoted = names.find((known) => known.toLowerCase().startsWith(`${first.text.toLowerCase()} `));
  if (unquoted) throw new InputError(`a name with spaces goes in quotes: ${quote(unquoted)}`, place);
  throw new UnknownWordError('player or keyword', first.text, [...names, ...lineKeywords(format)], place);
}
