// A game that was saved by revision 1 moves on to the newest revision within the visit.

import { expect, test } from 'vitest';
import { wordBox } from '../../../roms-src/wordbox/rom.ts';
import { idle, makeHost, type, visit } from '../../support/host.ts';

/** Leaves revision 1 in a dialog, so that the save is a tape, and comes back in a browser. */
async function comeBack(keys) {
  const host = makeHost();
  await visit({ ...wordBox, revision: 1, machineRevision: 1 }, host, keys);
  const session = await visit(wordBox, { ...host, settings: () => ({ shortcuts: 'alt' }) });
  // The host's clock stands still in this test, so the Psion's gets ahead of the one that a new deck starts with.
  idle(session, 61);
  expect(session.deck.header.revision).toBe(1);
  await type(session, ['Escape']);
  return session;
}

test('on the title, unnoticed', async () => {
  const session = await comeBack(['Ctrl+N']);
  idle(session, 3);
  expect([session.deck.header.revision, session.deck.state().screen]).toEqual([wordBox.revision, 'welcome']);
});

test('at a pause, with its board, its time and its word list', async () => {
  const session = await comeBack(['Ctrl+N', 'Ctrl+A', 'Ctrl+U', 'Ctrl+P', 'Ctrl+K']);
  const before = session.deck.state();
  idle(session, 3);
  expect([session.deck.header.revision, session.deck.state()]).toEqual([wordBox.revision, before]);
  expect(session.deck.shares()[0].challenge.terms).toMatch(/list1$/);
});
