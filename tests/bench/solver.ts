// The WordBox solver beside the `solve-boggle` package, on the same rolls and the same word list.

import { cpSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Random } from '../../emulator/index.ts';
import { loadLexicon } from '../../roms-src/lexicon/index.ts';
import { type Board, formatBoard, rollBoard } from '../../roms-src/wordbox/rules/board.ts';
import { SHORTEST_WORD } from '../../roms-src/wordbox/rules/scoring.ts';
import type { Plan } from './builds.ts';
import { MARGINS, type Row } from './report.ts';
import { inTurns, median, millisecondsFor } from './statistics.ts';
import { ms, SCRATCH, times } from './support.ts';

const BOARDS = 200;
const ROUNDS = 7;
const PASSES = 15;

const require = createRequire(import.meta.url);

/** The package reads the english.txt beside it, so a copy is given our words of four letters and more. */
async function loadBaseline() {
  const folder = join(SCRATCH, 'solve-boggle');
  cpSync(dirname(require.resolve('solve-boggle/package.json')), folder, { recursive: true });
  const list = (await loadLexicon()).words().filter((word) => word.length >= SHORTEST_WORD);
  writeFileSync(join(folder, 'english.txt'), list.join('\n').toLowerCase());
  const Boggle = require(folder);
  return async (boards: readonly Board[]) => {
    const words = [];
    const milliseconds = await millisecondsFor(async () => {
      for (const board of boards) words.push(await new Promise((done) => new Boggle(board).solve(done)));
    });
    return { words, milliseconds: milliseconds / boards.length };
  };
}

function checkSameWords(boards: readonly Board[], ours: string[][], theirs: string[][]): void {
  const differing = boards.find((_, at) => ours[at].toSorted().join() !== theirs[at].toSorted().join());
  if (differing) throw new Error(`The two solvers find different words on ${formatBoard(differing)}`);
}

export async function* benchSolver({ builds, quick }: Plan): AsyncGenerator<Row> {
  const random = new Random(1);
  const boards = Array.from({ length: quick ? 20 : BOARDS }, () => rollBoard(random));
  const baseline = await loadBaseline();
  // This pass also warms the package up.
  checkSameWords(boards, builds.ours.run('solve', boards, 1).words, (await baseline(boards)).words);

  const solvers = {
    ours: () => builds.ours.run('solve', boards, PASSES),
    theirs: () => baseline(boards),
    release: () => builds.release.run('solve', boards, PASSES),
  };
  const { ours, theirs, release } = await inTurns(
    quick ? 1 : ROUNDS,
    solvers,
    async (solve) => (await solve()).milliseconds,
  );
  const ratio = median(theirs) / median(ours);
  yield {
    subject: 'WordBox solver, a board',
    ours,
    release,
    unit: ms,
    margin: MARGINS.steady,
    note: `${times(ratio)} solve-boggle, ${ms(median(theirs))} (at least 40x)`,
    holds: ratio >= 40,
  };
}
