// The rules of WORDBLOCK: buying, guessing, sequences and the score.

export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const STARTING_SCORE = 1000;
export const REWARD = 10;
export const PENALTY = 50;

const VOWELS = 'AEIOU';

export type Status = 'playing' | 'solved' | 'failed';

export interface Attempt {
  readonly text: string;
  /** Where in the text the blocks are still shut, in order. */
  readonly shut: readonly number[];
  /** The letters that have left the row. */
  readonly bought: string;
  readonly score: number;
  /** The highlighted block, and how many right guesses in a row lead up to it. */
  readonly sequence?: { readonly next: number; readonly length: number } | undefined;
}

/** The capital that a character's block answers to. A character with none has no block. */
export function letterOf(character: string): string | undefined {
  // Taking a letter's accent off is slow, and most have none.
  const base = character <= '~' ? character.charAt(0) : character.normalize('NFD').charAt(0);
  if (base >= 'a' && base <= 'z') return base.toUpperCase();
  return base >= 'A' && base <= 'Z' ? base : undefined;
}

export function blocksOf(text: string): number[] {
  const blocks: number[] = [];
  [...text].forEach((character, at) => {
    if (letterOf(character)) blocks.push(at);
  });
  return blocks;
}

export function begin(text: string): Attempt {
  return { text, shut: blocksOf(text), bought: '', score: STARTING_SCORE };
}

export function statusAt(score: number, blocksShut: number): Status {
  if (score < 0) return 'failed';
  return blocksShut === 0 ? 'solved' : 'playing';
}

export function statusOf({ score, shut }: Attempt): Status {
  return statusAt(score, shut.length);
}

export function priceOf(letter: string): number {
  return VOWELS.includes(letter) ? 200 : 100;
}

/** Which guess of a sequence a guess at this block would be. */
export function placeInSequence({ sequence }: Attempt, block: number): number {
  return sequence?.next === block ? sequence.length + 1 : 1;
}

export function stakesAt(attempt: Attempt, block: number): { reward: number; penalty: number } {
  const place = placeInSequence(attempt, block);
  return { reward: REWARD * place, penalty: PENALTY * place };
}

function canUse(attempt: Attempt, letter: string): boolean {
  return statusOf(attempt) === 'playing' && !attempt.bought.includes(letter);
}

/** A move that would take the score below zero opens nothing, so that failing never gives a letter away. */
export function buy(attempt: Attempt, letter: string): Attempt {
  if (!canUse(attempt, letter)) return attempt;
  const { text, bought } = attempt;
  const score = attempt.score - priceOf(letter);
  const shut = score < 0 ? attempt.shut : attempt.shut.filter((at) => letterOf(text.charAt(at)) !== letter);
  return { text, shut, bought: bought + letter, score };
}

export function guess(attempt: Attempt, letter: string, block: number): Attempt {
  if (!canUse(attempt, letter) || !attempt.shut.includes(block)) return attempt;
  const { text, bought, score } = attempt;
  const { reward, penalty } = stakesAt(attempt, block);
  if (letterOf(text.charAt(block)) !== letter) return { text, shut: attempt.shut, bought, score: score - penalty };

  const shut = attempt.shut.filter((at) => at !== block);
  const next = shut.find((at) => at > block);
  const sequence = next === undefined ? undefined : { next, length: placeInSequence(attempt, block) };
  return { text, shut, bought, score: score + reward, sequence };
}

/** The text with `_` for each shut block. A failed puzzle is wiped. */
export function shownText(attempt: Attempt): string {
  if (statusOf(attempt) === 'failed') return '';
  const shown = [...attempt.text];
  for (const at of attempt.shut) shown[at] = '_';
  return shown.join('');
}
