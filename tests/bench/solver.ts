// The WordBox solver beside the `solve-boggle` package, on the same rolls and the same word list.

import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Random } from '../../emulator/index.ts';
import { type Lexicon, loadLexicon } from '../../roms-src/lexicon/index.ts';
import { type Board, formatBoard, rollBoard } from '../../roms-src/wordbox/rules/board.ts';
import { SHORTEST_WORD } from '../../roms-src/wordbox/rules/scoring.ts';
import { longestFirst, solveBoard } from '../../roms-src/wordbox/rules/solver.ts';

export interface SolverTimes {
  readonly boards: number;
  /** How many words each solver found on all the boards. */
  readonly words: number;
  /** Milliseconds a board, in the median pass. */
  readonly inkey: number;
  readonly baseline: number;
}

type Solve = (boards: readonly Board[]) => string[][] | Promise<string[][]>;
type Boggle = new (letters: string) => { solve(done: (words: string[]) => void): void };

const require = createRequire(import.meta.url);

/** The package reads the english.txt beside it, so a copy is given our words of four letters and more. */
function baselineIn(folder: string, lexicon: Lexicon): Solve {
  cpSync(dirname(require.resolve('solve-boggle/package.json')), folder, { recursive: true });
  const words = lexicon.words().filter((word) => word.length >= SHORTEST_WORD);
  writeFileSync(join(folder, 'english.txt'), words.join('\n').toLowerCase());
  const Baseline: Boggle = require(folder);
  return async (boards) => {
    const found: string[][] = [];
    for (const board of boards) found.push(await new Promise((done) => new Baseline(board).solve(done)));
    return found;
  };
}

function checkSameWords(boards: readonly Board[], ours: string[][], theirs: string[][]): void {
  const listed = (words: readonly string[] = []): string => longestFirst(words).join();
  const differing = boards.find((_, at) => listed(ours[at]) !== listed(theirs[at]));
  if (differing) throw new Error(`The two solvers find different words on ${formatBoard(differing)}`);
}

async function millisecondsOf(solve: Solve, boards: readonly Board[]): Promise<number> {
  const start = performance.now();
  await solve(boards);
  return (performance.now() - start) / boards.length;
}

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;

/** One pass warms both up and compares their words. The timed passes take turns, so that a busy moment slows both. */
export async function measureSolver(count = 200, passes = 5): Promise<SolverTimes> {
  const lexicon = await loadLexicon();
  const random = new Random(1);
  const boards = Array.from({ length: count }, () => rollBoard(random));
  const folder = mkdtempSync(join(tmpdir(), 'inkey-solver-'));
  try {
    const baseline = baselineIn(folder, lexicon);
    const inkey: Solve = (rolls) => rolls.map((board) => solveBoard(board, lexicon));
    const found = await inkey(boards);
    checkSameWords(boards, found, await baseline(boards));

    const [ours, theirs]: [number[], number[]] = [[], []];
    for (let pass = 0; pass < passes; pass++) {
      ours.push(await millisecondsOf(inkey, boards));
      theirs.push(await millisecondsOf(baseline, boards));
    }
    return { boards: count, words: found.flat().length, inkey: median(ours), baseline: median(theirs) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
