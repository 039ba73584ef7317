// The programs that come with each BASIC, against the tapes and PNGs in listings/tapes/. To accept new pictures:
// npm run inkey -- test listings/tapes/cat.tape --file listings/zx81/cat.bas --update

import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findTapes } from '../../../cli/testing/find.ts';
import { runTape } from '../../../cli/testing/run-tape.ts';
import { toFiles } from '../../../emulator/core/disk.ts';
import { Deck } from '../../../emulator/deck/deck.ts';
import { readTape } from '../../../emulator/tape/tape.ts';
import { amount } from '../../support/amount.ts';
import { ROM_OF } from './support.ts';

const MACHINE_FILE = { zx81: '.p', spectrum: '.tap' };
const filesOf = (machine) => readdirSync(`listings/${machine}`).filter((name) => name.endsWith('.bas'));
const tapeOf = (file) => `listings/tapes/${file.replace('.bas', '.tape')}`;

describe.for(Object.keys(ROM_OF))('%s', (machine) => {
  const rom = ROM_OF[machine];
  const textOf = (file) => readFileSync(`listings/${machine}/${file}`, 'utf8');

  async function expectTapeToPass(file, content) {
    const launch = { files: toFiles({ [file]: content }) };
    const { error, mismatches, obsolete, matched } = await runTape(
      tapeOf(file),
      { roms: [rom], launch },
      { timeout: 0 },
    );
    expect(error?.message).toBeUndefined();
    expect(mismatches.map(({ path, reason }) => `${path}: ${reason}`)).toEqual([]);
    expect(obsolete).toEqual([]);
    expect(matched).not.toEqual([]);
  }

  test('lists every file of its folder, with a title and one sentence', async () => {
    expect(await rom.language.listings()).toEqual(
      filesOf(machine)
        .sort()
        .map((file) => ({
          file,
          text: textOf(file),
          title: expect.stringMatching(/^[A-Z][\w ]+$/),
          summary: expect.stringMatching(/^[A-Z][^.]+\.$/),
        })),
    );
  });

  test.for(filesOf(machine))('%s plays its tape', (file) => expectTapeToPass(file, textOf(file)));

  const rewritten = filesOf(machine).slice(0, amount(1, Infinity));

  test.for(rewritten)("%s plays the same from the machine's own kind of file", async (file) => {
    const { source } = (await rom.language.load()).read(textOf(file));
    expect(source.machineCodeLines).toEqual([]);
    await expectTapeToPass(file, source.write(MACHINE_FILE[machine], 'game'));
  });

  test('has a demo that is still going at its end', async () => {
    const deck = await Deck.replay(readTape(await rom.demo(), 'demo', [rom]));
    deck.seek();
    expect(deck.failure).toBeUndefined();
    expect(deck.chapters.map(({ name }) => name)).toContain('still');
    expect(deck.state().status).toMatch(/running|paused/);
  });
});

test('every tape has a listing, and every picture a tape', () => {
  const { tapes, orphans } = findTapes(['listings/tapes']);
  expect(tapes).toHaveLength(Object.keys(ROM_OF).flatMap(filesOf).length);
  expect(orphans).toEqual([]);
});
