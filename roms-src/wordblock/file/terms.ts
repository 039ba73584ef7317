// A puzzle as the terms of a challenge. One that ships goes by its name, and any other as its cipher and a title:
//
//   v1 Puzzle 7
//   v1 code KTRBMWDFHSLLCPG... My Puzzle
//   v2 code KTRBMWDFHSLLCPG... My Puzzle
//
// Version 1 has the cipher of a puzzle file. Version 2 is for a text that is not all ASCII: its cipher has one byte
// for each character, where UTF-8 would take two or three and make the link too long.

import { collapseSpace, InputError, type Share } from '../../../emulator/index.ts';
import { fromMacBytes, toMacBytes } from '../rules/plain-text.ts';
import { resultToSend } from '../rules/result.ts';
import { cipherOf, decodePuzzle, encodePuzzle, framePuzzle, LARGEST_FILE, puzzleId, textOfCipher } from './code.ts';
import { SHIPPED_PUZZLES } from './puzzles.ts';

export const EXTENSION = '.puzzle';
export const LONGEST_NAME = 31;

export interface Puzzle {
  /** That of its file, or the title that came with its link. */
  readonly name: string;
  readonly text: string;
  /** Scores, saved games and challenges know it by this, whatever it is called. */
  readonly id: string;
}

export function puzzleOf(name: string, text: string): Puzzle {
  return { name, text, id: puzzleId(text) };
}

function shippedAs(id: string): string | undefined {
  return SHIPPED_PUZZLES.find((puzzle) => puzzle.id === id)?.name;
}

/** A name as one short line of visible characters, without the extension of a puzzle file. */
function tidyName(name: string): string {
  const visible = collapseSpace(name.slice(0, 300).replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, ' '));
  const short = [...visible.replace(/(\.puzzle|\.txt)+$/i, '')].slice(0, LONGEST_NAME).join('');
  return short.trim() || 'Puzzle';
}

/** What a host calls a puzzle. The quotes keep a stranger's title from passing for one that ships. */
export function titleOf({ id, name }: Pick<Puzzle, 'id' | 'name'>): string {
  return shippedAs(id) ?? `The puzzle “${tidyName(name)}”`;
}

export function termsOf({ id, name, text }: Puzzle): string {
  const shipped = shippedAs(id);
  if (shipped) return `v1 ${shipped}`;
  return `${/^[ -~\n]*$/.test(text) ? 'v1' : 'v2'} code ${cipherOf(text, toMacBytes)} ${tidyName(name)}`;
}

/** A puzzle that ships may be given by its id too. */
export function puzzleInTerms(terms: string): Puzzle {
  if (terms.length > LARGEST_FILE) throw new InputError('this is far too long for a puzzle');
  const [, version, rest = ''] = /^v(\d+) (.*)$/s.exec(terms) ?? [];
  if (version === undefined) throw new InputError('this is not a WORDBLOCK puzzle');
  if (version !== '1' && version !== '2') throw new InputError('this puzzle needs a newer version of WORDBLOCK');
  const [, cipher, name = ''] = /^code (\S+) ?(.*)$/s.exec(rest) ?? [];
  if (cipher !== undefined) {
    const text = version === '1' ? decodePuzzle(framePuzzle(cipher)) : textOfCipher(cipher, fromMacBytes);
    return puzzleOf(tidyName(name), text);
  }
  const shipped = SHIPPED_PUZZLES.find(({ name, id }) => rest.toLowerCase() === name.toLowerCase() || rest === id);
  if (!shipped) throw new InputError('this version of WORDBLOCK has no such puzzle');
  return puzzleOf(shipped.name, decodePuzzle(shipped.code));
}

/** A challenge that nobody else has played yet. `moves` are the player's result, if they have one. */
export function shareOf(puzzle: Puzzle, moves?: string): Share {
  const result = moves && resultToSend(puzzle.text, moves);
  return { label: titleOf(puzzle), options: {}, challenge: { terms: termsOf(puzzle), results: [], moves: result } };
}

/** Adds the puzzle as a file to save, unless it ships. A title may be a stranger's, so the file is named by the id. */
export function withFile(share: Share, { id, text }: Puzzle): Share {
  return shippedAs(id) ? share : { ...share, files: { [`WORDBLOCK ${id}${EXTENSION}`]: encodePuzzle(text) } };
}
