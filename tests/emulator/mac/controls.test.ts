import { describe, expect, test } from 'vitest';
import { box } from '../../../emulator/index.ts';
import { dialogArea, type ListBox, type MacWindow, type TextField } from '../../../emulator/mac/index.ts';
import { onMac } from './support.ts';

const FINGER = { options: { pointer: 'finger' } };

async function notesAfter(program, lines, setup) {
  const { deck, notes } = await onMac(program, setup);
  deck.perform(`${lines}\nwait 30`);
  return notes;
}

describe('a menu', () => {
  function program(mac, note) {
    const item = (label, more) => ({ label, choose: () => note(label), ...more });
    const menus = [
      {
        title: 'File',
        items: [item('Open…', { key: 'O' }), item('Grey', { key: 'G', enabled: false }), '-', item('Quit')],
      },
      { title: 'Edit', items: [item('Cut')] },
    ];
    return mac.run({ menus: () => menus, view: () => [{ box: box(0, 20, 512, 322), press: () => note('behind') }] });
  }

  test.each([
    ['drag "File" to "Quit"', ['Quit']],
    ['drag "File" to "Edit" to "Cut"', ['Cut']],
    ['click "File"\nclick "Open..."', ['Open…']],
    ['click "File"\nclick "Edit"\nclick "Cut"', ['Cut']],
    ['press Cmd+O\npress Ctrl+O\npress Cmd+G', ['Open…', 'Open…']],
    ['key-down Cmd+O\nwait 3s', ['Open…']],
    ['press Menu\npress Down\npress Enter', ['Quit']],
    ['press Menu\npress Right\npress Enter', ['Cut']],
    ['drag "File" to "Grey"', []],
    ['drag "File" to "Quit" to 400 300', []],
    ['click "File"\nclick 400 300', []],
    ['click "File"\nclick "File"\nexpect-no "Quit"', []],
    ['move 50 8\nbutton-down left\nmove 60 28\nsuspend\nexpect-no "Quit"', []],
  ])('after %j has chosen %j', async (lines, chosen) => {
    expect(await notesAfter(program, lines)).toEqual(chosen);
  });

  test('opens to a finger that lands just below its title, and chooses nothing by that tap', async () => {
    const bare = (mac, note) =>
      mac.run({
        menus: () => [{ title: 'File', items: [{ label: 'Quit', choose: () => note('Quit') }] }],
        view: () => [],
      });
    expect(await notesAfter(bare, 'click 54 23\nexpect "Quit"', FINGER)).toEqual([]);
  });
});

describe('an alert', () => {
  function* program(mac, note) {
    note(yield* mac.alert({ kind: 'note', text: 'Well?', buttons: ['Discard', 'Cancel', 'Save'] }));
  }

  test.each([
    ['press Enter', ['Save']],
    ['press Escape', ['Cancel']],
    ['press Cmd+.', ['Cancel']],
    ['press Cmd+D', ['Discard']],
    ['drag "Cancel" to 0 0 to "Cancel"', ['Cancel']],
    ['drag "Save" to "Cancel"', []],
  ])('after %j gives %j', async (lines, chosen) => {
    expect(await notesAfter(program, lines)).toEqual(chosen);
  });

  test('beeps at a click outside, and gives a finger its buttons, its box and some reach', async () => {
    const { deck, notes } = await onMac(program, FINGER);
    deck.perform('click 5 300');
    expect(deck.takeSounds().map(({ name }) => name)).toEqual(['beep']);
    expect(deck.actions().map(({ label }) => label)).toEqual(['Discard', 'Cancel', 'Save']);
    expect(deck.zoom().width).toBe(356);
    const [{ x, y }] = deck.find('Cancel');
    deck.perform(`click ${x - 4} ${y - 10}`);
    expect(notes).toEqual(['Cancel']);
  });
});

