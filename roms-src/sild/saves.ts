// What Sild keeps on its disk: the chosen level, the records, and the game in progress.

import * as v from 'valibot';
import type { FileFormat } from '../../emulator/index.ts';
import { HEIGHT, WIDTH } from './rules/board.ts';
import { LAST_DEAL } from './rules/deals.ts';
import { LEVELS, type Level } from './rules/levels.ts';
import { COLOURS, SHAPES } from './rules/pieces.ts';
import { PIECES, type Position, SLOTS, statusOf } from './rules/position.ts';
import { BEST_KEPT, type Records } from './rules/records.ts';

export interface Attempt {
  readonly level: Level;
  readonly deal: number;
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

export const GAME_FILE: FileFormat<Attempt> = {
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

export function isSildFile(name: string): boolean {
  return [SETTINGS_FILE, GAME_FILE, RECORDS_FILE].some((file) => file.name === name);
}
