import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../emulator/errors.ts';
import { longestRun } from '../../../emulator/tape/bounds.ts';
import { parseLine } from '../../../emulator/tape/grammar.ts';
import { newHeader } from '../../../emulator/tape/header.ts';
import { LineReader } from '../../../emulator/tape/line-reader.ts';
import { readTape } from '../../../emulator/tape/tape.ts';
import { writeHeader } from '../../../emulator/tape/write.ts';
import { notebook, replayed, tapeOf } from '../../support/toy.ts';

const read = (source) => readTape(source, 'test.tape', [notebook]);

function refusal(work) {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error.message;
  }
  return 'accepted';
}

test.each([
  ['wait 30', { type: 'wait', duration: { frames: 30 } }],
  ['WAIT 1.1 S', { type: 'wait', duration: { milliseconds: 1100 } }],
  ['press ctrl+shift+n # new', { type: 'taps', keys: ['Shift+Ctrl+N'] }],
  ['press a', { type: 'taps', keys: ['a'] }],
  ['press "#"', { type: 'taps', keys: ['#'] }],
  ['press Ctrl++', { type: 'taps', keys: ['Ctrl++'] }],
  ['type "a #\\n"', { type: 'taps', keys: ['a', 'Space', '#', 'Enter'] }],
  ['move -20 400', { type: 'move', x: -20, y: 400 }],
  ['click "  Start   Game" 2', { type: 'click', button: 'left', count: 1, target: { label: 'Start Game', match: 2 } }],
  [
    'right-drag 1 2 to "A" to 5 6',
    { type: 'drag', button: 'right', path: [{ x: 1, y: 2 }, { label: 'A' }, { x: 5, y: 6 }] },
  ],
  ['expect-state a.0 {"b": "#"} # why', { type: 'expect-state', path: 'a.0', value: { b: '#' } }],
  ['file "a b" AAH/', { type: 'file', name: 'a b', bytes: Uint8Array.of(0, 1, 255) }],
  ['  # only a comment', undefined],
])('%s', (text, line) => {
  expect(parseLine(text, { file: 'x' })).toEqual(line);
});

describe('a bad line is refused with its place, its cause and the nearest word', () => {
  test.each([
    ['pres Enter', 'unknown command "pres"; did you mean "press"?'],
    ['press Entre', 'unknown key "Entre"; did you mean "Enter"?'],
    ['press Ctl+N', 'did you mean "Ctrl"?'],
    ['button-down middle', 'unknown button "middle"'],
    ['type hello', 'needs double quotes'],
    ['type "hello', 'no closing quote'],
    ['type "\\q"', 'bad escape'],
    ['wait -1', 'is not a time'],
    ['wait 1.5', 'is not a time'],
    ['move 1', 'Y is missing'],
    ['move 1 2 3', 'unexpected "3"'],
    ['move 1 99999', 'from -9999 to 9999'],
    ['drag 1 2 3 4', 'expected "to"'],
    ['shot "../up"', 'cannot name a shot'],
    ['sync 12', 'eight hex digits'],
    ['expect-state a yes', 'is not JSON'],
    ['clock 1998-02-30', 'not a date'],
    ['file "a" !!', 'neither a quoted string nor Base64'],
    ['file "a\\u0007" ""', 'control character'],
    ['seed 4294967296', 'from 0 to 4294967295'],
    ['option regin pal', 'did you mean "region"?'],
    ['option region pall', 'did you mean "pal"?'],
    ['option page 10', 'from 1 to 9'],
    ['revision 3', 'needs a newer Inkey'],
    ['machine-revision 2', 'needs a newer Inkey'],
    ['rom toy', 'given twice'],
    ['wait 25h', 'at most 24 hours'],
  ])('%s', (line, cause) => {
    const message = refusal(() => tapeOf(line));
    expect(message).toMatch(/^test\.tape:3: /);
    expect(message).toContain(cause);
  });
});

test.each([
  ['empty', '\n# nothing\n', 'the tape is empty'],
  ['of something else', 'Dear diary', 'not an Inkey tape'],
  ['binary', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 1, 2), 'binary file'],
  ['newer', 'inkey-tape 3\nfrobnicate', 'version 3'],
  ['without a ROM', 'inkey-tape 1\nseed 1', 'no "rom" line'],
  ['for an unknown ROM', 'inkey-tape 1\nrom toys', 'did you mean "toy"?'],
  ['with a late option', 'inkey-tape 1\nrom toy\nwait 1\noption page 1', 'test.tape:4: "option" belongs in the header'],
  ['with a shot named twice', 'inkey-tape 1\nrom toy\nshot "a"\nshot "A"', 'test.tape:4: an earlier shot'],
  ['oversized', new Uint8Array(16 * 1024 * 1024 + 1), 'at most 16 MB'],
  ['with too much disk', `inkey-tape 1\nrom toy\nfile "a" "${'x'.repeat(4 * 1024 * 1024)}"`, 'at most 4 MB'],
])('a tape that is %s is refused', (_, source, cause) => {
  expect(refusal(() => read(source))).toContain(cause);
});

