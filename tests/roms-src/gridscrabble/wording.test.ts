import { expect, it } from 'vitest';
import { DIRECTIONS, SQUARES, startAt } from '../../../roms-src/gridscrabble/rules/board.ts';
import { playFault } from '../../../roms-src/gridscrabble/rules/faults.ts';
import { newsOf, notice, previewOf } from '../../../roms-src/gridscrabble/screens/wording.ts';
import CHAINS from './chains.json' with { type: 'json' };
import { lexicon, referee } from './support.ts';

const fits = (rows) => rows.length <= 2 && rows.every(({ text }) => text.length <= 32);

it('fits every preview and piece of news in two rows, however long the names', () => {
  for (const { text } of CHAINS) {
    const { remixes } = referee(text.replace(/\b[A-Z][a-z]{2}\b/g, '$&abcdefghi'));
    expect(remixes.flatMap((remix) => [previewOf(remix), newsOf(remix)]).filter((rows) => !fits(rows))).toEqual([]);
  }
});

it('fits every fault in two rows', () => {
  const { position } = referee(CHAINS[0].text);
  const messages = new Set();
  for (let square = 0; square < SQUARES; square++) {
    for (const direction of DIRECTIONS) {
      for (const word of ['A', 'AT', 'QZQZ', 'TRAP', 'GAMEKEEPER', 'X'.repeat(26)]) {
        for (const seat of [0, 1, 2]) {
          messages.add(playFault(position, seat, { ...startAt(square, direction), word }, lexicon)?.message ?? '');
        }
      }
    }
  }
  expect(messages.size).toBeGreaterThan(100);
  expect([...messages].filter((message) => !fits(notice(message)))).toEqual([]);
});
