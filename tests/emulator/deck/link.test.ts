import { expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { packLink, readLink } from '../../../emulator/deck/link.ts';
import { replayLink, shareLink } from '../../../emulator/deck/sharing.ts';
import { Random } from '../../../emulator/index.ts';
import { notebook, replayed, tapeOf, toyRom } from '../../support/toy.ts';

const bytes = (text) => new TextEncoder().encode(text);
const open = (link) => readLink(link, [notebook]);
const { fragment = '' } = shareLink(notebook, { label: 'Page 3', options: { page: '3' }, files: { notes: 'hello' } });

test('a share is a header alone, with no seed or date', () => {
  const { headerOnly, header } = open(`https://example.org/inkey/#${fragment}`);
  expect(headerOnly).toBe(true);
  expect(header).toMatchObject({ seed: undefined, clock: undefined, options: { page: '3' } });
  expect([...header.files]).toEqual([['notes', bytes('hello')]]);
});

test('what mail adds to a link is ignored', () => {
  expect(open(`<https://example.org/#${fragment.slice(0, 30)}\r\n ${fragment.slice(30)}>.`).text).toBe(
    open(fragment).text,
  );
});

test('a link cut off anywhere is refused', () => {
  for (let length = 'tape1='.length; length < fragment.length; length++) {
    expect(() => open(fragment.slice(0, length))).toThrow('cut off or damaged');
  }
});

test('a newer link, and one that unpacks past the limit, are refused', () => {
  expect(() => open(fragment.replace('tape1', 'tape2'))).toThrow('needs a newer Inkey');
  expect(() => open(packLink(new Uint8Array(17 * 1024 * 1024)))).toThrow('at most 16 MB');
});

test.each([
  ['a', []],
  ['r', ['secret']],
])('after pressing %s, a replay link carries %j and is still in sync', async (key, carries) => {
  const deck = await Deck.record(notebook, { files: new Map([['secret', bytes('my diary')]]) });
  deck.perform(`press ${key}\nfile "dropped" "my letters"\npress b`);
  const link = replayLink(deck);
  expect(link.carries).toEqual(carries);
  expect([link.tape.includes('diary'), link.tape.includes('letters')]).toEqual([key === 'r', false]);
  const replay = await Deck.replay(open(link.fragment));
  replay.seek();
  expect(replay.state()).toEqual(deck.state());
});

test('a replay link has only the name of a file that was listed, and no trace of any other', async () => {
  const lister = toyRom((zx, state) => void state.log.push(...zx.disk.list('puzzles/')));
  const files = new Map(['puzzles/one', 'diary'].map((name) => [name, bytes('private')]));
  const { tape } = replayLink(await Deck.record(lister, { files }));
  expect(tape).not.toMatch(/diary|private/);
  expect((await replayed(tape, [lister])).state().log).toEqual(['puzzles/one']);
});

test('a link made part-way through a replay carries the files that are read later', async () => {
  const deck = await Deck.replay(tapeOf('file "secret" "four"\nwait 9\npress r'));
  deck.seek(1);
  expect((await replayed(replayLink(deck).tape)).state().log).toEqual([4]);
});

test('a replay too long for a link is offered as a tape', async () => {
  const random = new Random(1);
  const deck = await Deck.record(notebook, {
    files: new Map([['secret', new Uint8Array(20_000).map(() => random.int(256))]]),
  });
  deck.perform('press r');
  expect(replayLink(deck)).toMatchObject({ fragment: undefined, tape: expect.stringContaining('key-down r') });
});
