// `tidy`, `trim`, `resync` and `minimise`.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { loadCartridge } from '../../../emulator/deck/loading.ts';
import { resyncTape, trimTape } from '../../../emulator/editing/edit.ts';
import { minimiseTape } from '../../../emulator/editing/minimise.ts';
import { tidyTape } from '../../../emulator/editing/tidy.ts';
import { defineRom } from '../../../emulator/index.ts';
import { readTape } from '../../../emulator/tape/tape.ts';
import { CATALOGUE } from '../../../roms-src/catalogue.ts';
import { notebook, replayed, toyRom } from '../../support/toy.ts';

const HEADER = '# Mine\ninkey-tape 1\nrom toy # the toy\n';

/** Logs the Spectrum's keys and buttons, and for H how long it was held. */
const logger = defineRom({
  id: 'toy',
  title: 'Toy',
  machine: 'spectrum',
  revision: 1,
  load: async () => (zx) => {
    const log = [];
    return {
      *run() {
        for (;;) {
          const event = yield { until: Number.POSITIVE_INFINITY, input: true };
          if (event.type === 'key-down' && !event.repeat) log.push(event.key);
          if (event.type === 'key-up' && event.key === 'h') log.push(zx.frame);
          if (event.type.startsWith('button')) log.push(`${event.type} ${event.x >> 3} ${event.y >> 3}`);
        }
      },
      state: () => ({ log }),
      syncFields: ['log'],
    };
  },
});

async function edited(tool, text, rom, option) {
  return tool(await loadCartridge(rom), readTape(text, 'test.tape', [rom]), option).text;
}

async function recorded(lines, rom = notebook) {
  const deck = await Deck.record(rom);
  deck.perform(lines);
  return deck.tape();
}

