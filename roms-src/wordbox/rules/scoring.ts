// What a word is worth, by each of the three scoring methods.

export const SHORTEST_WORD = 4;

export const SCORING_METHODS = ['Linear', 'Fibonacci', 'Exponential'] as const;
export type ScoringMethod = (typeof SCORING_METHODS)[number];

const LINEAR_TOP_LENGTH = 8;

function fibonacci(length: number): number {
  let [points, next] = [1, 2];
  for (let letters = SHORTEST_WORD; letters < length; letters++) [points, next] = [next, points + next];
  return points;
}

/** Goes by letters, so the Qu cube counts as two. */
export function scoreWord(word: string, method: ScoringMethod): number {
  if (word.length < SHORTEST_WORD) return 0;
  if (method === 'Exponential') return 1 << (word.length - SHORTEST_WORD);
  return fibonacci(method === 'Linear' ? Math.min(word.length, LINEAR_TOP_LENGTH) : word.length);
}

export function scoreWords(words: readonly string[], method: ScoringMethod): number {
  return words.reduce((total, word) => total + scoreWord(word, method), 0);
}
