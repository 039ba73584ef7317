// The formats that came after the first release. Each game's own tests open its challenge samples.

import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Archive, findRom, importRecords, Library, playerName, readLink, Session } from '../../emulator/host.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { makeHost } from '../support/host.ts';
import { replayed } from '../support/toy.ts';
import { frozen, frozenRecords, frozenText } from './samples.ts';

/** The start of each file's SHA-256. */
const CHECKSUMS = {
  'disk.tape': '8b62cce6f79d550e',
  'glide.link': 'f3447b623e9725de',
  'gridscrabble-challenge.json': '8aa00b64d43538a6',
  'gridscrabble-challenge.link': '8fe2416ebad8aa5f',
  'gridscrabble-challenge.txt': 'ae9a79847230845a',
  'saves-2.json': 'e1ee40678d0f3bad',
  'scrambled-words-challenge.json': '2d1102dfa9537319',
  'sild-challenge.json': '59a93db7bc63dfae',
  'sild-challenge.link': 'e2191639f38e816a',
  'visits.tape': '7bd3cc3f00793c13',
  'wordblock-challenge.json': '9f807472ccdc87fc',
  'wordblock-challenge.link': 'b96540b98d27fd4c',
  'wordblock-challenge.tally.link': 'a4473336ab94b36e',
  'wordbox-challenge.json': 'a5b2fc58da6a0291',
  'wordbox-challenge.link': '9a941572736df477',
};

test('the samples are as they were written, and no challenge is without its checksum', () => {
  const challenges = readdirSync(new URL('.', import.meta.url)).filter((name) => name.includes('-challenge.'));
  const checksumOf = (name) => [name, createHash('sha256').update(frozen(name)).digest('hex').slice(0, 16)];
  expect(Object.fromEntries([...Object.keys(CHECKSUMS), ...challenges].map(checksumOf))).toEqual(CHECKSUMS);
});

test('a recording of two visits plays both', async () => {
  const deck = await replayed(frozenText('visits.tape'), CATALOGUE);
  expect([deck.earlier.length, deck.frame]).toEqual([1, 619]);
  expect(deck.state()).toMatchObject({ deal: 5607, piecesLeft: 28, score: 8 });
});

test('`disk` lines write text and bytes, and remove a file', async () => {
  const { files } = await replayed(frozenText('disk.tape'), CATALOGUE);
  expect(Object.fromEntries(files)).toEqual({
    notes: new TextEncoder().encode('Zoë was here'),
    bytes: Uint8Array.of(0, 255),
  });
});

test('a link with `glide` lines replays in sync', async () => {
  const { text } = readLink(frozenText('glide.link'), CATALOGUE);
  expect(text).toContain('\nglide ');
  expect((await replayed(text, CATALOGUE)).state()).toMatchObject({ deal: 5850, piecesLeft: 34, score: 4 });
});

test('an export with every kind of record comes in whole', async () => {
  const host = makeHost();
  const [sild, words] = ['sild', 'scrambled-words'].map((id) => findRom(CATALOGUE, id));
  expect(await importRecords([...frozenRecords()], CATALOGUE, host)).toEqual({
    taken: [sild, words],
    added: 2,
    programs: 0,
    unsound: 0,
  });
  expect(await playerName(host)).toBe('Zoë');

  async function endOf(rom, key) {
    const deck = await new Library(new Archive(rom, host)).load(key);
    deck.seek();
    return deck.state();
  }
  expect(await endOf(sild, 'sild')).toMatchObject({ deal: 5607, piecesLeft: 20, score: 30 });
  expect(await endOf(words, 'scrambled-words/recording/171a6f85a4d981ad')).toMatchObject({ scores: [590, 590] });

  const session = new Session(words, host);
  await session.resumeSide('scrambled-words/side/6ec59440');
  expect(session.deck.state()).toMatchObject({ scores: [59, 0], scramble: 'OWCDR' });
  expect([host.notices, host.aside]).toEqual([[], []]);
});
