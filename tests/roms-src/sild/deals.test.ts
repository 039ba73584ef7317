import { describe, expect, it } from 'vitest';
import { digestOfText } from '../../../emulator/core/hash.ts';
import { matchingColumns } from '../../../roms-src/sild/rules/board.ts';
import { makeDeal, solutionOf } from '../../../roms-src/sild/rules/deals.ts';
import { playGreedily } from '../../../roms-src/sild/rules/greedy.ts';
import { FAMILIES } from '../../../roms-src/sild/rules/pieces.ts';
import { piecesLeft, play, statusOf } from '../../../roms-src/sild/rules/position.ts';

const { single, pair, three, corner, square, tee, plus } = FAMILIES;
const LEVELS = {
  easy: { colours: 'GP', shapes: [single, pair], digest: '2846e2c6' },
  medium: { colours: 'GLP', shapes: [single, pair, three, corner], digest: '8f553b7e' },
  hard: { colours: 'CGLP', shapes: [single, pair, three, corner, square, tee, plus], digest: 'd3c0eff5' },
};
// From deal 1 to deal 99901.
const dealsOf = (level) => Array.from({ length: 1000 }, (_, at) => makeDeal(level, 1 + at * 100));
const DEALS = Object.fromEntries(Object.keys(LEVELS).map((level) => [level, dealsOf(level)]));
const distinct = (items) => [...new Set(items)].sort();

describe.each(Object.entries(LEVELS))('1,000 %s deals', (level, { colours, shapes, digest }) => {
  const starts = DEALS[level].map((deal) => deal.start);

  it('are won by their own solutions', () => {
    const ends = DEALS[level].map((deal) => statusOf(solutionOf(deal).reduce(play, deal.start)));
    expect(distinct(ends)).toEqual(['won']);
  });

  it('start with 40 pieces and no column matched', () => {
    expect(distinct(starts.map(piecesLeft))).toEqual([40]);
    expect(starts.flatMap((start) => matchingColumns(start.columns, start.pattern))).toEqual([]);
  });

  it("have full patterns in all of the level's colours, and many of them", () => {
    expect(distinct(starts.flatMap((start) => start.pattern.map((blocks) => blocks.length)))).toEqual([8]);
    expect(distinct(starts.map((start) => distinct(start.pattern.join('')).join('')))).toEqual([colours]);
    expect(distinct(starts.map((start) => start.pattern.join())).length).toBeGreaterThan(100);
  });

  it("hold every one of the level's shapes and no other", () => {
    expect(distinct(starts.flatMap((start) => start.supply.map((piece) => piece.shape)))).toEqual(shapes.flat().sort());
  });

  it('are the deals that links and saves name', () => {
    expect(digestOfText(JSON.stringify(starts))).toBe(digest);
  });
});

it('lets the greedy player win nine easy deals in ten, and fewer on each level after', () => {
  const [easy, medium, hard] = Object.values(DEALS).map(
    (deals) => deals.slice(0, 200).filter((deal) => statusOf(playGreedily(deal.start)) === 'won').length,
  );
  expect(easy).toBeGreaterThanOrEqual(180);
  expect(medium).toBeLessThan(easy);
  expect(hard).toBeLessThan(medium);
});
