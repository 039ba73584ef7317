// Everybody's results side by side: a row for each word, and a column for each player.

import { type OpenChallenge, ordinal, type Standing } from '../../../../emulator/index.ts';
import { inverse, type Zx81 } from '../../../../emulator/zx81/index.ts';
import { readTerms, readTicks } from '../../rules/challenge.ts';
import { pointsFor, TIMER_START, WORD_LENGTH, WORDS_EACH } from '../../rules/turns.ts';
import { unscramble } from '../../rules/words.ts';
import { centre, WIDTH } from '../printing.ts';
import { nameOf, showHeading } from './cards.ts';

const RIVALS_A_PAGE = 3;
const FIRST_ROW = 6;
const TOTAL_ROW = FIRST_ROW + WORDS_EACH + 1;
const FIRST_COLUMN = WORD_LENGTH + 3;

/** What there is to say of an attempt that has just ended. */
export interface News {
  readonly isNewBest?: boolean;
  readonly practiceScore?: number;
}

/** The player is on every page, beside the others in order of merit. */
export function pagesOf(standings: readonly Standing[]): Standing[][] {
  const mine = standings.filter(({ isMine }) => isMine);
  const rivals = standings.filter(({ isMine }) => !isMine);
  const pages = Math.max(1, Math.ceil(rivals.length / RIVALS_A_PAGE));
  return Array.from({ length: pages }, (_, at) => [
    ...mine,
    ...rivals.slice(at * RIVALS_A_PAGE, (at + 1) * RIVALS_A_PAGE),
  ]);
}

function verdictOn({ standings, toBeat }: OpenChallenge): string {
  const mine = standings.find(({ isMine }) => isMine);
  if (!mine || !toBeat) return 'CAN A FRIEND DO BETTER?';
  const [lead, rival] = [mine.points - toBeat.points, nameOf(toBeat.name)];
  const winners = standings.filter(({ place }) => place === 1).length;
  if (lead === 0) return winners > 2 ? `A ${winners}-WAY DEAD HEAT` : `A DEAD HEAT WITH ${rival}`;
  return lead > 0 ? `YOU BEAT ${rival} BY ${lead}` : `${rival} BEATS YOU BY ${-lead}`;
}

/** A bar that fills `cells` for a word found at once. */
function barFor(points: number, cells: number): string {
  const halves = Math.ceil((2 * cells * points) / TIMER_START);
  return '▄'.repeat(halves >> 1) + '▖'.repeat(halves % 2);
}

/** The best time for each word, of everybody's, is white on black. */
export function showStandings(zx: Zx81, challenge: OpenChallenge, page: readonly Standing[], news: News): void {
  const { standings, terms } = challenge;
  const set = readTerms(terms);
  const pointsOf = ({ moves }: Standing): number[] => readTicks(moves, set).map((ticks) => pointsFor([ticks]));
  const everybody = standings.map(pointsOf);
  const hasRivals = standings.length > 1;
  const width = Math.floor((WIDTH - FIRST_COLUMN) / page.length);
  const gap = page.length > RIVALS_A_PAGE ? '' : ' ';

  const { isNewBest, practiceScore } = news;
  showHeading(zx, challenge, isNewBest ? 'NEW BEST SCORE' : undefined);
  centre(zx, 2, practiceScore === undefined ? verdictOn(challenge) : `PRACTICE: ${practiceScore}, NOT COUNTED`);
  set.scrambles.forEach((scramble, word) => {
    zx.printAt(FIRST_ROW + word, 1, unscramble(scramble));
  });
  zx.printAt(TOTAL_ROW - 1, 1, '-'.repeat(WIDTH - 2));
  zx.printAt(TOTAL_ROW, 1, 'TOTAL');
  page.forEach((standing, at) => {
    const column = FIRST_COLUMN + at * width;
    const name = nameOf(standing.name);
    if (hasRivals) zx.printAt(FIRST_ROW - 2, column, ordinal(standing.place));
    zx.printAt(FIRST_ROW - 1, column, name.replaceAll(' ', gap).slice(0, width - 1));
    pointsOf(standing).forEach((points, word) => {
      const isBest = hasRivals && points > 0 && everybody.every((other) => (other[word] ?? 0) <= points);
      const figure = `${points || '-'}`.padStart(2);
      const bar = barFor(points, width - 3 - gap.length);
      zx.printAt(FIRST_ROW + word, column, isBest ? inverse(figure) : figure, gap, bar);
    });
    zx.printAt(TOTAL_ROW, column, standing.points);
  });
}
