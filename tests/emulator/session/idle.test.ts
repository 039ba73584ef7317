import { expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { saveOf } from '../../../emulator/session/saving.ts';
import { makeHost, type, visit } from '../../support/host.ts';
import { notebook, toyRom } from '../../support/toy.ts';

const MINUTE = 3600;

async function leaveOpen(session, hours) {
  for (let minutes = 0; minutes < hours * 60; minutes++) {
    session.advance(MINUTE);
    await session.persist();
  }
}

/** A host with a save in mid-game, as the first release wrote one. */
async function hostWithSave(rom, lines) {
  const [host, deck] = [makeHost(), await Deck.record(rom)];
  deck.perform(lines);
  host.saves.set('toy', { ...saveOf(deck, host.now(), deck.tape()), inkeySave: 1 });
  return host;
}

test('a game that is left open for two days goes on, with the right date', async () => {
  const host = makeHost();
  const session = await visit(notebook, host, 'ab');
  await leaveOpen(session, 48);
  expect(session.deck.frame).toBeLessThan(11 * MINUTE);
  await type(session, 'c');
  expect(session.deck.tape()).toMatch(/key-down c\n(.*\n){0,2}clock 2026-01-02 03:04:05\nwait 2\n/);
  expect([(await visit(notebook, host)).deck.state().log, host.notices]).toEqual([['A', 'B', 'C'], []]);
});

test('one with a clock running is stopped only when its tape is nearly full', async () => {
  const ticking = toyRom(function* (zx, state) {
    for (;;) state.log.push(...(yield* zx.nextKey(MINUTE)));
  });
  const host = makeHost();
  const session = await visit(ticking, host, 'a');
  await leaveOpen(session, 30);
  expect(session.deck.fullness).toBeCloseTo(0.75, 2);
  await type(session, 'b');
  expect([session.deck.state().log, host.notices]).toEqual([['A', 'B'], []]);
});

test('a save that was left open until its tape was full goes on', async () => {
  const host = await hostWithSave(notebook, 'type "ab"\nwait 23h\nmove 1 1\nsuspend\nwait 3599s');
  const session = await visit(notebook, host, 'c');
  await leaveOpen(session, 1);
  expect(session.deck.frame).toBeLessThan(21 * MINUTE);
  expect([(await visit(notebook, host)).deck.state().log, host.notices]).toEqual([['A', 'B', 'C'], []]);
});

test('idle time is kept if the game saved something during it', async () => {
  const slow = toyRom(function* (zx) {
    yield* zx.wait(60 * MINUTE);
    zx.disk.write('answer', '42');
  });
  const { deck } = await visit(slow, await hostWithSave(slow, 'press a\nwait 20h'));
  expect([[...deck.files.keys()], deck.frame > 19 * 60 * MINUTE]).toEqual([['answer'], true]);
});

test('a tape that play has filled becomes a recording, and the player is told so', async () => {
  const host = await hostWithSave(notebook, 'type "as"\nwait 23h\nwait 3598s\ntype "b"');
  const session = await visit(notebook, host);
  await leaveOpen(session, 0.1);
  expect(host.notices).toEqual([expect.stringMatching(/tape is full.*recordings, to watch/)]);
  expect(session.deck.state()).toMatchObject({ saved: 'A', log: [] });
  expect([...host.saves.keys()].filter((key) => /\/(side|recording)\//.test(key))).toEqual([
    expect.stringContaining('/recording/'),
  ]);
});
