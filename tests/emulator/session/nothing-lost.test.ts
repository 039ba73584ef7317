// Challenges and imports meeting the player's own game.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { invitationTo } from '../../../emulator/challenge/invitation.ts';
import { Archive } from '../../../emulator/session/archive.ts';
import { clashesIn, importRecords } from '../../../emulator/session/import.ts';
import { Library } from '../../../emulator/session/library.ts';
import { playerName, thePlayer } from '../../../emulator/session/player.ts';
import { Session } from '../../../emulator/session/session.ts';
import { summaryOfSave } from '../../../emulator/session/summary.ts';
import { amount } from '../../support/amount.ts';
import { duel, WORDS } from '../../support/duel.ts';
import { makeHost, type, visit } from '../../support/host.ts';
import { replayed } from '../../support/toy.ts';

const invite = (terms) => invitationTo(duel, { terms, results: [{ id: 'ann', name: 'Ann', moves: 'AAA' }] });
const exported = (host) => structuredClone([...host.saves]);
const libraryAt = (host) => new Library(new Archive(duel, host));
const kindsAt = async (host) => (await libraryAt(host).list()).map(({ kind }) => kind).sort();
const scoresAt = async (host) => (await visit(duel, host)).deck.state().scores;

describe('a challenge', () => {
  test('stores nothing until it is accepted', async () => {
    const host = makeHost();
    const session = await visit(duel, host);
    expect(await session.interruptionBy(await invite('ALPHA'))).toBeUndefined();
    await session.persist();
    expect(host.saves.size).toBe(0);
  });

  test('is played on the player’s own disk, under their name and settings, and its score is theirs', async () => {
    const host = makeHost();
    await thePlayer(host, 'Bob');
    const session = await visit(duel, host, '2brxz');
    await session.restart({ options: { region: 'pal' } });
    await session.accept(await invite('ALPHA'));
    expect([session.mode, session.deck.header]).toMatchObject([
      'own',
      { options: { region: 'pal' }, player: { name: 'Bob' } },
    ]);
    await type(session, 'alp');
    expect(await scoresAt(host)).toEqual(['BRAVO BRX', 'ALPHA ALP']);
    expect(summaryOfSave(host.saves.get('duel'), duel).cards).toMatchObject([{ status: 'done' }]);
  });

  test('puts a game in progress aside, which comes back with all that was scored meanwhile', async () => {
    const host = makeHost();
    const session = await visit(duel, host, '2br');
    const invitation = await invite('ALPHA');
    expect(await session.interruptionBy(invitation)).toEqual({ title: 'Word 2', isPutAside: true });
    const key = await session.accept(invitation);
    await type(session, 'alp');

    const later = await visit(duel, host);
    await later.makeMine(key);
    await type(later, 'a');
    expect(later.deck.state().scores).toEqual(['ALPHA ALP', 'BRAVO BRA']);
    expect(later.deck.tape()).toMatch(/^inkey-tape 2\n/);
    expect((await replayed(later.deck.tape(), [duel])).state()).toEqual(later.deck.state());
    expect(await kindsAt(host)).toEqual(['ended', 'mine']);
  });

  test('that is opened again in the middle goes on, in the same recording', async () => {
    const session = await visit(duel, makeHost());
    const invitation = await invite('ALPHA');
    await session.accept(invitation);
    await type(session, 'a');
    expect([await session.interruptionBy(invitation), await session.accept(invitation)]).toEqual([
      undefined,
      undefined,
    ]);
    expect([session.deck.state().moves, session.deck.earlier.length]).toEqual(['A', 1]);
    expect(await session.interruptionBy(await invite('BRAVO'))).toEqual({ title: 'Word 1', isPutAside: false });
  });

  test('keeps its first result through a rewind that is made my game', async () => {
    const session = await visit(duel, makeHost());
    await session.accept(await invite('ALPHA'));
    await type(session, 'axx');
    await session.rewind();
    session.deck.seek(3);
    session.playFromHere();
    await type(session, 'lp');
    await session.makeMine();
    await session.accept(await invite('ALPHA'));
    expect(session.deck.state().standings).toEqual(['1 Ann 3', '2 You 1']);
  });
});

