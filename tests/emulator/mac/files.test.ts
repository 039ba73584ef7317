import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import { Drive } from '../../../emulator/core/disk.ts';
import { Volume } from '../../../emulator/mac/volume.ts';
import { onMac } from './support.ts';

const INSTALLED = { inbox: 'Inbox', files: { 'Read Me': 'Hello', 'Inbox/Note 10': 'ten' } };

function volumeOf(names) {
  const drive = new Drive();
  for (const name of names) drive.write(name, name);
  const volume = new Volume(drive);
  volume.install(INSTALLED);
  return volume;
}

describe('the volume', () => {
  test('spells folders with slashes, keeps loose files in the inbox, and sorts numbers by value', () => {
    const volume = volumeOf(['note 9', 'Note 10', 'A/B/c', '/top']);
    const names = (folder) => volume.list(folder).map(({ name }) => name);
    expect(names('')).toEqual(['A', 'Inbox', 'Read Me', 'System Folder', 'top']);
    expect(names('Inbox')).toEqual(['note 9', 'Note 10', 'Note 10 copy']);
    expect(names('A/B')).toEqual(['c']);
  });

  test('shows every file once, whatever it is called, and loses none in a move', () => {
    const name = fc.string({ unit: fc.constantFrom('a', 'A', '/', '.', 'Inbox', '/Inbox', ' 2'), minLength: 1 });
    fc.assert(
      fc.property(fc.uniqueArray(name), fc.constantFrom('', 'Inbox', 'a'), (names, to) => {
        const volume = volumeOf(names);
        const walk = (folder) =>
          volume.list(folder).flatMap((each) => (each.kind === 'folder' ? walk(each.path) : each));
        const own = () => walk('').filter(({ locked }) => !locked);
        const contents = () => own().map((file) => Buffer.from(volume.read(file)).toString());
        expect(contents().sort()).toEqual(names.toSorted());
        for (const file of own()) volume.move(file, to);
        expect(contents().sort()).toEqual(names.toSorted());
      }),
    );
  });
});

describe('the standard dialogs', () => {
  const files = { 'Letters/Home': 'x', Draft: 'y' };
  const asking = (ask) =>
    function* (mac, note) {
      mac.volume.install(INSTALLED);
      note((yield* ask(mac))?.path);
    };

  test.each([
    ['press Enter', 'Draft'],
    ['type "n"\nclick "Open"', 'Inbox/Note 10'],
    ['drag "Inbox" to "Inkey Disk" 2\nwait 20\ndouble-click "Letters"\nwait 1s\ndouble-click "Home"', 'Letters/Home'],
    ['press Left\ntype "r\\n"', 'Read Me'],
    ['file "New" "z"\npress Enter', 'New'],
    ['click "Cancel"', undefined],
  ])('Open, after %j, gives %s', async (lines, path) => {
    const { deck, notes } = await onMac(
      asking((mac) => mac.askOpen()),
      { files },
    );
    deck.perform(`wait 1\n${lines}`);
    expect(notes).toEqual([path]);
  });

  test.each([
    ['press Enter', 'Untitled'],
    [`type "a:b/${'c'.repeat(40)}\\n"`, `ab${'c'.repeat(29)}`],
    ['type "draft\\n"\nclick "Replace"', 'Draft'],
    ['click "Inkey Disk"\ndouble-click "Letters"\npress Enter', 'Letters/Untitled'],
    ['type " \\n"\npress Escape', undefined],
  ])('Save, after %j, gives %s', async (lines, path) => {
    const { deck, notes } = await onMac(
      asking((mac) => mac.askSave({ prompt: 'As:', name: 'Untitled' })),
      { files },
    );
    deck.perform(lines);
    expect(notes).toEqual([path]);
  });
});

describe('the Finder', () => {
  function desktop(mac, note) {
    function* run() {
      yield* mac.run({
        menus: () => [],
        view: () => [{ box: { x: 0, y: 20, width: 512, height: 322 }, press: () => note('press') }],
        start: () => note('ran'),
      });
    }
    mac.volume.install(INSTALLED);
    return mac.desktop({ programs: [{ name: 'Game', run }] });
  }

  test.each([
    ['click "Game"', 'mouse', []],
    ['double-click "Game"', 'mouse', ['ran']],
    ['press Right\npress Enter', 'mouse', ['ran']],
    ['press Cmd+W\npress Tab\npress Enter\nwait 12\ntype "g"\npress Cmd+O', 'mouse', ['ran']],
    ['click "Game"', 'finger', ['ran']],
    ['double-click "Game"', 'finger', ['ran']],
  ])('after %j by %s', async (lines, pointer, expected) => {
    const { deck, notes } = await onMac(desktop, { options: { pointer } });
    deck.perform(`${lines}\nwait 20`);
    expect(notes).toEqual(expected);
  });

  test('shows a file that was dropped under a dialog, once that has gone', async () => {
    const { deck } = await onMac(desktop);
    deck.perform('drag "▣" to "About the Finder"\nuntil "OK"\nfile "Gift" "x"\nclick "OK"');
    expect(deck.describe()).toContain('Selected: Gift, document.');
  });

  test('keeps what is in the Trash until it is emptied, and lets nothing locked in', async () => {
    const { deck } = await onMac(desktop, { files: { Junk: 'x' } });
    deck.perform('drag "Read Me" to "Trash"\nexpect "is locked"\npress Enter');
    deck.perform('double-click "Inbox"\ndrag "Junk" to "Trash"\ndrag "Special" to "Empty Trash"\nclick "Cancel"');
    expect([...deck.files.keys()]).toEqual(['Trash/Junk']);
    deck.perform('double-click "Trash"\nclick "Junk"\ndrag "File" to "Put Away"\nwait 20');
    expect([...deck.files.keys()]).toEqual(['Junk']);
  });

  test.each([
    [Buffer.from('caf\x8e\rau lait', 'latin1'), 'café\nau lait'],
    [Buffer.from('\uFEFFcafé', 'utf16le'), 'café'],
    [new Uint8Array(9), 'it is not text'],
    ['x'.repeat(40_000), 'it is over 32K'],
  ])('has a viewer that reads or refuses a document (%#)', async (content, shown) => {
    const { deck } = await onMac(desktop, { files: { '/Doc': content } });
    deck.perform('double-click "Doc"\nwait 12');
    expect(deck.lines().join('\n')).toContain(shown);
  });
});

test('the Control Panel can silence the Mac, and a damaged one is set aside', async () => {
  const { deck } = await onMac((mac) => mac.run({ menus: () => [], view: () => [], key: () => mac.beep() }), {
    files: { 'System Folder/Control Panel': '{"inkey":1,"data":null}' },
  });
  deck.perform('expect "Control Panel.aside"\npress Enter\npress x');
  expect(
    deck
      .takeSounds()
      .at(-1)
      .render()
      .some((sample) => sample > 0.5),
  ).toBe(true);
  deck.perform('drag "▣" to "Control Panel"\nclick "Sound"\nclick "OK"\npress x');
  expect(deck.takeSounds()).toEqual([]);
});
