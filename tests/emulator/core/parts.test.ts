import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatDateTime, fromSeconds, parseDateTime, toSeconds, weekdayOf } from '../../../emulator/core/calendar.ts';
import { Clock } from '../../../emulator/core/clock.ts';
import { Drive, freeName } from '../../../emulator/core/disk.ts';
import { Input } from '../../../emulator/core/input.ts';
import { beeper } from '../../../emulator/core/sound.ts';
import { canonicalJson, valueAt } from '../../../emulator/core/state-path.ts';
import { printable } from '../../../emulator/text/words.ts';
import { amount } from '../../support/amount.ts';

test('the calendar agrees with Date', () => {
  fc.assert(
    fc.property(fc.integer({ min: -3e9, max: 2e10 }), (seconds) => {
      const [ours, theirs] = [fromSeconds(seconds), new Date(seconds * 1000)];
      expect(formatDateTime(ours)).toBe(theirs.toISOString().slice(0, 19).replace('T', ' '));
      expect([toSeconds(ours), weekdayOf(ours)]).toEqual([seconds, theirs.getUTCDay()]);
      expect(parseDateTime(formatDateTime(ours))).toEqual(ours);
    }),
  );
});

test('the change counter moves only when what was read from the clock would differ', () => {
  const clock = new Clock(50, fromSeconds(0));
  const before = clock.changes();
  clock.phase(16);
  clock.frame = 15;
  expect(clock.changes()).toBe(before);
  clock.frame = 16;
  expect(clock.changes()).toBe(before + 1);
  clock.frame = 10_000;
  expect(clock.changes()).toBe(before + 1);
});

describe('input', () => {
  function eventsFrom(controls, edges) {
    const input = new Input(controls);
    for (const edge of edges) {
      if (!input.accepts(edge)) continue;
      if (edge.type === 'move') input.move(edge.x, edge.y, true);
      else input.apply(edge, 0);
    }
    const events = [];
    for (let event = input.take(); event; event = input.take()) events.push(event);
    return events;
  }

  test('whatever comes in, presses and releases alternate', () => {
    const edge = fc.constantFrom(
      ...['down', 'up'].flatMap((way) => [
        { type: `key-${way}`, key: 'a' },
        { type: `button-${way}`, button: 'left' },
      ]),
      { type: 'suspend' },
    );
    fc.assert(
      fc.property(fc.array(edge, { maxLength: 30 }), (edges) => {
        const held = new Set();
        for (const { type } of eventsFrom({ pointer: 'mouse', buttons: ['left'] }, edges)) {
          const [what, way] = type.split('-');
          if (what === 'suspend') held.clear();
          else expect(way === 'up' ? held.delete(what) : !held.has(what) && held.add(what)).toBeTruthy();
        }
      }),
    );
  });

  test('a pen is felt only while it is down', () => {
    const edges = [
      { type: 'move', x: 1, y: 2 },
      { type: 'button-down', button: 'left' },
      { type: 'move', x: 3, y: 4 },
    ];
    expect(eventsFrom({ pointer: 'pen', buttons: ['left'] }, edges)).toMatchObject([
      { type: 'button-down', x: 1, y: 2 },
      { type: 'move', x: 3, y: 4 },
    ]);
  });
});

describe('the disk', () => {
  test('behaves the same whether a saved value is turned into text at once or when it is read', () => {
    const name = fc.constantFrom('a', 'b');
    const size = fc.constantFrom(1, 50, 1_500_000, 2_600_000);
    const step = fc.tuple(
      fc.constantFrom('save', 'save', 'save', 'write', 'insert', 'read', 'remove', 'setAside'),
      name,
      size,
    );
    const run = (steps, atMost) => {
      const drive = new Drive();
      const results = steps.map(([verb, name, size]) => {
        if (verb === 'save') return drive.save({ name, version: 1, atMost }, 'x'.repeat(size));
        if (verb === 'insert')
          return drive.hasRoomFor(name, new Uint8Array(size)) && drive.insert(name, new Uint8Array(size));
        const result = drive[verb](name, 'y'.repeat(size));
        return result?.length ?? result;
      });
      return [results, [...drive.files].map(([name, bytes]) => [name, bytes.length])];
    };
    const check = (steps) => void expect(run(steps, (text) => text.length + 100)).toEqual(run(steps, undefined));
    fc.assert(fc.property(fc.array(step, { maxLength: 12, size: 'max' }), check), { numRuns: amount(20, 60) });
  });

  test('puts off making a file until it is read, but only for a few files at a time', () => {
    const [drive, made] = [new Drive(), []];
    const serialize = (value) => made.push(value) && [value];
    const save = (name, value) => drive.save({ name, version: 1, serialize, atMost: () => 100 }, value);
    for (const value of [1, 2, 3, 4]) save('a', value);
    expect(made).toEqual([1]);
    expect(drive.load({ name: 'a', version: 1, parse: (data) => data })).toEqual({ value: [4] });
    expect(made).toEqual([1, 4]);

    for (let file = 0; file < 100; file++) for (const value of ['first', 'later']) save(`file ${file}`, value);
    expect(made.filter((value) => value === 'later').length).toBeGreaterThan(90);
  });

  test('a write that does not fit keeps the earlier file, and says so', () => {
    const notices = [];
    const drive = new Drive((notice) => notices.push(notice));
    drive.write('scores', 'old');
    expect(drive.write('scores', new Uint8Array(4 * 1024 * 1024))).toBe(false);
    expect(drive.read('scores')).toHaveLength(3);
    expect(notices).toEqual(['"scores" was not saved: the disk holds at most 4 MB.']);
  });

  test('an older file reaches the migration, and each unreadable one is kept under a name of its own', () => {
    const format = { name: 'f', version: 2, parse: (data, version) => (version === 1 ? [data] : data) };
    const drive = new Drive();
    const loads = ['{"inkey":1,"data":5}', '{"inkey":3}', 'null'].map(
      (text) => drive.write('f', text) && drive.load(format),
    );
    expect(loads).toEqual([
      { value: [5] },
      { problem: { cause: 'newer', name: 'f', keptAs: 'f.aside' } },
      { problem: { cause: 'damaged', name: 'f', keptAs: 'f 2.aside' } },
    ]);
  });

  test('a free name keeps its extension', () => {
    expect(freeName('a.txt', (name) => ['a.txt', 'a 2.txt'].includes(name))).toBe('a 3.txt');
  });
});

test('state paths take stars, never reach a prototype, and ignore the order of fields', () => {
  expect(valueAt({ players: [{ score: 1 }, { score: 2 }] }, ['players', '*', 'score'])).toEqual([1, 2]);
  expect(valueAt({}, ['constructor'])).toBeUndefined();
  expect(canonicalJson({ b: [1], a: null })).toBe('{"a":null,"b":[1]}');
});

test('a beep has its pitch and its length', () => {
  const samples = beeper('a', [{ frequency: 441, seconds: 0.5 }]).render();
  expect(samples).toHaveLength(22_050);
  expect(samples.filter((sample, at) => sample > 0 && !(samples[at - 1] > 0))).toHaveLength(221);
});

test('control and direction characters are shown, not obeyed', () => {
  expect(printable('a\x1b[2J\u202e\x9b\n')).toBe('a\\u001b[2J\\u202e\\u009b\n');
});
