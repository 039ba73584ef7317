import { describe, expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { drive } from '../../../emulator/deck/driver.ts';
import { at, COMMA, chr, codeOf, inverse, NEWLINE, RUBOUT, tab } from '../../../emulator/zx81/index.ts';
import { toyRom } from '../../support/toy.ts';

const run = (program, options = {}) => drive(toyRom(program), { options });
const screenAfter = async (program) => (await run(program)).lines();

function cellBits(picture, row, column) {
  return Array.from({ length: 8 }, (_, y) => {
    const start = (row * 8 + y) * 256 + column * 8;
    return picture.pixels
      .slice(start, start + 8)
      .reduce((bits, pixel) => bits * 2 + (picture.palette[pixel] ? 0 : 1), 0);
  });
}

describe('RND', () => {
  const draws = async (seed, scale) => {
    const game = await run((zx, { log }) => {
      if (seed) zx.rand(seed);
      for (let draw = 0; draw < 10; draw++) log.push(scale(zx.rnd()));
    });
    return game.state().log.join(' ');
  };

  test.each([
    [
      0,
      '74 5624 28652 51790 17641 12409 13231 9344 45504 4950',
      '1 18 88 159 54 38 41 29 139 16',
      '1 1 3 4 2 1 2 1 4 1',
    ],
    [
      1,
      '149 11249 57305 38044 35283 24819 26463 18689 25472 9901',
      '1 35 175 117 108 76 81 58 78 31',
      '1 1 5 3 3 2 3 2 2 1',
    ],
    [
      12345,
      '8431 42566 46748 32713 28680 53890 44067 28249 21565 44561',
      '26 130 143 100 88 165 135 87 66 136',
      '1 4 4 3 3 5 4 3 2 4',
    ],
  ])('from SEED %i gives what a real machine gives', async (seed, seeds, of200, of5) => {
    expect(await draws(seed, (value) => value * 65536)).toBe(seeds);
    expect(await draws(seed, (value) => Math.floor(200 * value) + 1)).toBe(of200);
    expect(await draws(seed, (value) => Math.floor(5 * value) + 1)).toBe(of5);
  });

  const afterRand = async (seed, before) => {
    const rom = toyRom(function* (zx, { log }) {
      yield* before(zx);
      zx.rand();
      log.push(zx.rnd() * 65536);
    });
    return (await drive(rom, { seed })).wait(200).state().log[0];
  };

  test('RAND copies FRAMES, which the seed sets and which counts down one a frame', async () => {
    const [early, late] = [await afterRand(1, (zx) => zx.wait(10)), await afterRand(1, (zx) => zx.wait(11))];
    expect((early - late + 65537) % 65537).toBe(75);
    expect(await afterRand(2, (zx) => zx.wait(10))).not.toBe(early);
  });

  test('RAND just after PAUSE always starts from 65279', async () => {
    for (const seed of [1, 2]) expect(await afterRand(seed, (zx) => zx.pause(50))).toBe(((75 * 65280) % 65537) - 1);
  });
});

describe('PRINT', () => {
  test.each([
    [21, 31, ''],
    [22, 0, '5/30'],
    [23, 0, '5/30'],
    [24, 0, 'B/30'],
    [0, 32, 'B/30'],
  ])('AT %i,%i reports %j', async (row, column, report) => {
    const lines = await screenAfter((zx) => {
      zx.line = 30;
      zx.printAt(1, 1, 'KEPT');
      zx.write(at(row, column), 'A');
    });
    expect([lines[1], lines[23]]).toEqual([' KEPT', report]);
  });

  test('AT rounds to the nearest, and ignores the sign', async () => {
    const lines = await screenAfter((zx) => zx.write(at(2.5, 0.4), 'A', at(-5, -5), 'B'));
    expect([lines[3], lines[5]]).toEqual(['A', '     B']);
  });

  test('there is no automatic scroll, and SCROLL frees row 21', async () => {
    const fill = (zx) => {
      for (let row = 0; row < 22; row++) zx.print(row);
    };
    expect((await screenAfter((zx) => void [fill(zx), zx.print('MORE')]))[23]).toBe('5/0');
    const lines = await screenAfter((zx) => void [fill(zx), zx.scroll(), zx.print('MORE')]);
    expect([lines[0], lines[21], lines[23]]).toEqual(['1', 'MORE', '']);
  });

  test('32 characters leave no blank line', async () => {
    expect((await screenAfter((zx) => void [zx.print('A'.repeat(32)), zx.print('B')]))[1]).toBe('B');
  });

  test('the comma writes one space and jumps; after 16 characters, to the next line', async () => {
    const lines = await screenAfter((zx) => {
      zx.print('*'.repeat(20));
      zx.printAt(0, 0, 'A', COMMA, 'B');
      zx.print('C'.repeat(15), COMMA, 'D');
      zx.print('E'.repeat(16), COMMA, 'F');
    });
    expect(lines.slice(0, 4)).toEqual(['A **************B***', 'CCCCCCCCCCCCCCC D', 'EEEEEEEEEEEEEEEE', 'F']);
  });

  test('TAB is modulo 32, erases nothing, and goes to the next line if it is past', async () => {
    const lines = await screenAfter((zx) => {
      zx.print('******');
      zx.printAt(0, 0, tab(35), 'A', tab(2), 'B');
      zx.write(tab(256));
    });
    expect([lines[0], lines[1], lines[23]]).toEqual(['***A**', '  B', 'B/0']);
  });

  test('PLOT has its origin at the bottom left', async () => {
    const lines = await screenAfter((zx) => {
      for (const [x, y] of [
        [0, 0],
        [1, 1],
        [63, 43],
        [62, 43],
      ])
        zx.plot(x, y);
      zx.unplot(62, 43);
    });
    expect([lines[21], lines[0].slice(31)]).toEqual(['▞', '▝']);
  });
});

describe('characters', () => {
  test('have the real codes', () => {
    expect([...' ▚"£*0AZ', inverse('*')].map(codeOf)).toEqual([0, 134, 11, 12, 23, 28, 38, 63, 151]);
  });

  test('all 128 differ, and each inverse flips every pixel', async () => {
    const game = await run((zx) => {
      for (let code = 0; code < 64; code++)
        zx.write(at(code >> 5, code % 32), chr(code), at(2 + (code >> 5), code % 32), chr(code + 128));
    });
    const picture = game.picture();
    const shapes = Array.from({ length: 128 }, (_, cell) => cellBits(picture, cell >> 5, cell % 32));
    expect(new Set(shapes.map(String)).size).toBe(128);
    expect(shapes.slice(64)).toEqual(shapes.slice(0, 64).map((rows) => rows.map((bits) => bits ^ 255)));
    expect(shapes[8]).toEqual([0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55]);
    expect(shapes[9]).toEqual([0, 0, 0, 0, 0xaa, 0x55, 0xaa, 0x55]);
  });

  test('what the machine lacks prints as a capital or a question mark', async () => {
    expect((await screenAfter((zx) => zx.print('café!\x1b')))[0]).toBe('CAFE??');
  });
});

describe('INPUT', () => {
  const asking = () =>
    run(function* (zx, { log }) {
      for (let row = 0; row < 22; row++) zx.print(row);
      log.push(yield* zx.input());
    });

  test('shows an inverse L between quotes, and keeps the top of the screen', async () => {
    const game = await asking();
    expect(game.lines().slice(21)).toEqual(['21', '', '"L"']);
    expect(cellBits(game.picture(), 23, 1)[0]).toBe(255);
  });

  test('edits before the cursor, and does not echo', async () => {
    const game = (await asking()).type('a bcx').press('Shift+0', 'Shift+5').type('é');
    expect(game.lines()[23]).toBe('"A BELC"');
    expect(game.press('Enter').state().log).toEqual(['A BEC']);
    expect(game.lines().slice(21)).toEqual(['21', '', '']);
  });

  test('grows upwards, and wipes rows 21, 20 and so on', async () => {
    const game = (await asking()).type('a'.repeat(70));
    expect(game.lines().slice(19)).toEqual(['19', '', `"${'A'.repeat(31)}`, 'A'.repeat(32), 'AAAAAAAL"']);
  });
});

describe('INKEY$', () => {
  const polling = (keyboard) =>
    run(
      function* (zx, { log }) {
        for (zx.line = 40; ; yield* zx.wait(10)) log.push(zx.inkey());
      },
      { keyboard },
    );

  test.each([
    [[], ''],
    [['a'], 'A'],
    [['a', 's'], ''],
    [['Enter'], NEWLINE],
    [['Shift+0'], RUBOUT],
    [['Shift+A'], chr(227)],
  ])('raw, with %j held, gives %j for as long as they are', async (keys, result) => {
    const game = (await polling('raw')).play(keys.map((key) => `key-down ${key}`).join('\n')).wait(30);
    expect(game.state().log).toEqual(['', result, result, result]);
  });

  test('raw, SPACE is BREAK', async () => {
    expect((await polling('raw')).press('Space').lines()[23]).toBe('D/40');
  });

  test('assisted, gives each tap once', async () => {
    expect((await polling('assisted')).type('a b').play('key-down c\nwait 60').state().log.join('')).toBe('A BC');
  });
});

test('running off the end reports 0, and a key runs the program again', async () => {
  const rom = toyRom((zx, { log }) => void [log.push('ran'), Object.assign(zx, { line: 99 })], { ends: true });
  const game = await drive(rom);
  expect(game.lines()[23]).toBe('0/99');
  expect(game.press('Enter').state().log).toEqual(['ran', 'ran']);
});

test('the two regions run at their own frame rates', async () => {
  const rateOf = async (region) =>
    (
      await Deck.record(
        toyRom(() => {}),
        { options: { region } },
      )
    ).frameRate;
  expect([await rateOf('ntsc'), await rateOf('pal')]).toEqual([59.93, 50.65]);
});
