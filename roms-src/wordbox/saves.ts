// Everything that WordBox keeps on its disk, in one file for each concern.

import * as v from 'valibot';
import { type DateTime, type Disk, type FileFormat, formatDateTime } from '../../emulator/index.ts';
import { FIRST_SOUNDS, SOUND_EVENTS, type SoundFiles } from './art/sounds.ts';
import { NEWEST_WORD_LIST } from './revisions.ts';
import {
  EVERY_TABLE,
  fileScores,
  type HighScore,
  type HighScores,
  TABLE_LENGTH,
  type Table,
  tableKey,
  tableOf,
  UNIQUE_PLAYER_COUNTS,
} from './rules/high-scores.ts';
import { type Match, MOST_SEATS, type Seat, seatUp, type Terms, TIME_LIMITS, UNLIMITED } from './rules/match.ts';
import {
  CUBE_STYLES,
  cubeSize,
  FIRST_PREFS,
  LEAST_SENSITIVITY,
  type Prefs,
  SELECT_METHODS,
  SELECT_REGIONS,
  VOLUMES,
  WIDEST_SPACING,
} from './rules/prefs.ts';
import { FIRST_ROSTER, GUEST, HANDS, LONGEST_NAME, MOST_PLAYERS, type Roster } from './rules/roster.ts';
import { SCORING_METHODS } from './rules/scoring.ts';

/** What the dialogs and the High Scores display open on. */
export interface Setup {
  readonly terms: Terms;
  /** The last game's players, in turn order. */
  readonly names: readonly string[];
  readonly table: Table;
}

export interface FinishedGame {
  readonly match: Match;
  /** The entries that it put into its high-score table. */
  readonly made: readonly HighScore[];
  /** With a challenge's results: the words of a practice attempt that has just ended. */
  readonly practice?: readonly string[];
}

/** The challenge that the player is in the middle of. It has nothing of the board, since every run reads it. */
export interface Bookmark {
  readonly id: string;
  /** Whose attempt it is. */
  readonly name: string;
}

/** How far an attempt at a challenge has got. */
export type Progress = Pick<Seat, 'words' | 'misspelt' | 'frames'> & Pick<Match, 'quarters'>;

/** Several times what the richest board holds. */
const MOST_WORDS = 20_000;

const whole = (least: number, most = 0x7fff_ffff) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const matching = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern));
const listOf = <Item extends v.GenericSchema>(item: Item, least: number, most: number) =>
  v.pipe(v.array(item), v.minLength(least), v.maxLength(most));
const areDistinct = (names: readonly string[]): boolean =>
  new Set(names.map((name) => name.toLowerCase())).size === names.length;

const name = matching(new RegExp(`^(?!\\s)\\P{Cc}{1,${LONGEST_NAME}}$`, 'u'));
const player = { name, hand: v.picklist(HANDS) };
const scoring = { scoring: v.picklist(SCORING_METHODS), unique: v.boolean() };
const terms = v.object({ minutes: v.picklist([UNLIMITED, ...TIME_LIMITS]), ...scoring });
const highScore = v.object({ score: whole(1), name, date: matching(/^\d{4}-(0[1-9]|1[0-2])-[0-3]\d$/) });

const seat = v.object({
  ...player,
  words: v.pipe(
    listOf(matching(/^[A-Z]{4,26}$/), 0, MOST_WORDS),
    v.check((words) => areDistinct(words)),
  ),
  misspelt: whole(0),
  frames: whole(0),
});

const match = v.object({
  board: matching(/^[A-Z]{25}$/),
  chosen: v.boolean(),
  terms,
  seats: listOf(seat, 1, MOST_SEATS),
  turn: whole(0, MOST_SEATS),
  begun: v.boolean(),
  quarters: whole(0, 3),
  quit: v.boolean(),
  wordList: v.optional(whole(1, NEWEST_WORD_LIST)),
});

function format<Value>(
  file: string,
  schema: v.GenericSchema<unknown, Value>,
  isSound?: (value: Value) => boolean,
): FileFormat<Value> {
  return {
    name: file,
    version: 1,
    parse(data) {
      const value = v.parse(schema, data, { abortEarly: true });
      if (isSound?.(value) === false) throw new Error(`${file} contradicts itself`);
      return value;
    },
  };
}

export const ROSTER = format<Roster>('roster.json', listOf(v.object(player), 1, MOST_PLAYERS), (roster) =>
  areDistinct(roster.map((known) => known.name)),
);

