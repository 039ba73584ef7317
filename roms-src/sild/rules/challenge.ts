// A deal as a challenge. Its terms are as in "1 hard 8802", where the 1 names the way of dealing and scoring.

import { type ChallengeRules, dayNumber, InputError, plural } from '../../../emulator/index.ts';
import { WIDTH } from './board.ts';
import { type DealId, dealName, LAST_DEAL, makeDeal } from './deals.ts';
import { LEVELS, type Level, RECIPES } from './levels.ts';
import { positionsAfter, readMoves } from './notation.ts';
import { newlyPaid, PIECES, type Position, statusOf } from './position.ts';

const VERSION = '1';
const LONGEST_TERMS = 40;

export function termsOf({ level, deal }: DealId): string {
  return `${VERSION} ${level} ${deal}`;
}

export function dealIn(terms: string): DealId {
  const parts = terms.length <= LONGEST_TERMS && /^(\d+) +([a-z]+) +(\d+)$/.exec(terms.trim().toLowerCase());
  if (!parts) throw new InputError(`a Sild deal is written as in "${termsOf({ level: 'hard', deal: 8802 })}"`);
  if (parts[1] !== VERSION) throw new InputError('this deal is from a newer version of Sild');
  const [level, deal] = [LEVELS.find((one) => one === parts[2]), Number(parts[3])];
  if (!level) throw new InputError('the levels of Sild are easy, medium and hard');
  if (deal < 1 || deal > LAST_DEAL) throw new InputError(`deals go from 1 to ${LAST_DEAL}`);
  return { level, deal };
}

/** As in "won with 124". An attempt that ends while there are moves to make was given up. */
export function summaryOf(position: Position): string {
  return `${{ won: 'won', lost: 'lost', playing: 'gave up' }[statusOf(position)]} with ${position.score}`;
}

/** A square for each column, in the order of matching so as not to say which: gold in a combo, black if never. */
function sketchOf(start: Position, positions: readonly Position[]): string {
  const matched = positions.flatMap((position, at) => {
    const fresh = newlyPaid(positions[at - 1] ?? start, position);
    return fresh.map(() => (fresh.length > 1 ? '🟨' : '🟩'));
  });
  const herring = statusOf(positions.at(-1) ?? start) === 'won' ? ' 🐟' : '';
  return `${matched.join('')}${'⬛'.repeat(WIDTH - matched.length)} ${plural(positions.length, 'move')}${herring}`;
}

// The deal of the day. These three are released, and must never change.
/** From Thursday, which was day 0. The week starts easy on Monday, and is hard at the weekend. */
const DAILY_LEVELS: readonly Level[] = ['medium', 'medium', 'hard', 'hard', 'easy', 'easy', 'medium'];
const DAILY_DEALS = 99_999;
/** It has no factor in common with the number of deals, so no number comes round again for 273 years. */
const DAILY_STRIDE = 61_813;

const modulo = (number: number, by: number): number => ((number % by) + by) % by;

export const CHALLENGE_RULES: ChallengeRules = {
  check(terms) {
    const id = dealIn(terms);
    const note = `${RECIPES[id.level].colours.length} colours, ${PIECES} pieces, no clock`;
    return { terms: termsOf(id), title: dealName(id), note };
  },
  score(terms, text) {
    const [{ level, deal }, moves] = [dealIn(terms), readMoves(text)];
    const { start } = makeDeal(level, deal);
    const positions = positionsAfter(start, moves);
    const end = positions.at(-1) ?? start;
    return { points: end.score, summary: summaryOf(end), sketch: sketchOf(start, positions) };
  },
  ofDay(day) {
    const number = dayNumber(day);
    const level = DAILY_LEVELS[modulo(number, DAILY_LEVELS.length)] ?? 'easy';
    return termsOf({ level, deal: 1 + modulo(number * DAILY_STRIDE, DAILY_DEALS) });
  },
  ofShare({ level: given, deal = '', ...more }, files) {
    const level = LEVELS.find((one) => one === given);
    const isShare = level && /^[1-9]\d{0,4}$/.test(deal) && Object.keys(more).length + files.size === 0;
    return isShare ? termsOf({ level, deal: Number(deal) }) : undefined;
  },
};
