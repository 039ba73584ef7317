// Measures how often the greedy player wins Sild: npm run bench -- levels [DEALS]

import { InputError } from '../../emulator/errors.ts';
import { LAST_DEAL, makeDeal } from '../../roms-src/sild/rules/deals.ts';
import { playGreedily } from '../../roms-src/sild/rules/greedy.ts';
import { LEVELS } from '../../roms-src/sild/rules/levels.ts';
import { statusOf } from '../../roms-src/sild/rules/position.ts';

export function measureLevels(deals = 1000): void {
  if (!Number.isInteger(deals) || deals < 1 || deals > LAST_DEAL) {
    throw new InputError(`Give the number of deals to play on each level, from 1 to ${LAST_DEAL}.`);
  }

  console.log('| Level | Deals | Won | Mean score |\n|---|---|---|---|');
  for (const level of LEVELS) {
    const ends = Array.from({ length: deals }, (_, index) => playGreedily(makeDeal(level, index + 1).start));
    const won = ends.filter((end) => statusOf(end) === 'won').length;
    const mean = ends.reduce((sum, end) => sum + end.score, 0) / deals;
    console.log(`| ${level} | 1 to ${deals} | ${((100 * won) / deals).toFixed(1)}% | ${mean.toFixed(0)} |`);
  }
}
