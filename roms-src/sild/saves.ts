// What Sild keeps on its disk: the chosen level, the records, the game in progress, and the moves of first attempts.
// Challenges are in a ChallengeBook.

import * as v from 'valibot';
import type { FileFormat } from '../../emulator/index.ts';
import { HEIGHT, WIDTH } from './rules/board.ts';
import { type DealId, LAST_DEAL } from './rules/deals.ts';
import { LEVELS, type Level } from './rules/levels.ts';
import { LONGEST_MOVES, readMoves, writeMoves } from './rules/notation.ts';
import { COLOURS, SHAPES } from './rules/pieces.ts';
import { type Move, PIECES, type Position, SLOTS, statusOf } from './rules/position.ts';
import { BEST_KEPT, type Records } from './rules/records.ts';

export interface SavedGame extends DealId {
  /** Whether this deal was new to the player, so that its score may count. */
  readonly first: boolean;
  readonly position: Position;
}

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const board = (fewest: number): v.GenericSchema<string[]> =>
  v.pipe(
    v.array(v.pipe(v.string(), v.regex(new RegExp(`^[${COLOURS.join('')}]{${fewest},${HEIGHT}}$`)))),
    v.length(WIDTH),
  );

const level = v.picklist(LEVELS);
const deal = whole(1, LAST_DEAL);
const score = whole(-PIECES, 999);
const piece = v.object({ shape: v.picklist(SHAPES), colour: v.picklist(COLOURS) });

const position = v.pipe(
  v.object({
    pattern: board(HEIGHT),
    columns: board(0),
    box: v.pipe(v.array(v.nullable(piece)), v.length(SLOTS)),
    supply: v.pipe(v.array(piece), v.maxLength(PIECES - SLOTS)),
    paid: v.pipe(v.array(whole(0, WIDTH - 1)), v.maxLength(WIDTH)),
    score,
  }),
  v.check((saved) => statusOf(saved) === 'playing'),
);

const levelRecord = v.object({
  tried: v.array(deal),
  best: v.pipe(v.array(v.object({ score, deal })), v.maxLength(BEST_KEPT)),
});

const QUICKLY = { abortEarly: true };

export const SETTINGS_FILE: FileFormat<{ level: Level }> = {
  name: 'sild-settings',
  version: 1,
  parse: v.parser(v.object({ level }), QUICKLY),
};

export const GAME_FILE: FileFormat<SavedGame> = {
  name: 'sild-game',
  version: 1,
  parse: v.parser(v.object({ level, deal, first: v.boolean(), position }), QUICKLY),
  atMost: () => 4096,
};

export const RECORDS_FILE: FileFormat<Records> = {
  name: 'sild-scores',
  version: 1,
  parse: v.parser(v.object({ easy: levelRecord, medium: levelRecord, hard: levelRecord }), QUICKLY),
};

/** The id of the challenge that the player is in the middle of. The file is absent at any other time. */
export const BOOKMARK_FILE: FileFormat<{ id: string }> = {
  name: 'sild-bookmark',
  version: 1,
  parse: v.parser(v.object({ id: v.pipe(v.string(), v.regex(/^[a-z0-9]{1,40}$/i)) }), QUICKLY),
};

/** How many first attempts are kept on each level. */
export const FIRSTS_KEPT = 100;

export interface FirstAttempt {
  readonly deal: number;
  readonly moves: readonly Move[];
}

const FIRST_ATTEMPT: Omit<FileFormat<FirstAttempt>, 'name'> = {
  version: 1,
  parse: v.parser(v.object({ deal, moves: v.pipe(v.string(), v.transform(readMoves)) }), QUICKLY),
  serialize: (attempt) => ({ deal: attempt.deal, moves: writeMoves(attempt.moves) }),
  atMost: () => 64 + LONGEST_MOVES,
};

/**
 * The file for the first attempt at a deal, unless that deal is untried or was tried too long ago. Any deal may have
 * been sent to a friend, so the moves are kept for when the link comes back. Each has a file to itself, so that a
 * replay carries no other. The files are numbered in the order of trying, and the oldest is used again.
 */
export function firstAttemptFile(records: Records, id: DealId): FileFormat<FirstAttempt> | undefined {
  const { tried } = records[id.level];
  const turn = tried.lastIndexOf(id.deal);
  if (turn < 0 || turn < tried.length - FIRSTS_KEPT) return undefined;
  return { name: `sild-firsts/${id.level}-${turn % FIRSTS_KEPT}`, ...FIRST_ATTEMPT };
}

export function isSildFile(name: string): boolean {
  return [SETTINGS_FILE, GAME_FILE, RECORDS_FILE].some((file) => file.name === name);
}
