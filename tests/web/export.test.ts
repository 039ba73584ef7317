// An export that is too large for one file.

import { expect, test } from 'vitest';
import { importRecords } from '../../emulator/host.ts';
import { Random } from '../../emulator/index.ts';
import { parseBackup, splitBackup, writeBackup } from '../../web/saves/backup-format.ts';
import { makeHost, type, visit } from '../support/host.ts';
import { notebook } from '../support/toy.ts';

test('saves are shared among files that are each within the size, and each whole', async () => {
  const [there, random] = [makeHost(), new Random(1)];
  const session = await visit(notebook, there);
  for (let game = 0; game < 6; game++) {
    await type(session, 'a');
    session.deck.mark('é'.repeat(20_000) + random.int(1e6));
    session.deck.mark('è'.repeat(20_000) + random.int(1e6));
    await session.restart({ seed: game });
  }
  const records = [...there.saves];
  expect(splitBackup(records)).toEqual([records]);

  const files = splitBackup(records, 400_000).map((part) => Buffer.from(writeBackup(part)));
  expect(files.length).toBeGreaterThan(2);
  const here = makeHost();
  for (const file of files.reverse()) {
    expect(file.length).toBeLessThanOrEqual(400_000);
    const part = new Map(parseBackup(file, 'saves.json'));
    const pieces = [...part.values()].flatMap(({ notes }) => notes?.pieces ?? []);
    expect(pieces.filter((name) => !part.has(`toy/piece/${name}`))).toEqual([]);
    expect((await importRecords([...part], [notebook], here)).unsound).toBe(0);
  }
  const played = (host) => [...host.saves.keys()].filter((key) => key !== 'toy').sort();
  expect(played(here)).toEqual(played(there));
});
