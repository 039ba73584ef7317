// WORDBLOCK's rules for challenges. A host loads these without the screens.

import { type ChallengeRules, decodeAs, InkeyError, plural, type Score } from '../../../emulator/index.ts';
import { encodePuzzle, readPuzzleFile } from '../file/code.ts';
import { SHIPPED_PUZZLES } from '../file/puzzles.ts';
import { LONGEST_NAME, puzzleInTerms, puzzleOf, termsOf, titleOf } from '../file/terms.ts';
import { statusAt } from './attempt.ts';
import { wordCount } from './plain-text.ts';
import { outcomeOf, type Stretch } from './result.ts';

const SYMBOLS = { buy: '🟨', right: '🟩', wrong: '🟥' } as const;
const LONGEST_SKETCH = 16;

/** An attempt that is not solved counts one below zero for each shut block, so that any solution beats it. */
export function scoreOf(score: number, blocksShut: number): Score {
  const status = statusAt(score, blocksShut);
  if (status === 'solved') return { points: score, summary: `solved with ${score}` };
  const short = `${plural(blocksShut, 'block')} short`;
  return { points: -blocksShut, summary: `${status === 'failed' ? 'failed' : 'gave up'}, ${short}` };
}

function sketchOf(stretches: readonly Stretch[]): string {
  const symbols = stretches.map(({ kind, count }) => SYMBOLS[kind] + (count > 1 ? `×${count}` : ''));
  return [...symbols.slice(0, LONGEST_SKETCH), ...(symbols.length > LONGEST_SKETCH ? ['…'] : [])].join(' ');
}

/** The first release sent any puzzle but a shipped one as a file, under the name that `option open` gave. */
function termsOfSentFile(name: string, bytes: Uint8Array): string | undefined {
  if (name !== name.trim() || [...name].length > LONGEST_NAME || name.includes('/')) return undefined;
  try {
    const puzzle = puzzleOf(name, readPuzzleFile(bytes, name));
    const isShipped = SHIPPED_PUZZLES.some(({ id }) => id === puzzle.id);
    return !isShipped && decodeAs(bytes, 'utf-8') === encodePuzzle(puzzle.text) ? termsOf(puzzle) : undefined;
  } catch (error) {
    if (error instanceof InkeyError) return undefined;
    throw error;
  }
}

export const CHALLENGE_RULES: ChallengeRules = {
  // The id is the puzzle's own, so one text is one challenge under any title.
  check(terms) {
    const puzzle = puzzleInTerms(terms);
    const note = `${plural(wordCount(puzzle.text), 'word')} to uncover`;
    return { terms: termsOf(puzzle), title: titleOf(puzzle), note, id: puzzle.id };
  },

  score(terms, moves) {
    const { score, blocksShut, stretches } = outcomeOf(puzzleInTerms(terms).text, moves);
    return { ...scoreOf(score, blocksShut), sketch: sketchOf(stretches) };
  },

  ofShare({ open, ...others }, files) {
    if (open === undefined || Object.keys(others).length > 0) return undefined;
    if (files.size === 0) return SHIPPED_PUZZLES.some(({ name }) => name === open) ? `v1 ${open}` : undefined;
    const bytes = files.get(open);
    return bytes && files.size === 1 ? termsOfSentFile(open, bytes) : undefined;
  },

  ofFile: (name, bytes) => termsOf(puzzleOf(name, readPuzzleFile(bytes, name))),
};
