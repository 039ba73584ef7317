// A challenge is a set of ten scrambles. Its terms read `1 ntsc assisted TOOMR CIEEP ...`: the notation's version, the
// pace, and the scrambles, each of which gives its word. Its moves are the ticks that each word took, as in `4 61 12`.

import { type ChallengeRules, CheckError, dayNumber, hashOfText, InputError, Random } from '../../../emulator/index.ts';
import { FRAME_RATES, KEYBOARDS, type Pace, REGIONS, TICK_FRAMES } from './pace.ts';
import { pointsFor, TIMER_START, WORD_LENGTH, WORDS_EACH } from './turns.ts';
import { entriesOf, unscramble, wordsAt } from './words.ts';

export interface WordSet extends Pace {
  readonly scrambles: readonly string[];
}

const VERSION = '1';

/** The daily recipe is frozen, so it keeps this revision's words. */
const DAILY_REVISION = 2;
/** The listing's words that have an anagram. They would be unfair in a set that everybody plays. */
const NEVER_DAILY = ['FLOAT', 'LOWER', 'OTHER', 'SWEET'];

/** It stops just past the longest sound text, so that an oversized one is refused at once. */
const wordsOf = (text: string): string[] => text.trim().split(/\s+/, WORDS_EACH + 4);

export function isScramble(letters: string): boolean {
  return letters.length === WORD_LENGTH && unscramble(letters) !== '';
}

export function writeTerms({ region, keyboard, scrambles }: WordSet): string {
  return [VERSION, region, keyboard, ...scrambles].join(' ');
}

export function readTerms(terms: string): WordSet {
  const [version = '', regionName, keyboardName, ...letters] = wordsOf(terms.toLowerCase());
  const region = REGIONS.find((name) => name === regionName);
  const keyboard = KEYBOARDS.find((name) => name === keyboardName);
  const scrambles = letters.map((scramble) => scramble.toUpperCase());
  if (Number(version) > Number(VERSION)) throw new InputError('this word set needs a newer Inkey');
  if (version !== VERSION || !region || !keyboard) throw new InputError('this is not a word set');
  if (scrambles.length !== WORDS_EACH) throw new InputError(`a word set has ${WORDS_EACH} words`);
  const unknown = scrambles.findIndex((scramble) => !isScramble(scramble));
  if (unknown >= 0) throw new InputError(`word ${unknown + 1} is not one of the game's words`);
  return { region, keyboard, scrambles };
}

/** There are fewer than ten if the attempt was not played out. */
export function readTicks(moves: string, { keyboard }: Pace): number[] {
  const times = wordsOf(moves).filter((time) => time !== '');
  if (times.length > WORDS_EACH) throw new CheckError(`it has times for more than ${WORDS_EACH} words`);
  // The raw keyboard's timer stands still while a key is down. The assisted one ticks as the word appears.
  const least = keyboard === 'raw' ? 0 : 1;
  return times.map((time, at) => {
    if (/^\d\d?$/.test(time) && Number(time) >= least && Number(time) <= TIMER_START) return Number(time);
    throw new CheckError(`the time for word ${at + 1} is not from ${least} to ${TIMER_START} ticks`);
  });
}

function squareFor(ticks: number): string {
  const points = pointsFor([ticks]);
  return points >= 50 ? '🟩' : points >= 30 ? '🟨' : points > 0 ? '🟧' : '⬛';
}

function dailySet(day: string): WordSet {
  const random = new Random(dayNumber(day));
  const words = [...new Set(entriesOf(wordsAt(DAILY_REVISION)))].filter((word) => !NEVER_DAILY.includes(word));
  function jumble(word: string): string {
    const letters = random.shuffle([...word]).join('');
    return letters === word ? jumble(word) : letters;
  }
  return { region: 'ntsc', keyboard: 'assisted', scrambles: random.shuffle(words).slice(0, WORDS_EACH).map(jumble) };
}

export const CHALLENGE_RULES = {
  check(given) {
    const set = readTerms(given);
    const terms = writeTerms(set);
    const seconds = Math.round(((TIMER_START - 1) * TICK_FRAMES[set.region]) / FRAME_RATES[set.region]);
    const note = `${WORDS_EACH} words, ${seconds} seconds each${set.keyboard === 'raw' ? ', raw keyboard' : ''}`;
    return { terms, title: `Word set ${1000 + ((hashOfText(terms) >>> 0) % 9000)}`, note };
  },
  score(terms, moves) {
    const ticks = readTicks(moves, readTerms(terms));
    const points = pointsFor(ticks);
    return { points, summary: `scored ${points}`, sketch: ticks.map(squareFor).join('') };
  },
  ofDay: (day) => writeTerms(dailySet(day)),
} satisfies ChallengeRules;
