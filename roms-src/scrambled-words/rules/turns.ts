// The rules of Scrambled Words. `rnd` is the machine's RND.

export const WORD_LENGTH = 5;
export const WORDS_EACH = 10;
export const TIMER_START = 61;
export const LONGEST_NAME = 12;

const MOST_WARM_UP_DRAWS = 20;

type Rnd = () => number;

/** INT (sides*RND)+1. */
function roll(sides: number, rnd: Rnd): number {
  return Math.floor(sides * rnd()) + 1;
}

export function warmUp(rnd: Rnd): void {
  for (let draws = roll(MOST_WARM_UP_DRAWS, rnd); draws > 0; draws--) rnd();
}

export function chooseWord(words: string, rnd: Rnd): string {
  const entry = roll(words.length / WORD_LENGTH, rnd);
  return words.slice(WORD_LENGTH * (entry - 1), WORD_LENGTH * entry);
}

/** Marks each letter with "0" as it is taken, as the listing did. The word may come out as it went in. */
export function scramble(word: string, rnd: Rnd): string {
  const left = [...word];
  let scrambled = '';
  while (scrambled.length < word.length) {
    const position = roll(word.length, rnd) - 1;
    if (left[position] === '0') continue;
    scrambled += left[position];
    left[position] = '0';
  }
  return scrambled;
}

/** An empty second name makes a solo game. */
export function playersNamed(first: string, second: string): string[] {
  const tidy = (name: string): string => name.trim().replace(/ +/g, ' ').slice(0, LONGEST_NAME).trim();
  return [tidy(first) || 'PLAYER 1', tidy(second)].filter((name) => name !== '');
}

/** The round that a word belongs to, from 1, given how many were played before it. */
export function roundOf(wordsBefore: number, players: number): number {
  return Math.floor(wordsBefore / players) + 1;
}

/** The score for words that took these ticks of the timer. A word that was missed took them all. */
export function pointsFor(ticks: readonly number[]): number {
  return ticks.reduce((points, taken) => points + TIMER_START - taken, 0);
}

/** One player's share of a list that has something for each turn. */
export function turnsOf<Item>(player: number, players: number, items: readonly Item[]): Item[] {
  return items.filter((_, turn) => turn % players === player);
}

/** The player with the highest score, or undefined for a draw. */
export function winnerOf(scores: readonly number[]): number | undefined {
  const top = Math.max(...scores);
  return scores.indexOf(top) === scores.lastIndexOf(top) ? scores.indexOf(top) : undefined;
}
