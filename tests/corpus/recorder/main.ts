// Records a release's corpus into a new folder of tests/frozen/: npm run corpus -- VERSION

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CATALOGUE } from '../internals.ts';
import { checksumOf, EXTENSION, FROZEN, pack } from '../packing.ts';
import { recordExport, recordMidGameSaves, recordShares, recordTerminal } from './saves.ts';
import { recordTapes } from './tapes.ts';

function refuse(reason) {
  console.error(reason);
  process.exit(2);
}

const [release] = process.argv.slice(2);
if (!release) refuse('Name the release, as in: npm run corpus -- 0.2.0');
const folder = resolve(FROZEN, release);
if (existsSync(folder))
  refuse(`${folder} exists. A corpus stands for what users have stored, so it is never recorded again.`);

const [packed, games] = [new Map(), []];
for (const rom of CATALOGUE) {
  const { files, recorded, written } = await recordTapes(rom);
  const shares = await recordShares(rom, files);
  packed.set(rom.id, pack({ recorded, written, shares, saves: await recordMidGameSaves(rom, files) }));
  games.push({ rom, files, shares });
}
packed.set('hosts', pack({ exported: await recordExport(games), terminal: await recordTerminal(games) }));

mkdirSync(folder);
for (const [name, bytes] of packed) writeFileSync(join(folder, name + EXTENSION), bytes, { flag: 'wx' });
console.log(`Add this to RELEASES in tests/frozen/corpus.test.ts:\n  '${release}': '${checksumOf(folder)}',`);
