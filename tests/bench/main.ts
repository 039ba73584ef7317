// `npm run bench -- [BENCHMARK ...] [GAME ...]`. Exits with 1 if a figure misses its target.

import { cpus } from 'node:os';
import { unknownWord } from '../../emulator/text/words.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { benchScreenshots, benchScrubbing } from './browser.ts';
import { benchColdStart } from './cold-start.ts';
import { measureStrengths } from './gridscrabble-strengths.ts';
import { benchReplay } from './replay.ts';
import { benchComputerPlayers, benchSolver } from './searches.ts';
import { measureLevels } from './sild-levels.ts';

const BENCHMARKS = {
  start: benchColdStart,
  solver: benchSolver,
  search: benchComputerPlayers,
  replay: benchReplay,
  scrub: benchScrubbing,
  screenshot: benchScreenshots,
};

/** These measure how well a computer plays, not how fast, so they run only when they are named. */
const SURVEYS = { levels: measureLevels, strengths: measureStrengths };

const words = process.argv.slice(2);
if (Object.hasOwn(SURVEYS, words[0])) {
  await SURVEYS[words[0]](words[1] && Number(words[1]));
  process.exit();
}
const known = [...Object.keys(BENCHMARKS), ...CATALOGUE.map((rom) => rom.id)];
const stray = words.find((word) => !known.includes(word));
if (stray !== undefined) {
  console.error(unknownWord('benchmark or game', stray, known));
  process.exit(2);
}

function chosen<Item>(items: readonly Item[], nameOf: (item: Item) => string): readonly Item[] {
  const named = items.filter((item) => words.includes(nameOf(item)));
  return named.length > 0 ? named : items;
}

const roms = chosen(CATALOGUE, (rom) => rom.id);
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const [name, benchmark] of chosen(Object.entries(BENCHMARKS), ([key]) => key)) {
  console.log(`\n${name}`);
  for await (const { subject, ours, baseline, result, holds } of benchmark(roms)) {
    const verdict = holds === undefined ? '' : holds ? 'ok' : 'MISS';
    console.log(`${verdict.padEnd(5)}${subject.padEnd(38)}${ours.padStart(10)}  ${baseline.padEnd(24)}${result}`);
    if (holds === false) process.exitCode = 1;
  }
}
