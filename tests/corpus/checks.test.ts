// The corpus is only worth having if it fails when it should. These tests freeze a toy game, and then change it.

import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { defineRom } from '../../emulator/index.ts';
import { buttonRow } from '../../emulator/spectrum/index.ts';
import { checkTape } from './checks.ts';
import { Random } from './internals.ts';
import { Explorer } from './recorder/explorer.ts';
import { freezeTape, Take } from './recorder/take.ts';

/** A screen with a button whose hit box is as wide as its label needs. */
const SCREENS = {
  spectrum: (zx, label) =>
    zx.show({
      draw() {},
      buttons: () =>
        buttonRow(20, [
          { label, key: 'g' },
          { label: 'The other label', key: 'a' },
        ]),
    }),
  psion5: (psion, label) => psion.dialog({ title: 'Toy', lines: [], buttons: [{ label, key: 'Enter' }] }),
  mac: (mac, label) => mac.alert({ kind: 'note', text: 'Toy', buttons: [label] }),
};

function toy(machine, { label = 'Go', more = () => {}, state = {} } = {}) {
  return defineRom({
    id: 'toy',
    title: 'Toy',
    machine,
    revision: 1,
    load: async () => (face) => ({
      *run() {
        face.disk.write('score', '{"inkey":1,"data":{"best":3}}');
        more(face.disk);
        for (;;) yield* SCREENS[machine](face, label);
      },
      state: () => ({ screen: 'start', lives: [3], ...state }),
      syncFields: ['screen'],
    }),
  });
}

/** Freezes what the explorer does with the toy, and replays that on a changed one. */
async function checkChange(machine, change) {
  const take = await Take.start(toy(machine), {});
  const recording = new Explorer('mouse', { act: () => 'wait 1' }, new Random(1)).explore(take, 8);
  const [frozen] = await freezeTape('toy/mouse-1', recording, { roms: [toy(machine)] });
  return checkTape(frozen, [toy(machine, change)]);
}

describe.each(Object.keys(SCREENS))('on the %s', (machine) => {
  test('a game that has not changed passes', () => expect(checkChange(machine, {})).resolves.toBeUndefined());

  test('a reworded button fails, with the name of the screen and what to do', async () => {
    const { message } = await checkChange(machine, { label: 'Off we set' }).catch((error) => error);
    expect(message).toMatch(/^Toy, screen "start": its hit boxes have changed \(toy\/mouse-1, frame \d+\)/);
    expect(message).toMatch(/now: [\d,]+ \d+x\d+ "Off we set"/);
    expect(message).toContain(
      `roms-src/toy/revisions.ts or, if it is the machine's, in emulator/${machine}/revisions.ts`,
    );
    expect(message).toContain('"Changing a game\'s behaviour" in docs/architecture.md');
  });
});

test.for([
  ['a label of the same width', { label: 'No' }, 'its text has changed'],
  ['a state field that no sync mark hashes', { state: { lives: [3, 3] } }, 'state.lives was [3], and is now [3,3]'],
  ['a saved value', { more: (disk) => disk.write('score', '{"inkey":1,"data":{"best":4}}') }, 'score.best was 3'],
  ['a lost file', { more: (disk) => disk.remove('score') }, 'its disk has changed'],
  ['a look for a file that is not there', { more: (disk) => disk.read('theme') }, 'needs the content of "theme"'],
])('a change is caught: %s', ([, change, message]) => expect(checkChange('spectrum', change)).rejects.toThrow(message));

test('a game may gain state fields, saved fields and files', async () => {
  const more = (disk) => [disk.write('score', '{"inkey":2,"data":{"best":3,"by":"Ada"}}'), disk.write('new', '')];
  await expect(checkChange('spectrum', { state: { streak: 0 }, more })).resolves.toBeUndefined();
});

test('the recorder refuses to replace a corpus', () => {
  const command = ['--import', 'tsx', 'tests/corpus/recorder/main.ts', '0.1.0'];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringContaining('is never recorded again')]);
});
