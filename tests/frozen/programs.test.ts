// The player's BASIC programs, as the browser stores them and sends them.

import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { DRAFT, draftKey, importRecords, Library, Programs, readLink, readRecord } from '../../emulator/host.ts';
import { spectrumBasic, zx81Basic } from '../../roms-src/basic/rom.ts';
import { parseBackup } from '../../web/saves/backup-format.ts';
import { makeHost, visit } from '../support/host.ts';
import { frozen, frozenText } from './samples.ts';

const ROMS = [zx81Basic, spectrumBasic];
const ECHO = 'zx81-basic/program/echo-3800846d';
const records = () => parseBackup(frozen('programs.json'), 'programs.json');

test('the samples of programs are as they were written', () => {
  const both = Buffer.concat([frozen('programs.json'), frozen('program.link')]);
  expect(createHash('sha256').update(both).digest('hex')).toBe(
    'e93396b13b6e025fa3c8ea4671a9a1da6abd2d0c9607529410bc22b73941236a',
  );
});

test('stored programs open, with their play, their recordings and their drafts', async () => {
  const host = makeHost();
  for (const [key, record] of records()) host.saves.set(key, record);
  const own = (await Promise.all(ROMS.map((rom) => new Programs(rom, host).own()))).flat();
  expect(Object.fromEntries(own.map(({ rom, source }) => [rom.title, source]))).toMatchObject({
    Echo: { file: 'Echo.bas' },
    Faulty: { isUnfinished: true },
    Deleted: { deletedAt: '2026-01-02 03:04:05' },
    Dice: { content: frozen('spectrum-basic.tap') },
  });
  const { rom } = await new Programs(zx81Basic, host).withKey(ECHO);
  const { deck, archive } = await visit(rom, host);
  expect(deck.inspect().variables).toEqual([{ name: 'A$', value: 'ADA' }]);
  expect(await new Library(archive).list()).toMatchObject([{ kind: 'mine' }, { kind: 'ended' }]);
  const { text, taken } = readRecord(DRAFT, host.saves.get(draftKey(rom)));
  expect([text, taken]).toEqual([expect.stringContaining('NOT RUN YET'), deck.inspect().typedLines()]);
  expect([host.notices, host.aside]).toEqual([[], []]);
});

test('they import, and a link to one finds it', async () => {
  const host = makeHost();
  expect(await importRecords(records(), ROMS, host)).toMatchObject({ programs: 3, added: 1, unsound: 0 });
  const { options, files } = readLink(frozenText('program.link'), ROMS).header;
  expect((await new Programs(zx81Basic, host).withContent(files.get(options.open))).key).toBe(ECHO);
});
