// Plays Gridscrabble's three strengths against each other: npm run bench -- strengths [GAMES]

import { InputError } from '../../emulator/errors.ts';
import { sum } from '../../roms-src/gridscrabble/rules/points.ts';
import { playerAt, STRENGTHS, type Strength } from '../../roms-src/gridscrabble/rules/position.ts';
import { loadLexicon } from '../../roms-src/lexicon/index.ts';
import { selfPlay } from './self-play.ts';

const DEFAULT_GAME = 20;
const PAIRS: readonly (readonly [Strength, Strength])[] = [
  [2, 1],
  [3, 1],
  [3, 2],
];

export async function measureStrengths(games = 200): Promise<void> {
  if (!Number.isInteger(games) || games < 1) {
    throw new InputError('The number of games is a whole number from 1 up.');
  }
  const lexicon = await loadLexicon();
  const moves = new Map(STRENGTHS.map((strength) => [strength, [] as (readonly number[])[]]));
  const mean = (values: readonly number[]): number => sum(values) / values.length;

  console.log(`${games} default games a pair, taking turns to start\n`);
  console.log('| Strengths | Won | Drawn | Lost | Mean scores |\n|---|---|---|---|---|');
  for (const [stronger, weaker] of PAIRS) {
    const results = Array.from({ length: games }, (_, seed) => {
      const seat = seed % 2;
      const strengths = seat === 0 ? [stronger, weaker] : [weaker, stronger];
      const { chain, thinking } = selfPlay({ strengths, limit: DEFAULT_GAME, seed }, lexicon);
      for (const [remix, frames] of thinking.entries()) moves.get(strengths[remix % 2] as Strength)?.push(frames);
      return { ours: playerAt(chain.position, seat).score, theirs: playerAt(chain.position, 1 - seat).score };
    });
    const tally = [1, 0, -1].map(
      (sign) => results.filter(({ ours, theirs }) => Math.sign(ours - theirs) === sign).length,
    );
    const scores = [results.map(({ ours }) => ours), results.map(({ theirs }) => theirs)].map(mean).map(Math.round);
    console.log(`| ${stronger} against ${weaker} | ${tally.join(' | ')} | ${scores.join(' to ')} |`);
  }

  console.log('\n| Strength | Most frames a move | Mean work a move | Mean work a frame |\n|---|---|---|---|');
  for (const [strength, made] of moves) {
    const most = made.reduce((longest, frames) => Math.max(longest, frames.length), 0);
    const work = [made.map(sum), made.flat()].map((times) => `${mean(times).toFixed(1)} ms`);
    console.log(`| ${strength} | ${most} | ${work.join(' | ')} |`);
  }
}