const commandsOf = (text) =>
  text.split('\n').filter((line) => !/^(#|sync|inkey-|rom|(machine-)?revision|$)/.test(line));
const held = (key, frames, after) => `key-down ${key}\nwait ${frames}\nkey-up ${key}\nwait ${after}\n`;
const endOf = async (text, rom) => {
  const deck = await replayed(text, [rom]);
  return [deck.frame, deck.state(), deck.lines()];
};

describe('tidy', () => {
  test.for([false, true])(
    'gives back the lines that made a recording, with its last mark (exact: %s)',
    async (exact) => {
      const lines = [
        'wait 400',
        'type "Hi you\\n"',
        'press Left',
        'click 9 9',
        'wait 3',
        'double-click 20 30',
        'right-drag 1 2 to 30 40 to 5 6',
      ];
      const raw = await recorded(lines.join('\n'), logger);
      const tidy = await edited(tidyTape, raw, logger, { exact });
      expect(commandsOf(tidy)).toEqual(lines);
      expect(tidy.slice(-14)).toBe(raw.slice(-14));
    },
  );

  test("rewrites a hand's input, keeps comments, and leaves raw what would change the run", async () => {
    const typing = 'key-down a # first\nwait 5\nkey-down b\nwait 2\nkey-up a\nwait 4\nkey-up b\nwait 90\n';
    const clicking =
      'move 1 1\nwait 1\nmove 9 9\nwait 1\nmove 20 20\nwait 9\nbutton-down left\nwait 3\nmove 21 20\nwait 4\nbutton-up left\nwait 50\n';
    const raw = `${HEADER}wait 9\n${typing}# hold\n${held('h', 9, 90)}${clicking}shot "end"\n`;
    const tidy = await edited(tidyTape, raw, logger);
    expect(tidy).toBe(
      `${HEADER}wait 9\n# first\nwait 1\ntype "ab"\nwait 92\n# hold\n${held('h', 9, 101)}click 21 20\nwait 53\nshot "end"\n`,
    );
    expect(await endOf(tidy, logger)).toEqual(await endOf(raw, logger));
    expect(commandsOf(await edited(tidyTape, raw, logger, { exact: true }))).toEqual(
      commandsOf(raw.replace(' # first', '')),
    );
  });

  test("makes a click of a link's glide and press", async () => {
    const raw = `${HEADER}move 0 0\nglide 40 8 10 8 8 5\nbutton-down left\nwait 5\nbutton-up left\nwait 9\n`;
    expect(commandsOf(await edited(tidyTape, raw, logger))).toEqual(['wait 15', 'click 48 16', 'wait 10']);
  });

  test.for([
    ['click 9 9', 'click 9 9'],
    ['drag 1 2 to 30 40', 'click 30 40'],
  ])('makes a click of a press where %s left the pointer', async ([gesture, click]) => {
    const raw = `${HEADER}${gesture}\nwait 50\nbutton-down left\nwait 2\nbutton-up left\nwait 2\n`;
    expect(commandsOf(await edited(tidyTape, raw, logger))).toEqual([gesture, 'wait 50', click]);
  });

  test('never changes how any tape ends', async () => {
    const row = fc.constantFrom(
      ...['a', 'h', 'Enter'].flatMap((key) => [`key-down ${key}`, `key-up ${key}`]),
      ...['button-down left', 'button-up left', 'button-down right', 'move 3 3', 'move 4 4', 'move 90 9', 'suspend'],
      'glide 9 4 3',
      ...['wait 1', 'wait 2', 'wait 2', 'wait 7', 'wait 301', 'file "f" "x"'],
    );
    await fc.assert(
      fc.asyncProperty(fc.array(row, { maxLength: 30, size: 'max' }), async (rows) => {
        const raw = await recorded(rows.join('\n'), logger);
        expect(await endOf(await edited(tidyTape, raw, logger), logger)).toEqual(await endOf(raw, logger));
      }),
      { numRuns: 40 },
    );
  });

  test('refuses a tape that is out of sync, and a game that is not deterministic', async () => {
    const changed = (await recorded('press a')).replaceAll(' a\n', ' b\n');
    await expect(edited(tidyTape, changed, notebook)).rejects.toThrow('out of sync');
    let runs = 0;
    const counting = toyRom((_, state) => void state.log.push(runs++));
    await expect(edited(tidyTape, `${HEADER}${held('a', 2, 2)}`, counting)).rejects.toThrow('the same way twice');
  });
});

describe('trim', () => {
  test('cuts within a line, and keeps what came before as it was', async () => {
    const text = await edited(trimTape, `${HEADER}press a # one\ntype "bc"\npress x\n`, notebook, 5);
    expect(text).toBe(`${HEADER}\npress a # one\nkey-down b\nwait 1\n`);
  });

  test('ends a recording with a true mark, and refuses a time past the end', async () => {
    const raw = await recorded('type "abc"');
    const text = await edited(trimTape, raw, notebook, 7);
    expect(text).toMatch(/\nsync \w+\n$/);
    expect((await endOf(text, notebook)).slice(0, 2)).toMatchObject([7, { log: ['A', 'B'] }]);
    await expect(edited(trimTape, raw, notebook, 13)).rejects.toThrow('it lasts only 12 frames');
  });
});

describe('resync', () => {
  test('makes an edited recording the one that would have been recorded', async () => {
    const raw = await recorded('wait 6s\ntype "ab"');
    expect(await edited(resyncTape, raw.replaceAll(' a\n', ' c\n'), notebook)).toBe(
      await recorded('wait 6s\ntype "cb"'),
    );
  });

  test('marks a tape that has no marks, and refuses one that fails another check, by its line', async () => {
    expect(await edited(resyncTape, `${HEADER}press a`, notebook)).toMatch(/press a\n# parts1 4 .*\nsync \w{8}\n$/);
    const failing = `${await recorded('press a')}expect "Z"`;
    await expect(edited(resyncTape, failing, notebook)).rejects.toThrow(
      `test.tape:${failing.split('\n').length}: expected`,
    );
  });
});

describe('minimise', () => {
  const fragile = toyRom(function* (zx, state) {
    for (;;) {
      state.log.push(yield* zx.nextKey());
      if (/B.*U.*G/.test(state.log.join(''))) throw new Error('a bug');
      if (state.log.at(-1) === 'G') throw new Error('another bug');
    }
  });

  test('keeps only what leads to the same crash', async () => {
    const noise = (keys) => Array.from(keys, (key) => held(key, 5, 30)).join('');
    const raw = `${HEADER}${noise('aabcdeucdec')}shot "x"\n${noise('gab')}`;
    expect(commandsOf(await edited(minimiseTape, raw, fragile))).toEqual(['type "bu"', 'key-down g']);
  });

  test('keeps what puts the same text on the screen of a failed check', async () => {
    const raw = `${HEADER}wait 500\ntype "asbs"\nexpect "AB"\nwait 50\n# wrong\nexpect "ABC"\npress c`;
    expect(await edited(minimiseTape, raw, notebook)).toBe(`${HEADER}\ntype "ab"\n# wrong\nexpect "ABC"\n`);
  });

  test('refuses a tape that passes, and one that is out of sync', async () => {
    await expect(edited(minimiseTape, `${HEADER}press a`, notebook)).rejects.toThrow('it does not fail');
    await expect(edited(minimiseTape, `${HEADER}sync 00000000`, notebook)).rejects.toThrow('out of sync');
  });
});

test('a recording keeps its opening and its tapes, is cut across them, and is minimised to the one that fails', async () => {
  const opening = '# Two visits\ninkey-recording 1\n\n';
  const recording = (last) => `${opening}inkey-tape 1\nrom toy\n${held('a', 2, 2)}\ninkey-tape 1\nrom toy\n${last}`;
  const sound = recording(held('b', 2, 2) + held('c', 2, 2));
  expect(await edited(tidyTape, sound, notebook)).toBe(recording('type "bc"\n').replace(held('a', 2, 2), 'press a\n'));
  expect(await edited(trimTape, sound, notebook, 8)).toBe(recording(`\n${held('b', 2, 1)}`));
  expect((await edited(resyncTape, sound, notebook)).match(/^sync/gm)).toHaveLength(2);
  expect(await edited(minimiseTape, recording('type "bx"'), notebook)).toBe('inkey-tape 1\nrom toy\n\npress x\n');
});

test("a hand's typing in a real game becomes one line", async () => {
  const rom = CATALOGUE.find(({ id }) => id === 'scrambled-words');
  const raw = await recorded(
    `wait 9\n${held('Enter', 6, 70)}${Array.from('Ada', (key) => held(key, 5, 6)).join('')}wait 70`,
    rom,
  );
  expect(commandsOf(await edited(tidyTape, raw, rom)).filter((line) => !line.startsWith('wait'))).toEqual([
    'press Enter',
    'type "Ada"',
  ]);
});
