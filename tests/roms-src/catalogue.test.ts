// What the five games have in common.

import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MACHINES } from '../../emulator/machines.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';

const PARTS = ['demo.ts', 'game.ts', 'revisions.ts', 'rom.ts', 'rules', 'saves.ts', 'screens', 'state'];
const OPTIONAL_PARTS = ['art', 'file'];

describe.for(CATALOGUE)('$id', (rom) => {
  test('has the same parts as every other game', () => {
    const parts = readdirSync(`roms-src/${rom.id}`).filter(
      (name) => !/^\./.test(name) && !OPTIONAL_PARTS.includes(name),
    );
    expect(parts.sort()).toEqual(PARTS);
  });

  test('records new tapes on the newest revision of its machine', () => {
    expect(rom.machineRevision, `Raise machineRevision in roms-src/${rom.id}/rom.ts`).toBe(
      MACHINES[rom.machine].revision,
    );
  });
});