export const PREFS = format<Prefs>(
  'prefs.json',
  v.object({
    volume: v.picklist(VOLUMES),
    cubeStyle: v.picklist(CUBE_STYLES),
    spacing: whole(0, WIDEST_SPACING),
    method: v.picklist(SELECT_METHODS),
    sensitivity: whole(LEAST_SENSITIVITY),
    region: v.picklist(SELECT_REGIONS),
  }),
  (prefs) => prefs.sensitivity <= cubeSize(prefs.cubeStyle) / 2,
);

export const SOUNDS = format<SoundFiles>(
  'sounds.json',
  v.object(v.entriesFromList(SOUND_EVENTS, matching(/^[CZ]:\\\P{Cc}{1,255}$/u))),
);

export const SETUP = format<Setup>(
  'setup.json',
  v.object({
    terms,
    names: listOf(name, 1, MOST_SEATS),
    table: v.object({ minutes: v.picklist(TIME_LIMITS), ...scoring, players: v.picklist(UNIQUE_PLAYER_COUNTS) }),
  }),
);

export const HIGH_SCORES = format<HighScores>(
  'high-scores.json',
  v.pipe(
    v.custom((data) => !Array.isArray(data)),
    v.record(v.picklist(EVERY_TABLE.map(tableKey)), listOf(highScore, 0, TABLE_LENGTH)),
  ) as v.GenericSchema<unknown, HighScores>,
);

function bytesAtMost({ seats }: Match): number {
  return seats.reduce((bytes, { words }) => bytes + 512 + 32 * words.length, 512);
}

export const GAME: FileFormat<Match> = {
  ...format<Match>('game.json', match, (game) => seatUp(game) !== undefined && !game.quit),
  atMost: bytesAtMost,
};

export const LAST_GAME = format<FinishedGame>(
  'last-game.json',
  v.object({ match, made: listOf(highScore, 0, MOST_SEATS) }),
);

export const BOOKMARK = format<Bookmark>('bookmark.json', v.object({ id: matching(/^[a-z0-9]{1,40}$/i), name }));

/** The keys of the games that `playedGame` keeps, oldest first. */
export const PLAYED_ORDER: FileFormat<readonly string[]> = {
  ...format('played/order.json', v.array(matching(/^[a-z0-9]{1,8}$/))),
  atMost: (keys) => 64 + 16 * keys.length,
};

const played = v.object({ ...match.entries, seats: listOf(seat, 0, MOST_SEATS) });

/** A game of the player's own. It has no seats if it was abandoned. */
export function playedGame(key: string): FileFormat<Match> {
  return { ...format<Match>(`played/${key}`, played), atMost: bytesAtMost };
}

const progress = v.object({ ...v.pick(seat, ['words', 'misspelt', 'frames']).entries, quarters: whole(0, 3) });

/** Undefined if the text is not sound. */
export function readProgress(text: string): Progress | undefined {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), progress), text);
  return success ? output : undefined;
}

const FIRST_SETUP: Setup = {
  terms: { minutes: 3, scoring: 'Linear', unique: false },
  names: FIRST_ROSTER.map((known) => known.name),
  table: { minutes: 3, scoring: 'Linear', unique: false, players: 2 },
};

/** None is read yet. WordBox reads the last two, which hold boards, only when it is about to show them. */
export function keepSaves(disk: Disk) {
  const later = { later: true };
  return {
    roster: disk.keep(ROSTER, FIRST_ROSTER, later),
    prefs: disk.keep(PREFS, FIRST_PREFS, later),
    sounds: disk.keep(SOUNDS, FIRST_SOUNDS, later),
    setup: disk.keep(SETUP, FIRST_SETUP, later),
    highScores: disk.keep(HIGH_SCORES, {}, later),
    game: disk.keep(GAME, undefined, later),
    lastGame: disk.keep(LAST_GAME, undefined, later),
  };
}

export type Saves = ReturnType<typeof keepSaves>;

/** The names in the files that have been read. Guest is nobody's. */
export function namesIn({ roster, setup, highScores, game, lastGame }: Saves): string[] {
  const seats = [...(game.value?.seats ?? []), ...(lastGame.value?.match.seats ?? [])];
  const people = [...roster.value, ...Object.values(highScores.value).flat(), ...seats];
  return [...people.map((person) => person.name), ...setup.value.names].filter((known) => known !== GUEST);
}

/** Saves a game that has just ended as the last one, with any high scores that it has made. */
export function fileGame({ highScores, lastGame, setup }: Saves, match: Match, now: DateTime): FinishedGame {
  const [today = ''] = formatDateTime(now).split(' ');
  const { scores, made } = fileScores(highScores.value, match, today);
  const table = tableOf(match);
  if (made.length > 0) highScores.set(scores);
  if (table) setup.set({ ...setup.value, table });
  lastGame.set({ match, made });
  return { match, made };
}