describe('an import', () => {
  async function olderAndNewer() {
    const host = makeHost();
    await visit(duel, host, '1alp');
    const older = exported(host);
    await visit(duel, host, '2bra');
    return { host, older };
  }

  test('of an older file asks, and by default leaves the newer game as it is', async () => {
    const { host, older } = await olderAndNewer();
    expect(await clashesIn(older, [duel], host)).toMatchObject([
      { here: { title: 'Word 2, found 3' }, inFile: { title: 'Word 1, found 3' } },
    ]);
    for (const added of [1, 0])
      expect(await importRecords(older, [duel], host)).toEqual({ taken: [], programs: 0, added, unsound: 0 });
    expect(await scoresAt(host)).toHaveLength(2);
  });

  test('that displaces a game keeps it, and it can be made mine again', async () => {
    const { host, older } = await olderAndNewer();
    await importRecords(older, [duel], host, [duel]);
    const session = await visit(duel, host);
    expect(session.deck.state().scores).toHaveLength(1);
    await session.makeMine((await libraryAt(host).list()).find(({ kind }) => kind === 'side').key);
    expect(await scoresAt(host)).toHaveLength(2);
  });

  test('makes nothing of a game that was only opened, on either side', async () => {
    const { host } = await olderAndNewer();
    const opened = {
      inkeySave: 1,
      rom: 'duel',
      savedAt: '',
      atRest: true,
      settings: {},
      disk: [],
      tape: 'inkey-tape 1\nrom duel\nwait 9',
    };
    const fresh = makeHost();
    fresh.saves.set('duel', opened);
    expect(await importRecords(exported(fresh), [duel], host, [duel])).toEqual({
      taken: [],
      programs: 0,
      added: 0,
      unsound: 0,
    });
    expect(await clashesIn(exported(host), [duel], fresh)).toEqual([]);
    await importRecords(exported(host), [duel], fresh);
    expect([await kindsAt(fresh), await scoresAt(fresh)]).toEqual([
      ['ended', 'mine'],
      ['ALPHA ALP', 'BRAVO BRA'],
    ]);
  });

  test('brings the player’s name to a new device, but renames nobody', async () => {
    const [home, phone, other] = [makeHost(), makeHost(), makeHost()];
    const me = await thePlayer(home, 'Bob');
    await thePlayer(other, 'Cy');
    for (const host of [phone, other]) await importRecords(exported(home), [duel], host);
    expect([await thePlayer(phone), await playerName(other)]).toEqual([me, 'Cy']);
  });

  test('sets aside what it cannot read', async () => {
    const host = makeHost();
    const junk = ['duel', 'duel/recording/x', 'duel/piece/x', 'duel/what'].map((key) => [key, { inkeySave: 9 }]);
    expect([(await importRecords(junk, [duel], host)).unsound, host.aside.length, host.saves.size]).toEqual([4, 4, 0]);
  });
});

/** Every score, unfinished round and kept recording that the player could get back to. It changes nothing. */
async function recoverable(host) {
  const found = new Set();
  const copy = makeHost();
  for (const [key, record] of exported(host)) copy.saves.set(key, record);
  const library = libraryAt(copy);
  for (const { key, kind, isKept } of await library.list()) {
    if (kind === 'ended' && isKept) found.add(`recording ${(await library.load(key)).recording()}`);
  }
  for (const key of [...copy.saves.keys()].filter((each) => each === 'duel' || each.includes('/side/'))) {
    const session = new Session(duel, copy);
    await (key === 'duel' ? session.playOwn() : session.resumeSide(key));
    const { scores, word, moves } = session.deck.state();
    for (const score of scores) found.add(`score ${score}`);
    if (moves && moves.length < 3 && !session.deck.currentGame().isOnDisk) found.add(`round ${word} ${moves}`);
  }
  expect(copy.aside).toEqual([]);
  return found;
}

test('no sequence of links, imports, rewinds and reloads loses a score, a game in progress or a kept recording', async () => {
  const actions = 'play play play link reload rewind adopt side own export import keep tidy'.split(' ');
  const step = fc.tuple(fc.constantFrom(...actions), fc.nat(999));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 24 }), async (steps) => {
      const host = makeHost();
      let day = 0;
      host.now = () => ({ year: 2026, month: 1, day: 1 + day, hour: 0, minute: 0, second: 0 });
      let session = await visit(duel, host);
      const files = [];
      let before = new Set();
      for (const [action, number] of steps) {
        day++;
        const pick = (items) => items[number % items.length];
        const library = new Library(session.archive);
        const entries = await library.list();
        const side = pick(entries.filter(({ kind }) => kind === 'side' || kind === 'put-aside'));
        const ended = pick(entries.filter(({ kind }) => kind === 'ended'));
        const { word, moves } = session.deck.state();

        if (action === 'play') {
          await type(session, `${1 + (number % 9)}${'abcdefghij'.slice(number % 7, (number % 7) + 1 + (number % 4))}`);
          // Playing on is the one thing that may change a round.
          before.delete(`round ${word} ${moves}`);
        } else if (action === 'link') await session.accept(await invite(pick(WORDS.slice(0, 3))));
        else if (action === 'reload') session = await visit(duel, host);
        else if (action === 'own') await session.playOwn();
        else if (action === 'adopt' && side) await session.makeMine(side.key);
        else if (action === 'side' && side) await session.resumeSide(side.key);
        else if (action === 'keep' && ended) await library.setKept(ended.key, true);
        else if (action === 'tidy') await library.tidy(0);
        else if (action === 'export') files.push(exported(host));
        else if (action === 'import' && files.length > 0) {
          await importRecords(pick(files), [duel], host, number % 2 ? [duel] : []);
          session = await visit(duel, host);
        } else if (action === 'rewind') {
          await session.rewind();
          session.deck.seek(number % (session.deck.length + 1));
          session.playFromHere();
        }
        await session.persist();
        const after = await recoverable(host);
        expect(
          [...before].filter((each) => !after.has(each)),
          action,
        ).toEqual([]);
        before = after;
      }
    }),
    { numRuns: amount(20, 200) },
  );
});
