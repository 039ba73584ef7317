// What a deck refuses of a game or a script, and that it never records a tape which it would refuse.

import { expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { InputError } from '../../../emulator/errors.ts';
import { defineRom } from '../../../emulator/index.ts';
import { CATALOGUE } from '../../../roms-src/catalogue.ts';
import { notebook, replayed, toyRom } from '../../support/toy.ts';

const romWith = (boot, options = {}) => ({ ...notebook, options, load: async () => boot });
const idle = { *run() {}, state: () => ({ score: 0 }), syncFields: [] };

test('files that are dropped in may add up to more than the disk, if the game makes room', async () => {
  const shredder = toyRom(function* (zx) {
    for (;;) {
      yield* zx.nextKey();
      for (const name of zx.disk.list()) zx.disk.remove(name);
    }
  });
  const deck = await Deck.record(shredder);
  for (const name of ['a', 'b']) {
    deck.dropFile(name, new Uint8Array(2_500_000));
    deck.perform('press x');
  }
  expect((await replayed(deck.tape(), [shredder])).frame).toBe(deck.frame);
  await expect(replayed(deck.tape().replace('key-down x', ''), [shredder])).rejects.toThrow(/:\d+: "b" does not fit/);
});

test.each([
  ['wait 25h', 'at most 24 hours'],
  ['wait 24h\nuntil "never"', 'at most 24 hours'],
  ['press a\nseed 4', 'script:2: "seed" belongs in a tape\'s header'],
  ['shot "a"\nshot "A"', 'an earlier shot'],
])('a live deck refuses %j, and its tape stays sound', async (lines, reason) => {
  const deck = await Deck.record(notebook);
  expect(() => deck.perform(lines)).toThrow(reason);
  expect((await replayed(deck.tape())).frame).toBe(deck.frame);
});

test.each([
  [{ kind: 'launch', values: ['Easy'] }, 'in lower case'],
  [{ kind: 'setting', range: [1, 3], default: '4' }, 'from 1 to 3'],
  [{ kind: 'settings' }, 'its kind is'],
])('the option %j cannot be defined', (level, reason) => {
  expect(() => defineRom({ ...notebook, options: { level } })).toThrow(reason);
});

test.each([
  [romWith(() => idle, { region: { kind: 'launch' } }), 'the ZX81 has one'],
  [romWith(() => ({ ...idle, syncFields: undefined })), 'has no syncFields'],
  [romWith(() => ({ ...idle, syncFields: ['scoer'] })), 'did you mean "score"?'],
])('a game that could not keep its tapes is refused at power-on', async (rom, reason) => {
  await expect(Deck.record(rom)).rejects.toThrow(reason);
});

test('an InputError from a copy of the class is still a bad option, and no crash', async () => {
  const refuse = () => {
    throw Object.assign(new Error('bad level'), { name: 'InputError', reason: 'bad level' });
  };
  await expect(Deck.record(romWith(refuse))).rejects.toEqual(new InputError('bad level'));
});

test.each([
  ['wordbox', 'option minutes 1\noption board abc'],
  ['wordblock', 'seed 1\noption open nosuch'],
  ['gridscrabble', 'seed 1\noption open nosuch'],
])('an option that %s refuses is given its line', async (id, lines) => {
  await expect(replayed(`inkey-tape 1\nrom ${id}\n${lines}`, CATALOGUE)).rejects.toThrow(/^test\.tape:4: /);
});

test.each([
  [
    'by its code, whatever its words',
    new InputError('no level has that', undefined, { code: 'bad-option', subject: 'page' }),
  ],
  ['only in its words', new InputError('there is no such page')],
  ['in the words of a copy of the class', Object.assign(new Error(), { name: 'InputError', reason: 'bad page' })],
])('an error that names an option %s is given the line of that option', async (_, error) => {
  const refuse = () => {
    throw error;
  };
  const rom = romWith(refuse, { level: { kind: 'launch' }, page: { kind: 'launch' } });
  await expect(replayed('inkey-tape 1\nrom toy\noption level 1\noption page 2', [rom])).rejects.toMatchObject({
    name: 'InputError',
    message: `test.tape:4: ${error.reason}`,
  });
});

test('expect-state reaches a field with a dot in its name', async () => {
  const deck = await Deck.record(romWith(() => ({ ...idle, state: () => ({ scores: { 'Dr. X': [21] } }) })));
  deck.perform('expect-state "scores.Dr. X.0" 21');
  expect(() => deck.perform('expect-state "scores.Dr. X.length" 2')).toThrow('but it is 1');
});

test('expect-state names the missing field of a path of any length', async () => {
  const deck = await Deck.record(romWith(() => idle));
  expect(() => deck.perform(`expect-state score${'.a'.repeat(30_000)} 1`)).toThrow('the state has no');
});
