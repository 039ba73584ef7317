// `npm run bench -- [BENCHMARK ...] [GAME ...] [quick]`, or `npm run bench -- SURVEY [AMOUNT]`.
// It exits with 1 if a figure is worse than the release's or misses its target, and with 2 if it cannot start.

import { cpus } from 'node:os';
import { InputError, unknownWord } from '../../emulator/host.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { benchBasic } from './basic.ts';
import { prepareBuilds, RELEASE } from './builds.ts';
import { benchColdStart } from './cold-start.ts';
import { measureStrengths } from './gridscrabble-strengths.ts';
import { benchIdling, benchSaving } from './idling.ts';
import { benchLinks } from './links.ts';
import { benchReplay } from './replay.ts';
import { HEADINGS, judge } from './report.ts';
import { benchScreenshots } from './screenshots.ts';
import { benchScrubbing } from './scrubbing.ts';
import { benchComputerPlayers } from './searches.ts';
import { benchSeeking } from './seeking.ts';
import { measureLevels } from './sild-levels.ts';
import { benchSolver } from './solver.ts';
import { benchWeight } from './weight.ts';

const BENCHMARKS = {
  start: benchColdStart,
  weight: benchWeight,
  solver: benchSolver,
  search: benchComputerPlayers,
  replay: benchReplay,
  seek: benchSeeking,
  basic: benchBasic,
  link: benchLinks,
  scrub: benchScrubbing,
  screenshot: benchScreenshots,
  idle: benchIdling,
  save: benchSaving,
};

/** These measure how well a computer plays, not how fast, so they run only when they are named. */
const SURVEYS = { levels: measureLevels, strengths: measureStrengths };

/** The items that the words name, or all of them if none is named. */
function chosen<Item>(items: readonly Item[], nameOf: (item: Item) => string, words: string[]): readonly Item[] {
  const named = items.filter((item) => words.includes(nameOf(item)));
  return named.length > 0 ? named : items;
}

async function runBenchmarks(words: string[]): Promise<void> {
  const known = [...Object.keys(BENCHMARKS), ...CATALOGUE.map((rom) => rom.id), 'quick'];
  const stray = words.find((word) => !known.includes(word));
  if (Object.hasOwn(SURVEYS, stray)) throw new InputError(`"${stray}" runs by itself: npm run bench -- ${stray}`);
  if (stray !== undefined)
    throw new InputError(unknownWord('benchmark or game', stray, [...known, ...Object.keys(SURVEYS)]));

  const quick = words.includes('quick');
  const plan = { builds: prepareBuilds(), roms: chosen(CATALOGUE, (rom) => rom.id, words), quick };
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}, beside the release ${RELEASE}`);
  if (quick)
    console.log('A quick run only shows that the benchmarks work. Its timings and verdicts count for nothing.');
  console.log(`\n${HEADINGS}`);
  for (const [name, benchmark] of chosen(Object.entries(BENCHMARKS), ([key]) => key, words)) {
    console.log(name);
    for await (const row of benchmark(plan)) {
      const { line, passes } = judge(row);
      console.log(line);
      if (!passes && !quick) process.exitCode = 1;
    }
  }
}

const words = process.argv.slice(2);
try {
  if (Object.hasOwn(SURVEYS, words[0])) await SURVEYS[words[0]](words[1] && Number(words[1]));
  else await runBenchmarks(words);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
