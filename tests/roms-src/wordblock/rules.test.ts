import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  ALPHABET,
  begin,
  buy,
  guess,
  letterOf,
  shownText,
  statusOf,
} from '../../../roms-src/wordblock/rules/attempt.ts';

/** Guesses each letter at the first shut block. */
const spell = (attempt, letters) => [...letters].reduce((now, letter) => guess(now, letter, now.shut[0]), attempt);
const buyAll = (attempt, letters) => [...letters].reduce(buy, attempt);

describe('blocks', () => {
  test('hide letters, and nothing else', () => {
    expect(shownText(begin('It’s 9:30 — “go”, Straße & æon!'))).toBe('__’_ 9:30 — “__”, ____ß_ & æ__!');
  });

  test('an accented letter answers to its base and shows its accent', () => {
    expect(shownText(buy(begin('Élève'), 'E'))).toBe('É_è_e');
    expect(shownText(guess(begin('ça'), 'C', 0))).toBe('ç_');
  });
});

describe('buying', () => {
  test('costs 100, or 200 for a vowel, even if the text lacks the letter', () => {
    const prices = [...ALPHABET].map((letter) => 1000 - buy(begin('banana split'), letter).score);
    expect([...ALPHABET].filter((_, at) => prices[at] === 200).join('')).toBe('AEIOU');
    expect(prices.filter((price) => price === 100)).toHaveLength(21);
  });

  test('shows the letter everywhere, and it can be neither bought nor guessed again', () => {
    const bought = buy(begin('Banana band'), 'B');
    expect(shownText(bought)).toBe('B_____ b___');
    expect(buy(bought, 'B')).toBe(bought);
    expect(guess(bought, 'B', 1)).toBe(bought);
  });
});

describe('guessing', () => {
  test('opens that block alone, and the letter can be used again', () => {
    const once = guess(begin('banana'), 'A', 3);
    expect([shownText(once), once.score]).toEqual(['___a__', 1010]);
    expect(shownText(guess(once, 'A', 1))).toBe('_a_a__');
  });

  test('wrongly costs 50 and leaves the block shut', () => {
    expect(guess(begin('banana'), 'X', 0)).toMatchObject({ score: 950, shut: [0, 1, 2, 3, 4, 5] });
  });

  test('at something that shows is no move', () => {
    const start = begin('a b');
    expect(guess(start, 'A', 1)).toBe(start);
  });
});

describe('a sequence', () => {
  test('of three right and one wrong loses 140, as in the read-me', () => {
    expect(spell(begin('sequence'), 'SEQX').score).toBe(1000 - 140);
  });

  test('runs across spaces, punctuation and open letters', () => {
    const played = spell(buy(begin('Go, 2 tots: up!'), 'T'), 'GOOSU');
    expect(shownText(played)).toBe('Go, 2 tots: u_!');
    expect(played.score).toBe(900 + 10 + 20 + 30 + 40 + 50);
    expect(played.sequence).toEqual({ next: 13, length: 5 });
  });

  test('is ended by a wrong guess or a purchase', () => {
    expect(spell(begin('abcd'), 'ABXC').score).toBe(1000 + 10 + 20 - 150 + 10);
    expect(spell(buy(spell(begin('abcd'), 'AB'), 'Z'), 'C').score).toBe(1000 + 10 + 20 - 100 + 10);
  });

  test('starts again at any other block, for gain or loss', () => {
    const two = spell(begin('abcdef'), 'AB');
    expect(guess(two, 'E', 4)).toMatchObject({ score: 1040, sequence: { next: 5, length: 1 } });
    expect(guess(two, 'X', 4).score).toBe(980);
  });

  test('does not wrap at the end', () => {
    const last = guess(begin('abc'), 'C', 2);
    expect(last.sequence).toBeUndefined();
    expect(guess(last, 'A', 0).score).toBe(1020);
  });
});

describe('the end', () => {
  test('a score of exactly zero is safe, and the puzzle can still be solved', () => {
    const broke = buyAll(begin('my'), 'AEIOU');
    expect([broke.score, statusOf(broke)]).toEqual([0, 'playing']);
    expect(statusOf(spell(broke, 'MY'))).toBe('solved');
    expect(statusOf(buyAll(begin('you'), 'AEOUZY'))).toBe('solved');
  });

  test('below zero fails and wipes, even on the move that would have finished', () => {
    const failed = buyAll(begin('you'), 'AEIOUY');
    expect([failed.score, statusOf(failed), shownText(failed)]).toEqual([-100, 'failed', '']);
    expect(guess(failed, 'Y', 0)).toBe(failed);
  });
});

test('whatever is played, the screen tells the truth and the highlight is on a shut block', () => {
  const text = 'Où est le café? It’s by the quay, Zoë.';
  const move = fc.tuple(fc.constantFrom('buy', 'right', 'any'), fc.constantFrom(...ALPHABET), fc.nat(text.length - 1));
  fc.assert(
    fc.property(fc.array(move, { maxLength: 60, size: 'max' }), (moves) => {
      let now = begin(text);
      for (const [kind, letter, at] of moves) {
        const before = now;
        now = kind === 'buy' ? buy(now, letter) : guess(now, (kind === 'right' && letterOf(text[at])) || letter, at);
        if (statusOf(before) !== 'playing') expect(now).toBe(before);
        expect(now.shut.every((block) => before.shut.includes(block))).toBe(true);
        expect([...shownText(now)].every((shown, place) => shown === '_' || shown === text[place])).toBe(true);
        if (now.sequence) expect(now.shut).toContain(now.sequence.next);
      }
    }),
  );
});
