// The files that WORDBLOCK keeps in the System Folder. None of them holds a text uncoded.
// A replay link carries every file that its run read, so whatever tells of a puzzle's text is in a file of its own.

import * as v from 'valibot';
import type { FileFormat } from '../../emulator/index.ts';
import { SYSTEM_FOLDER } from '../../emulator/mac/index.ts';
import { decodePuzzle } from './file/code.ts';
import type { Puzzle } from './file/terms.ts';
import { type Attempt, blocksOf, letterOf, type Status } from './rules/attempt.ts';
import { replay } from './rules/moves.ts';
import { outcomeOf } from './rules/result.ts';

export const CHALLENGE_FOLDER = `${SYSTEM_FOLDER}/WORDBLOCK Challenges`;

const ID = v.pipe(v.string(), v.regex(/^[A-Z]{8}$/));
const NAME = v.pipe(v.string(), v.maxLength(300));

function whole(least: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(1_000_000));
}

/** A first attempt that is still `playing` was given up. */
export interface Result {
  readonly score: number;
  readonly status: Status;
}

/** By the puzzle's id. */
export type Results = Readonly<Record<string, Result>>;

export const SCORES: FileFormat<Results> = {
  name: `${SYSTEM_FOLDER}/WORDBLOCK Scores`,
  version: 1,
  parse: v.parser(
    v.record(ID, v.object({ score: whole(-1_000_000), status: v.picklist(['playing', 'solved', 'failed']) })),
  ),
};

/** The player's own puzzle that is under way. It is whole, since its file may go. */
interface Bookmark {
  readonly name: string;
  readonly code: string;
  /** The player has not quit, so the Mac starts up in this puzzle. */
  readonly open: boolean;
}

export const BOOKMARK: FileFormat<Bookmark> = {
  name: `${SYSTEM_FOLDER}/WORDBLOCK Bookmark`,
  version: 1,
  parse(data) {
    const bookmark = v.parse(v.object({ name: NAME, code: v.string(), open: v.boolean() }), data);
    decodePuzzle(bookmark.code);
    return bookmark;
  },
};

/** What can be known of puzzles without reading them. */
export interface Index {
  /** The puzzle that the bookmark holds. */
  readonly left?: Pick<Puzzle, 'id' | 'name'>;
  /** The challenge that the player has gone on to since. */
  readonly challenge?: string;
  /** The player has not quit, so the Mac starts up in one of those two. */
  readonly open: boolean;
  /** The puzzles that the player wrote. */
  readonly written: readonly string[];
}

export const INDEX: FileFormat<Index> = {
  name: `${SYSTEM_FOLDER}/WORDBLOCK Index`,
  version: 1,
  parse: v.parser(
    v.object({
      left: v.optional(v.object({ id: ID, name: NAME })),
      challenge: v.optional(ID),
      open: v.boolean(),
      written: v.array(ID),
    }),
  ),
};

export interface Pointing {
  readonly cursor: number;
  readonly selected?: string | undefined;
}

export interface Position extends Omit<Attempt, 'text'>, Pointing {
  /** How it came about. A game that the first release began has none. */
  readonly moves?: string;
}

const POSITION = v.object({
  shut: v.array(whole(0)),
  bought: v.pipe(v.string(), v.regex(/^[A-Z]{0,26}$/)),
  score: whole(0),
  sequence: v.optional(v.object({ next: whole(0), length: whole(1) })),
  cursor: whole(0),
  selected: v.optional(v.pipe(v.string(), v.regex(/^[A-Z]$/))),
  moves: v.optional(v.string()),
});

export const gameFile = (id: string): string => `${SYSTEM_FOLDER}/WORDBLOCK Games/${id}`;

function leadsTo(text: string, moves: string, { shut, bought, score }: Position): boolean {
  const { attempt } = replay(text, moves);
  return String(attempt.shut) === String(shut) && attempt.bought === bought && attempt.score === score;
}

/** The attempt at one puzzle that is under way. */
export function gameFormat({ id, text }: Puzzle): FileFormat<Position> {
  function parse(data: unknown): Position {
    const position = v.parse(POSITION, data);
    const { shut, bought, cursor, sequence, selected = '?', moves } = position;
    const possible = blocksOf(text).filter(
      (at) => shut.includes(at) && !bought.includes(letterOf(text.charAt(at)) ?? ''),
    );
    const onBlocks = shut.includes(cursor) && shut.includes(sequence?.next ?? cursor);
    const isReached = moves === undefined || leadsTo(text, moves, position);
    if (String(possible) === String(shut) && onBlocks && !bought.includes(selected) && isReached) return position;
    throw new Error('This position cannot arise in this puzzle');
  }
  return {
    name: gameFile(id),
    version: 1,
    parse,
    atMost: ({ shut, moves = '' }) => 512 + 8 * shut.length + moves.length,
  };
}

/** The moves of the first attempt at one puzzle, once it has ended. They are the result if it is ever a challenge. */
export function firstMovesFormat({ id, text }: Puzzle): FileFormat<string> {
  function parse(data: unknown): string {
    const moves = v.parse(v.string(), data);
    outcomeOf(text, moves);
    return moves;
  }
  return { name: `${gameFile(id)} moves`, version: 1, parse };
}
