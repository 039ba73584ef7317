import { describe, expect, test } from 'vitest';
import { centreOf } from '../../../emulator/index.ts';
import { CANCEL, ChoiceLine, checkLine, editLine, OK, radioLines } from '../../../emulator/psion5/index.ts';
import { psionWith, waveFile } from './support.ts';

const FRUIT = ['Apple', 'Banana', 'Blueberry', 'Cherry'];
const open = (lines, more = {}) => psionWith((psion) => psion.dialog({ title: 'Title', lines, ...more }));

describe('a choice line', () => {
  test.each([
    ['press Right', 'Banana'],
    ['press Left', 'Cherry'],
    ['type "bb"', 'Blueberry'],
    ['type "z"', 'Apple'],
    ['press Tab\npress Down\npress Enter', 'Banana'],
    ['press Tab\npress Down\npress Escape', 'Apple'],
    ['click "Apple"\nclick "Cherry"', 'Cherry'],
    ['click "Apple"\nclick 5 5', 'Apple'],
  ])('%j gives %s', async (lines, value) => {
    const fruit = new ChoiceLine('Fruit', FRUIT, 'Apple');
    const { play, results } = await open([fruit]);
    play(lines);
    expect([fruit.value, results]).toEqual([value, []]);
  });

  test('steps by a tap on an arrow, and goes on while the pen is held', async () => {
    const number = new ChoiceLine('Number', [...Array(50).keys()], 20);
    const { deck, play } = await open([number]);
    const [{ x, y, width }] = deck.find('20');
    play(`click ${x - 10} ${y + 9}`);
    expect(number.value).toBe(19);
    play(`move ${x + width + 10} ${y + 9}\nbutton-down left\nwait 40\nbutton-up left\nwait 40`);
    expect(number.value).toBe(25);
  });

  test('that is not available is passed by', async () => {
    const lines = ['A', 'B', 'C'].map((label) => new ChoiceLine(label, [`${label}1`, `${label}2`], `${label}1`));
    lines[1].enabled = false;
    const { play } = await open(lines);
    play('press Down\nclick "B1"\nclick "B"\npress Right');
    expect(lines.map((line) => line.value)).toEqual(['A1', 'B1', 'C2']);
  });
});

test('an edit line types, selects by pen, uses the clipboard, and says when it is full', async () => {
  const name = editLine('Name', 'old', 8);
  const { deck, play } = await open([name]);
  play('type "Zoë"');
  const [{ x, y }] = deck.find('Zoë');
  play(`drag ${x + 2} ${y + 9} to ${x + 80} ${y + 9}\nclick -20 70\nclick "Copy"\npress End\npress Ctrl+V`);
  expect(name.value).toBe('ZoëZoë');
  play('type "字"\nexpect "That character is not available"\ntype "123"\nexpect "room for 8 characters"');
  expect(name.value).toBe('ZoëZoë12');
});

test('check boxes and radio buttons work by keys and by pen', async () => {
  const check = checkLine('Loud', false);
  const radio = radioLines({ tea: 'Tea', milk: 'Milk' });
  const { deck, play } = await open([check, ...radio.lines]);
  play('press Space\npress Up');
  expect([check.value, radio.value]).toEqual([true, 'milk']);
  const [label] = deck.find('Loud');
  play(`click "Tea"\nclick ${label.x + label.width + 35} ${centreOf(label).y}`);
  expect([check.value, radio.value]).toEqual([false, 'tea']);
});

describe('buttons', () => {
  const buttons = [CANCEL, { label: 'Other', key: 'Ctrl+T' }, OK];

  test.each([
    ['press Enter', ['OK']],
    ['press Escape', [undefined]],
    ['press Ctrl+T', ['Other']],
    ['click "Other"', ['Other']],
    ['drag "OK" to 0 0', []],
    ['click 0 0', []],
  ])('%j gives %j', async (lines, expected) => {
    const { play, results } = await open([], { buttons });
    play(lines);
    expect(results).toEqual(expected);
  });

  test('a refusal keeps the dialog open, but never stops Cancel', async () => {
    const { play, results } = await open([], { refusal: () => 'Not yet' });
    play('press Enter\nexpect "Not yet"');
    expect(results).toEqual([]);
    play('press Escape');
    expect(results).toEqual([undefined]);
  });

  test('holding Enter completes one dialog and no more', async () => {
    const { play } = await psionWith(function* (psion) {
      yield* psion.alert('First', '');
      yield* psion.alert('Second', '');
    });
    play('key-down Enter\nwait 3s\nexpect "Second"');
  });
});

test('a dialog is dragged by its title, and never off the screen', async () => {
  const { deck, play } = await open([]);
  play('drag "Title" to -500 -500');
  expect(deck.zoom()).toMatchObject({ x: 0, y: 0 });
});

test('a dialog tells a finger and a screen reader what it offers', async () => {
  const { deck, play } = await open([new ChoiceLine('Fruit', FRUIT, 'Apple'), checkLine('Ripe', true)]);
  expect(deck.actions().map(({ label }) => label)).toEqual(['Next line', 'Change', 'Cancel', 'OK']);
  play('press Down');
  expect(deck.describe()).toEqual(['Title dialog. Escape is Cancel, Enter is OK.', 'Ripe: ticked']);
});

describe('the file dialog', () => {
  const choose = (files = new Map()) => psionWith((psion) => psion.chooseFile({ title: 'Open' }), files);

  test('offers the disk as C: and the ROM as Z:', async () => {
    const files = new Map([['tune.wav', waveFile([0])]]);
    const onDisk = await choose(files);
    onDisk.play('press Enter');
    const inRom = await choose(files);
    inRom.play('click "Disk"\npress Right\nclick "Name"\ntype "f"\npress Enter');
    expect([...onDisk.results, ...inRom.results]).toEqual(['C:\\tune.wav', 'Z:\\System\\Alarms\\Fanfare.snd']);
  });

  test('gives nothing from an empty drive', async () => {
    const { play, results } = await choose();
    play('press Enter\nexpect "There is no file here"');
    expect(results).toEqual([]);
  });
});
