// Small programs, against the screens that the real machines gave for them. Each file's `about` explains its fields.

import { createHash } from 'node:crypto';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Graphics } from '../../../emulator/spectrum/graphics.ts';
import { offsetOfPixels } from '../../../emulator/spectrum/index.ts';
import { characterIn } from '../../../emulator/spectrum/screen-memory.ts';
import { Zx81 } from '../../../emulator/zx81/zx81.ts';
import { draftOf } from '../../../roms-src/basic/files/listing-text.ts';
import { Keyboard } from '../../../roms-src/basic/run/keyboard.ts';
import { NOTATION } from '../../../roms-src/basic/zx81/notation.ts';
import { enter, measured, ROM_OF, settle, switchOn, tap } from './support.ts';

afterEach(() => vi.restoreAllMocks());

const rowsOf = (cells, width = 32) =>
  Array.from({ length: cells.length / width }, (_, row) => [...cells.slice(row * width, (row + 1) * width)]);

/** The ZX81's screens are compared as codes, which tell inverse characters from plain ones. */
function expectZx81Screen(source, { screen }) {
  const escapes = NOTATION.escapesOf('\\A');
  const codesOf = (row) =>
    Array.from(draftOf(row, 0, NOTATION, escapes).codes.padEnd(32, '\0'), (each) => each.charCodeAt(0));
  expect(rowsOf(source()).map(String)).toEqual(screen.map(codesOf).map(String));
}

/** The vectors show a waiting INPUT just before its cursor and quotes appear. */
function hideEntry(bytes, text) {
  const cursor = bytes.subarray(6144).findIndex((attribute) => attribute & 128);
  expect(text[cursor].character).toBe('L');
  bytes[6144 + cursor] &= 127;
  for (const cell of [cursor - 1, cursor, cursor + 1].filter((at) => /["L]/.test(text[at].character))) {
    text[cell] = { character: ' ' };
    for (let y = 0; y < 8; y++) bytes[offsetOfPixels((cell >> 5) * 8 + y, cell & 31)] = 0;
  }
}

function expectSpectrumScreen(source, vector, deck) {
  const text = deck.cells().flat();
  const { bytes: live, border } = source();
  const bytes = live.slice();
  if (vector.report === 'input') hideEntry(bytes, text);
  const bitmap = Uint8Array.from({ length: 6144 }, (_, at) => bytes[offsetOfPixels(at >> 5, at & 31)]);
  const inverse = [];
  const characters = Array.from({ length: 768 }, (_, cell) => {
    const places = Array.from({ length: 8 }, (_, y) => ((cell >> 5) * 8 + y) * 32 + (cell & 31));
    const found = characterIn(Uint8Array.from(places, (at) => bitmap[at]));
    if (!found || found.glyph.standIn !== text[cell].character) return '¤';
    if (found.isInverse) inverse.push(`${cell >> 5},${cell & 31}`);
    for (const at of places) bitmap[at] = 0;
    return { '\\': '\\\\', '↑': '^', '£': '`', '©': '\\*' }[found.glyph.standIn] ?? found.glyph.standIn;
  });
  const rows = rowsOf(characters).map((row) => row.join('').trimEnd());
  expect(rows).toEqual(vector.screen);
  expect(inverse.join(' ')).toBe(vector.inverse ?? '');
  const attributes = vector.attrs
    .split(' ')
    .flatMap((run) => Array(Number(run.split('*')[1])).fill(Number.parseInt(run, 10)));
  expect([...bytes.subarray(6144)]).toEqual(attributes);
  expect(border).toBe(vector.border);
  expect(bitmap.some(Boolean) ? createHash('sha1').update(bitmap).digest('hex').slice(0, 16) : undefined).toBe(
    vector.bitmap,
  );
}

const MACHINES = {
  zx81: { face: Zx81, expectScreen: expectZx81Screen },
  spectrum: { face: Graphics, expectScreen: expectSpectrumScreen },
};

/** Switches on, and also gives the function that the machine gets its screen from. */
async function watch(machine, launch) {
  const showFrom = vi.spyOn(MACHINES[machine].face.prototype, 'showFrom');
  const deck = await switchOn(machine, launch);
  return { deck, source: showFrom.mock.lastCall[0] };
}

async function play(machine, { listing, commands = ['RUN'], keys = [], inkeys }) {
  const { deck, source } = await watch(machine, { files: { 'v.bas': listing.join('\n') } });
  enter(deck, 'LOAD "v"');
  enter(deck, 'CLS');
  const seen = (inkeys ?? []).map(
    (key) =>
      ({ '': undefined, '\n': 'Enter' })[key] ??
      (key.replace(/^\^/, 'Shift+').replace(/^.$/, (letter) => letter.toLowerCase()) || undefined),
  );
  if (inkeys) vi.spyOn(Keyboard.prototype, 'inkey').mockImplementation(() => seen.shift());
  const frames = commands.map((command) => enter(deck, command)).at(-1);
  for (const answer of keys) {
    tap(deck, ...answer, ...(deck.state().status === 'scroll' ? [] : ['Enter']));
    settle(deck);
  }
  return { deck, source, frames };
}

describe.for(Object.keys(MACHINES))('%s', (machine) => {
  const vectors = measured(`${machine}-vectors`).vectors.filter(({ optional }) => !optional);

  test.for(vectors.filter(({ report }) => report !== 'refused'))('$name', async (vector) => {
    const { deck, source } = await play(machine, vector);
    const { status, report } = deck.state();
    expect({ input: 'input', scroll: 'scroll?', stopped: report }[status]).toBe(vector.report.split('  ')[0]);
    MACHINES[machine].expectScreen(source, vector, deck);
  });

  test.for(vectors.filter(({ report }) => report === 'refused'))('$name', async ({ listing }) => {
    const { faults } = (await ROM_OF[machine].language.load()).read(listing.join('\n'));
    expect(faults).toMatchObject([{ line: listing.length }]);
    const deck = await switchOn(machine);
    enter(deck, listing.at(-1));
    expect(deck.inspect().listing()).toBe('');
    expect(deck.lines()[23]).toMatch(/^1.*[S?]/);
  });

  test('nine in ten of the longer programs take within 15% of their real time', async () => {
    const long = vectors.filter(({ frames }) => frames > 50);
    const misses = [];
    for (const vector of long) {
      const { frames } = await play(machine, vector);
      if (Math.abs(frames / vector.frames - 1) > 0.15) misses.push(`${vector.name}: ${frames}, not ${vector.frames}`);
    }
    expect(misses.length, misses.join('\n')).toBeLessThanOrEqual(long.length / 10);
  });
});

describe("the ZX81's editor", () => {
  const keysOf = (strokes) =>
    (strokes.match(/\S+/g) ?? []).map((stroke) =>
      stroke.replace('^', 'Shift+').replace('NL', 'Enter').replace('SP', 'Space'),
    );

  test.for(measured('zx81-vectors').editor)('$name', async (vector) => {
    // The raw keyboard, and then the keys on the case of a machine whose keyboard is assisted.
    for (const keyboard of ['raw', 'assisted']) {
      const { deck, source } = await watch('zx81', { options: { keyboard } });
      for (const key of keysOf(vector.strokes)) {
        tap(deck, keyboard === 'assisted' && /^[A-Z]$/.test(key) ? `Ctrl+${key}` : key);
        settle(deck);
      }
      expectZx81Screen(source, vector);
    }
  });
});
