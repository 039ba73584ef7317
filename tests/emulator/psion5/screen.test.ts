import { describe, expect, test } from 'vitest';
import { box } from '../../../emulator/index.ts';
import { ListModel, ScrollModel, SEPARATOR } from '../../../emulator/psion5/index.ts';
import { blank, psionWith } from './support.ts';

describe('menus', () => {
  const item = (label: string, more = {}) => ({ label, run: () => label, ...more });
  const menus = () => [
    {
      label: 'File',
      items: [item('New', { key: 'Ctrl+N' }), SEPARATOR, item('Dim', { key: 'Ctrl+D', enabled: false })],
    },
    {
      label: 'Edit',
      items: [item('Beam', { sidebar: 'Infrared' }), { label: 'More', items: [item('One'), item('Two')] }],
    },
  ];

  test.each([
    ['press Ctrl+N', ['New']],
    ['press Menu\npress Enter', ['New']],
    ['press Menu\npress Right\npress Ctrl+N', ['New']],
    ['press Menu\npress Left\ntype "m"\npress Right\npress Up\npress Enter', ['Two']],
    ['press Menu\npress Right\npress Escape\npress Menu\npress Enter', ['Beam']],
    ['click -1 47\nclick "Edit"\nclick "More"\nclick "One"', ['One']],
    ['press Menu\ndrag "File" to "Edit" to "Beam"', ['Beam']],
    ['click -55 96', ['Beam']],
    ['press Menu\ndrag "New" to 600 200', []],
    ['press Menu\nclick 600 200\nexpect-no "File"', []],
    ['press Menu\nclick "Dim"\nexpect "This item is not available"', []],
    ['press Ctrl+D\nexpect "This item is not available"', []],
  ])('%j gives %j', async (lines, expected) => {
    const { play, results } = await psionWith((psion) => psion.show(blank({ menus })));
    play(`${lines}\nwait 16`);
    expect(results).toEqual(expected);
  });

  test('tell the screen when they cover it', async () => {
    const told = [];
    const { play } = await psionWith((psion) => psion.show(blank({ menus, covered: (is) => told.push(is) })));
    play('press Menu\npress Menu');
    expect(told).toEqual([true, false]);
  });
});

describe('a list box', () => {
  const listOf = (model) =>
    psionWith((psion) =>
      psion.show(
        blank({
          view: () => psion.listBox({ box: box(0, 0, 100, 216), model, row: (at) => [`Row ${at}`], open: (at) => at }),
        }),
      ),
    );

  test('selects by one tap, and opens by another', async () => {
    const model = new ListModel(100, 10, 0);
    const { play, results } = await listOf(model);
    play('click "Row 3"');
    expect([model.selected, results]).toEqual([3, []]);
    play('click "Row 3"');
    expect(results).toEqual([3]);
  });

  test.each([
    ['its down arrow', 'click 88 204', 1],
    ['its down arrow held', 'move 88 204\nbutton-down left\nwait 32\nbutton-up left\nwait 32', 4],
    ['its arrow only while the pen is on it', 'move 88 204\nbutton-down left\nmove 200 204\nwait 60', 1],
    ['its trough', 'click 88 150', 9],
    ['its thumb', 'drag 88 5 to 88 400', 90],
    ['a drag on its rows', 'drag 30 100 to 30 30', 3],
  ])('scrolls by %s', async (_, lines, top) => {
    const model = new ScrollModel(100, 10);
    (await listOf(model)).play(lines);
    expect(model.top).toBe(top);
  });
});

test("a screen's deadline comes even while a button is held, and cancels the press", async () => {
  const toolbar = () => [{ label: 'Go', run: () => 'pressed' }];
  const { play, results } = await psionWith((psion) =>
    psion.show(blank({ toolbar, deadline: () => 50, timeout: () => 'late' })),
  );
  play('move 600 40\nbutton-down left\nwait 60\nbutton-up left');
  expect(results).toEqual(['late']);
});

describe('the System screen', () => {
  const start = () =>
    psionWith((psion) => {
      psion.install({ name: 'Toy' });
      return psion.show(blank({ toolbar: () => [{ label: 'Exit', run: () => 'ended' }] }));
    });

  test('shows when a program ends, and starts it again', async () => {
    const { play, results } = await start();
    play('click "Exit"\nexpect "Toy is closed"\nclick "Toy"\nclick "Exit"\npress Enter\nclick "Exit"');
    expect(results).toHaveLength(3);
  });

  test('comes in front of a running program by the program bar', async () => {
    const { play, results } = await start();
    play('click -30 260\nclick -30 260\nexpect "Toy is still open"\nclick 100 260\nexpect "Sheet is not installed"');
    play('click 639 279\nexpect "Exit"');
    expect(results).toEqual([]);
  });
});
