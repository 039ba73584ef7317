// `inkey wordbox solve`: every word on a board.

import { type Command, InvalidArgumentError } from 'commander';
import { plural, unknownWord } from '../../emulator/host.ts';
import { loadLexicon } from '../../roms-src/lexicon/index.ts';
import { parseBoard } from '../../roms-src/wordbox/rules/board.ts';
import { SCORING_METHODS, type ScoringMethod, scoreWord, scoreWords } from '../../roms-src/wordbox/rules/scoring.ts';
import { longestFirst, solveBoard } from '../../roms-src/wordbox/rules/solver.ts';
import { withExamples } from '../flags.ts';
import { print, printJson, table } from '../io/output.ts';

interface SolveFlags {
  readonly scoring?: ScoringMethod;
  readonly json?: boolean;
}

const METHOD_NAMES = SCORING_METHODS.map((method) => method.toLowerCase());

function scoringMethod(text: string): ScoringMethod {
  const method = SCORING_METHODS[METHOD_NAMES.indexOf(text.trim().toLowerCase())];
  if (!method) throw new InvalidArgumentError(`It is an ${unknownWord('method', text, METHOD_NAMES)}`);
  return method;
}

/** Rows that the shell has split are put together again. */
async function solve(rows: readonly string[], { scoring = 'Linear', json }: SolveFlags): Promise<void> {
  const board = parseBoard(rows.join(' '));
  const found = longestFirst(solveBoard(board, await loadLexicon()));
  const words = found.map((word) => ({ word, score: scoreWord(word, scoring) }));
  const total = scoreWords(found, scoring);
  if (json) return printJson({ words, total });
  if (words.length > 0) print(table(words.map(({ word, score }) => [word, `${score}`])));
  print(`${plural(words.length, 'word')}, ${plural(total, 'point')}`);
}

export function register(tool: Command): void {
  withExamples(
    tool
      .command('solve')
      .description('list every word on a board, longest first')
      .argument('<board...>', '25 letters in either case; rows may be split by "/" or spaces, and Q is the Qu cube')
      .option('--scoring <method>', `${METHOD_NAMES.join(', ')} (default: linear)`, scoringMethod)
      .option('--json', 'print {words: [{word, score}], total}')
      .action(solve),
    'wordbox solve ANTSI/ORULT/OBDEA/HKEPS/IRNES',
    'wordbox solve antsi orult obdea hkeps irnes --scoring fibonacci --json',
  );
}
