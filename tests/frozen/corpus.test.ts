// Opens everything that each release recorded, with today's source. README.md says what the corpus holds.

import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkDisk, checkReplayLink, checkTape, checkView } from '../corpus/checks.ts';
import {
  browserStore,
  CATALOGUE,
  cardsAmong,
  invitationOnTape,
  invitationTo,
  lastVisitKey,
  parseBackup,
  record,
  replay,
  tapeOfLink,
  terminalStore,
  visit,
} from '../corpus/internals.ts';
import { checksumOf, EXTENSION, FROZEN, unpack } from '../corpus/packing.ts';
import { amount } from '../support/amount.ts';

/** Each release's folder, and its checksum. A line here is never changed or removed. */
const RELEASES = {
  '0.1.0': '46eef574739d812c63e881578c5070e54d91c79f589feeaf92808b9e7172fd06',
};

/** What takes a player from a share link's first screen into the game. Links get today's controls and wording. */
const INTO_THE_GAME = { wordbox: 'click "New Game"\nclick "AutoAccept"' };

const romCalled = (id) => CATALOGUE.find((rom) => rom.id === id);

/** Resumes a save, which must hold all that it did, with no word to the player. */
async function checkSave(rom, openStore, { key = rom.id, view, disk }) {
  const notices = [];
  const notify = (notice) => notices.push(notice);
  const game = visit(rom, openStore(notify), notify);
  await game.resume(key);
  game.leave();
  expect(notices).toEqual([]);
  game.deck().advance(1);
  checkView(game.deck(), view, `the save ${key}`);
  checkDisk(game.deck(), disk, `the save ${key}`);
}

test('every corpus is listed, and is as it was recorded', () => {
  const folders = readdirSync(FROZEN).filter((name) => /^\d+\.\d+\.\d+$/.test(name));
  expect(Object.fromEntries(folders.map((name) => [name, checksumOf(join(FROZEN, name))]))).toEqual(RELEASES);
});

describe.each(Object.keys(RELEASES))('release %s', (release) => {
  const read = (name) => unpack(join(FROZEN, release, name + EXTENSION));
  const parts = readdirSync(join(FROZEN, release)).map((name) => basename(name, EXTENSION));
  const { exported, terminal } = read('hosts');

  describe.each(parts.filter((name) => name !== 'hosts'))('%s', (id) => {
    const rom = romCalled(id);
    const { recorded, written, shares, saves } = read(id);

    for (const tape of [...recorded, ...written]) test(`${tape.name} replays as it did`, () => checkTape(tape));

    // A link is its tape less the unread files, and which those are has just been checked for every tape.
    const linked = recorded.filter((_, at) => at % amount(6, 1) === 0);
    for (const tape of linked) test(`${tape.name} replays from its link`, () => checkReplayLink(tape));

    test.for(shares)('the link to $label opens on the same game', async ({ link, options, files }) => {
      const notices = [];
      const notify = (notice) => notices.push(notice);
      const game = visit(rom, browserStore(new Map(), notify), notify);
      await game.openLink(link);
      game.deck().perform(INTO_THE_GAME[id] ?? 'wait 5s');
      const [share] = game.deck().shares();
      if (!rom.challenges) expect(share).toMatchObject({ options, ...(files && { files }) });
      else {
        // A host opens it as a challenge, which must be the very game that the link's own revision starts.
        const invitation = await invitationOnTape(tapeOfLink(link));
        expect((await invitationTo(rom, share.challenge)).challenge).toEqual(invitation.challenge);
        const accepted = await record(rom, { challenge: invitation.challenge });
        accepted.perform('wait 5s');
        expect(cardsAmong(accepted.files).map(({ id }) => id)).toEqual([invitation.id]);
      }
      expect(notices).toEqual([]);
    });

    test.for(saves)('a save resumes: $name', ({ save, ...opened }) =>
      checkSave(rom, (notify) => browserStore(new Map([[id, save]]), notify), opened),
    );
  });

  describe('the file of exported saves', () => {
    const records = () => new Map(parseBackup(Buffer.from(exported.file), 'saves.json'));

    test('is read whole', () => {
      expect([...records().keys()].sort()).toEqual(exported.entries.map(({ key }) => key).sort());
    });

    test.for(exported.entries)('opens $key', async (entry) => {
      const rom = romCalled(entry.rom);
      if (entry.key !== lastVisitKey(rom)) return checkSave(rom, (notify) => browserStore(records(), notify), entry);
      // The last visit is only there to be watched.
      const deck = await replay(records().get(entry.key).tape, entry.key);
      deck.seek();
      checkDisk(deck, entry.disk, entry.key);
    });
  });

  test.for(terminal.entries)("the terminal's data folder opens $key", (entry) => {
    const folder = mkdtempSync(join(tmpdir(), 'inkey-corpus-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const [path, text] of Object.entries(terminal.folder)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const rom = romCalled(entry.rom);
    return checkSave(rom, (notify) => terminalStore(folder, rom, notify), entry);
  });
});
