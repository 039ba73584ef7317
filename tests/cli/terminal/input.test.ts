// From a terminal's bytes to a machine's edges.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputDecoder } from '../../../cli/terminal/input.ts';
import { TapQueue } from '../../../cli/terminal/taps.ts';
import { parseKey } from '../../../emulator/core/keys.ts';

function decode(...chunks) {
  const decoder = new InputDecoder();
  return [...chunks.flatMap((chunk) => decoder.read(chunk)), ...decoder.flush()];
}

test.for([
  ['aZ é\r\t\x7f', 'a Z Space é Enter Tab Backspace'],
  ['\x1b[A\x1bOB\x1b[1;5C\x1b[D\x1b[3~\x1b[Z', 'Up Down Right Left Delete Shift+Tab'],
  ['\x1b\x1b[A\x1b', 'Escape Up Escape'],
  ['a\x1bx\x1b\x7fb\x1b\x03', 'a b Escape Ctrl+C'],
  ['\x1b[[A\x1b[[B\x1b[[Ex\x1bOP', 'Help x Help'],
  ['a\r\nb\n\r\r', 'a Enter b Enter Enter Enter'],
  ['\x1b[15~\x1bOQ\x1b[?1;2c\x9b\u202ex', 'x'],
  ['\x1b[12\x03', 'Ctrl+C'],
])('%j is %s', ([bytes, keys]) => {
  expect(decode(bytes).map(({ key }) => key)).toEqual(keys.split(' '));
});

test('Escape and a key that comes a moment later are two keys', () => {
  const decoder = new InputDecoder();
  const events = [...decoder.read('\x1b'), ...decoder.flush(), ...decoder.read('x')];
  expect(events.map(({ key }) => key)).toEqual(['Escape', 'x']);
});

test('a marked paste is one event, whatever is in it and however it is split', () => {
  expect(decode('\x1b[20', '0~one\r\n\x03two\x1b[2', '01~!')).toEqual([
    { type: 'paste', text: 'one\r\n\x03two' },
    { type: 'key', key: '!' },
  ]);
});

test('a huge paste stays too long to be taken, without being kept whole', () => {
  const [{ text }, next] = decode(`\x1b[200~${'x'.repeat(45_000)}\x1b[201~!`);
  expect([text.length > 10_000, text.length < 21_000, next.key]).toEqual([true, true, '!']);
});

test('mouse reports give presses, drags and releases; the wheel only moves', () => {
  expect(decode('\x1b[<0;3;4M\x1b[<32;5;4M\x1b[<18;5;4m\x1b[<64;1;1M')).toEqual([
    { type: 'mouse', column: 2, row: 3, edge: { type: 'button-down', button: 'left' } },
    { type: 'mouse', column: 4, row: 3 },
    { type: 'mouse', column: 4, row: 3, edge: { type: 'button-up', button: 'right' } },
    { type: 'mouse', column: 0, row: 0 },
  ]);
});

test('any bytes give only keys that a tape can hold, however they are split', () => {
  const piece = fc.oneof(
    fc.constantFrom('\x1b', '[', 'O', '<', ';', '1', 'M', '~', '\x1b[<0;3;4M'),
    fc.string({ unit: 'binary', maxLength: 2 }),
    fc.string({ unit: 'binary-ascii', maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const events = decode(...pieces);
      expect(decode(pieces.join(''))).toEqual(events);
      for (const { key } of events.filter(({ type }) => type === 'key')) expect(parseKey(key)).toBe(key);
    }),
  );
});

test('a lone tap lasts two frames, a burst hurries, and a click waits its turn', () => {
  const queue = new TapQueue();
  const frames = (count) =>
    Array.from({ length: count }, () =>
      queue
        .nextFrame()
        .map(({ type, x }) => x ?? type)
        .join(),
    );
  queue.tap('a');
  expect(frames(4)).toEqual(['key-down', '', 'key-up', '']);
  queue.tap('a');
  queue.tap('a');
  for (const x of [1, 2]) queue.add({ type: 'move', x, y: 0 });
  queue.add({ type: 'button-down', button: 'left' });
  expect(frames(5)).toEqual(['key-down', 'key-up', 'key-down', 'key-up', '2,button-down']);
});