describe('a window', () => {
  async function frameAfter(lines) {
    let window: MacWindow;
    const { deck } = await onMac((mac) => {
      window = mac.newWindow(box(100, 100, 200, 150), { resizable: true });
      return mac.run({ menus: () => [], view: (active) => window.nodes({ title: 'A', active }, []) });
    });
    deck.perform(lines);
    return window.frame;
  }

  test.each([
    ['drag 200 110 to 230 90', box(130, 80, 200, 150)],
    ['drag 200 110 to 9000 -9000', box(452, 20, 200, 150)],
    ['move 200 110\nbutton-down left\nmove 300 200\nsuspend', box(100, 100, 200, 150)],
    ['drag 292 242 to 332 0', box(100, 100, 240, 116)],
    ['click 285 109', box(3, 23, 506, 316)],
    ['click 285 109\nclick 494 32', box(100, 100, 200, 150)],
  ])('after %j', async (lines, frame) => {
    expect(await frameAfter(lines)).toEqual(frame);
  });
});

describe('a text field', () => {
  async function textAfter(lines, spec = {}) {
    let field: TextField;
    const { deck } = await onMac((mac) => {
      field = mac.newTextField({ width: 100, ...spec }, 'one two');
      const view = (active) => [field.node({ x: 200, y: 120 }, active)];
      return mac.dialog({ area: dialogArea(300, 200), view, key: (key) => field.key(key) });
    });
    deck.perform(lines);
    return field.text;
  }

  test.each([
    ['type "é☃\\n"', 'é'],
    ['double-click 240 128\ntype "2"', 'one 2'],
    ['drag 201 128 to 225 128\npress Cmd+X\npress End\npress Cmd+V', ' twoone'],
    ['type "abc"\npress Cmd+Z', 'one two'],
    ['type "abc"\npress Cmd+Z\npress Cmd+Z', 'abc'],
  ])('after %j holds %j', async (lines, text) => {
    expect(await textAfter(lines)).toBe(text);
  });

  test('of several rows wraps, and the arrows move between its lines', async () => {
    expect(await textAfter('type "aaaa bbbb cccc"\npress Up\ntype "!\\n"', { rows: 3 })).toBe('aaa!\na bbbb cccc');
  });
});

describe('a list', () => {
  async function shownAfter(lines, setup) {
    let list: ListBox;
    const { deck, notes } = await onMac((mac, note) => {
      list = mac.newList(box(100, 100, 200, 98));
      list.show(Array.from({ length: 30 }, (_, row) => ({ label: `Row ${row}` })));
      return mac.dialog({
        area: dialogArea(400, 200),
        view: () => list.nodes(() => note('open')),
        key: (key) => list.key(key),
      });
    }, setup);
    deck.perform(lines);
    return [deck.lines()[0], list.selected, ...notes];
  }

  test.each([
    ['click "Row 2"\nwait 29\nclick "Row 2"', ['Row 0', 2]],
    ['click "Row 2"\nwait 28\nclick "Row 2"', ['Row 0', 2, 'open']],
    ['type "row 21"', ['Row 16', 21]],
    ['type "2"\nwait 2s\ntype "3"', ['Row 0', 3]],
    ['click 292 190', ['Row 1', undefined]],
    ['move 292 190\nbutton-down left\nwait 1s\nbutton-up left\nwait 1s', ['Row 12', undefined]],
    ['click 292 170', ['Row 5', undefined]],
    ['drag 292 124 to 292 300', ['Row 24', undefined]],
  ])('after %j', async (lines, shown) => {
    expect(await shownAfter(lines)).toEqual(shown);
  });

  test('scrolls under a sliding finger', async () => {
    expect(await shownAfter('drag 150 190 to 150 118', FINGER)).toEqual(['Row 3', undefined]);
  });
});

test('a program that ends can be started again', async () => {
  function* once(mac, note) {
    note('ran');
    yield* mac.wait(1);
  }
  expect(await notesAfter(once, 'click "Restart"')).toEqual(['ran', 'ran']);
});
