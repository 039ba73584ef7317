// What a `sync` mark says when it fails.

import { expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { readLink } from '../../../emulator/deck/link.ts';
import { replayLink } from '../../../emulator/deck/sharing.ts';
import { withoutParts } from '../../../emulator/tape/read-marks.ts';
import { replayed, toyRom } from '../../support/toy.ts';

const game = (onKey = (_, key) => key) =>
  toyRom(function* (zx, state) {
    zx.printAt(0, 0, 'READY');
    for (;;) state.log.push(onKey(zx, yield* zx.nextKey()));
  });

async function recorded() {
  const deck = await Deck.record(game());
  deck.perform('wait 6s\npress a\npress b\nwait 9');
  return deck;
}

const failureOf = (tape, rom = game()) => replayed(tape, [rom]).catch(({ message }) => message);
const causesOf = async (tape, rom) => (await failureOf(tape, rom)).match(/(?<=^ {2}- ).+/gm);

test('it names the field, the last mark that held and the last input, and shows the screen', async () => {
  const tape = (await recorded()).tape();
  const lineOf = (start) => tape.split('\n').findIndex((line) => line.startsWith(start)) + 1;
  const message = await failureOf(
    tape,
    game((_, key) => key.replace('B', 'Z')),
  );
  expect(message.split('\n').slice(1, 7)).toEqual([
    'What differs from the recording:',
    `  - the state's field log, which is now ["A","Z"]`,
    `The run was in sync at the mark on line ${lineOf('sync')}.`,
    `The last input was on line ${lineOf('key-down b')}: key-down b`,
    'The screen says:',
    '  | READY',
  ]);
});

test('it tells the time, the input, the random numbers and the list of fields apart', async () => {
  const tape = (await recorded()).tape();
  const drawing = game((zx, key) => zx.random.pick([key]));
  const plain = game();
  const relisted = {
    ...plain,
    load: async () => await plain.load().then((boot) => (zx) => ({ ...boot(zx), syncFields: [] })),
  };
  expect(await causesOf(tape.replace('wait 11', 'wait 12'))).toEqual([expect.stringMatching(/^the time/)]);
  expect(await causesOf(tape.replace('key-up b\n', ''))).toEqual([expect.stringMatching(/^the input/)]);
  expect(await causesOf(tape, drawing)).toEqual([expect.stringMatching(/^the random numbers/)]);
  expect(await causesOf(tape, relisted)).toEqual(["the game's list of syncFields"]);
});

test.for([
  ['no parts', withoutParts],
  ['parts of a later version', (tape) => tape.replaceAll('parts1', 'parts2')],
])('a mark with %s still holds, and still shows the last input when it fails', async ([, change]) => {
  const tape = change((await recorded()).tape());
  await replayed(tape, [game()]);
  expect(await failureOf(tape.replace('key-up b\n', ''))).toMatch(/does not say what differs.*key-down b.*READY/s);
});

test('a link keeps the marks and leaves out their parts', async () => {
  const { text } = readLink(replayLink(await recorded()).fragment, [game()]);
  expect(text).toMatch(/^sync /m);
  expect(text).not.toContain('parts');
});
