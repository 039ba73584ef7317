import { expect, test } from 'vitest';
import { Drive, toBytes } from '../../../emulator/core/disk.ts';
import { LIMITS } from '../../../emulator/core/limits.ts';

const COUNT = {
  name: 'count',
  version: 1,
  parse(data) {
    if (typeof data !== 'number') throw new Error('not a number');
    return data;
  },
};

const fileOf = (data, inkey = 1) => JSON.stringify({ inkey, data });
const contents = (drive) =>
  Object.fromEntries(Array.from(drive.files, ([name, bytes]) => [name, new TextDecoder().decode(bytes)]));

function driveWith(text) {
  const drive = new Drive();
  drive.insert('count', toBytes(text));
  return drive;
}

test('with no file it has the initial value, and writes nothing until it is set', () => {
  const drive = new Drive();
  const count = drive.keep(COUNT, 7);
  expect([count.value, count.problem, contents(drive)]).toEqual([7, undefined, {}]);
  expect(count.set(0)).toBe(true);
  expect([count.value, drive.keep(COUNT, 7).value, contents(drive)]).toEqual([0, 0, { count: fileOf(0) }]);
});

test('it replaces the file that it has read, and undefined removes it', () => {
  const drive = driveWith(fileOf(3));
  const count = drive.keep(COUNT);
  count.set(count.value + 1);
  expect(contents(drive)).toEqual({ count: fileOf(4) });
  count.set(undefined);
  expect([count.value, contents(drive)]).toEqual([undefined, {}]);
});

test.for([
  ['damaged', '{'],
  ['damaged', fileOf('three')],
  ['newer', fileOf(3, 2)],
])('a %s file is set aside and reported: %s', ([cause, text]) => {
  const drive = driveWith(text);
  const count = drive.keep(COUNT, 7);
  expect([count.value, count.problem]).toEqual([7, { cause, name: 'count', keptAs: 'count.aside' }]);
  count.set(8);
  expect(contents(drive)).toEqual({ count: fileOf(8), 'count.aside': text });
  expect([count.read(), count.problem]).toEqual([undefined, undefined]);
});

test('with `later`, the run does not depend on the file until it is read', () => {
  const drive = driveWith(fileOf(3));
  const count = drive.keep(COUNT, 7, { later: true });
  expect([count.value, drive.needOf('count')]).toEqual([7, undefined]);
  count.read();
  expect([count.value, drive.needOf('count')]).toEqual([3, 'content']);
});

test('reading again takes up a sound file that was dropped in, and keeps the value after a bad one', () => {
  const drive = driveWith(fileOf(3));
  const count = drive.keep(COUNT, 7);
  drive.insert('count', toBytes(fileOf(5)));
  expect([count.read(), count.value]).toEqual([undefined, 5]);
  drive.insert('count', toBytes('junk'));
  expect([count.read().cause, count.value]).toEqual(['damaged', 5]);
});

test.for([9, undefined])('setting it to %s loses no file that has not been read', (value) => {
  const drive = driveWith(fileOf(3));
  const count = drive.keep(COUNT, undefined, { later: true });
  count.set(value);
  drive.insert('count', toBytes(fileOf(5)));
  count.set(value);
  count.set(value);
  expect(contents(drive)).toEqual({
    count: value && fileOf(value),
    'count.aside': fileOf(3),
    'count 2.aside': fileOf(5),
  });
});

test('on a full disk it says so, and the value still changes', () => {
  const drive = new Drive();
  drive.insert('big', new Uint8Array(LIMITS.diskBytes - LIMITS.fileNameLength - 1));
  const count = drive.keep(COUNT, 7);
  expect([count.set(8), count.value, drive.has('count')]).toEqual([false, 8, false]);
});