describe('however a tape was saved or typed, it plays the same', () => {
  const clean = 'inkey-tape 1\nrom toy\nseed 4\n\ntype "né"\npress Enter\nwait 1s\nexpect "NE"\n';
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  test.each([
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['a BOM', Buffer.from(`\ufeff${clean}`)],
    ['UTF-16 LE', utf16(`\ufeff${clean}`)],
    ['UTF-16 BE without a BOM', utf16(clean).swap16()],
    ['Windows-1252', Buffer.from(clean, 'latin1')],
    ['decomposed accents', clean.normalize('NFD')],
    ['tabs and indentation', clean.replaceAll(' ', '\t').replaceAll('\n', '  \n\t')],
    ['capitals', clean.replace(/^\S+|Enter/gm, (word) => word.toUpperCase())],
    ['curly quotes', clean.replace(/"(.*)"/g, '“$1”')],
    ['no last line end', clean.trim()],
  ])('%s', async (_, source) => {
    const [deck, expected] = [await replayed(source), await replayed(clean)];
    expect([deck.frame, deck.state()]).toEqual([expected.frame, expected.state()]);
    expect(deck.state().log).toHaveLength(3);
  });
});

test('any file comes back from a header exactly', () => {
  const name = fc.string({ unit: 'grapheme', minLength: 1 }).filter((text) => text.trim() !== '');
  const content = fc.oneof(
    fc.uint8Array(),
    fc.string({ unit: 'binary' }).map((text) => new TextEncoder().encode(text)),
  );
  fc.assert(
    fc.property(name, content, (file, bytes) => {
      const text = writeHeader(newHeader(notebook, { files: new Map([[file, bytes]]) }));
      expect([...read(new TextEncoder().encode(text)).header.files]).toEqual([[file, bytes]]);
    }),
    { numRuns: 500 },
  );
});

test('line numbers stay right in a long tape with any line ends', () => {
  for (const end of ['\r\n', '\r', '\r\r\n']) {
    const text = ['inkey-tape 1', 'rom toy', ...Array(90_000).fill('wait  1'), 'oops'].join(end);
    for (const indent of ['', ' ', '  ']) expect(refusal(() => read(indent + text))).toMatch(/^test\.tape:90003:/);
  }
});

describe('a line of megabytes', () => {
  test.each([
    ['press ', 'a '],
    ['press ', 'Ctrl+'],
    ['drag 1 1', ' to 1 1'],
    ['expect-state a "', 'a'],
    ['expect-state a ', '['],
    ['shot a', '\u0301\u0316'],
  ])('%j and then %j is refused', (start, filler) => {
    expect(refusal(() => tapeOf(start + filler.repeat(2_000_000)))).toContain('at most 65536 characters');
  });

  test.each(['\r', ' ', '#'])('of %j is only a blank', (filler) => {
    expect(tapeOf(`press a ${filler.repeat(2_000_000)}`).headerOnly).toBe(false);
  });
});

test("the reader's quick ways agree with the grammar", () => {
  const piece = fc.constantFrom('0', '7', '99', '9999', ' ', '-', 's', '#');
  const outcome = (read) => {
    try {
      return read();
    } catch (error) {
      return error.message;
    }
  };
  fc.assert(
    fc.property(fc.constantFrom('wait ', 'move ', 'key-up '), fc.array(piece, { maxLength: 5 }), (command, pieces) => {
      const line = command + pieces.join('');
      const reader = new LineReader(`${line}\n${line}\n`, 'x');
      for (const number of [1, 2]) {
        expect(outcome(() => reader.next())).toEqual(outcome(() => parseLine(line, { file: 'x', line: number })));
      }
    }),
    { numRuns: 2000 },
  );
});

test.each([0, 1, 7, 31, 100])('lines and frames are counted exactly through a glide of %d frames', (frames) => {
  const glide = `wait 1\n${'move 10 20\nwait 1\n'.repeat(frames)}`;
  expect(refusal(() => tapeOf(`${glide}mvoe 1 2`))).toMatch(new RegExp(`^test\\.tape:${4 + 2 * frames}: `));
  const rest = longestRun(59.93) - frames - 1;
  expect(tapeOf(`wait ${rest}\n${glide}`).headerOnly).toBe(false);
  expect(refusal(() => tapeOf(`wait ${rest + 1}\n${glide}`))).toContain(`test.tape:${4 + 2 * frames}: too long`);
});
