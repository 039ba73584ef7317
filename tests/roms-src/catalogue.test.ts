// What the five games have in common.

import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MACHINES } from '../../emulator/machines.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';

const PARTS = ['demo.ts', 'game.ts', 'revisions.ts', 'rom.ts', 'rules', 'saves.ts', 'screens', 'state'];
const OPTIONAL_PARTS = ['art', 'file'];

describe.for(CATALOGUE)('$id', (rom) => {
  test('has the same parts as every other game', () => {
    const files = readdirSync(`roms-src/${rom.id}`, { recursive: true }).filter((path) => path.endsWith('.ts'));
    const parts = [...new Set(files.map((path) => path.split(sep)[0]))].filter(
      (name) => !OPTIONAL_PARTS.includes(name),
    );
    expect(parts.sort()).toEqual(PARTS);
  });

  test('records new tapes on the newest revision of its machine', () => {
    expect(rom.machineRevision, `Raise machineRevision in roms-src/${rom.id}/rom.ts`).toBe(
      MACHINES[rom.machine].revision,
    );
  });
});
