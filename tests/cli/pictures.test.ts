// Pictures that have been through Git, other systems and other tools.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { compareWithPng } from '../../cli/pictures/compare.ts';
import { spellingOnDisk } from '../../cli/pictures/names.ts';
import { encodePng } from '../../cli/pictures/png.ts';
import { findTapes } from '../../cli/testing/find.ts';
import { runTape } from '../../cli/testing/run-tape.ts';
import { enlarge } from '../../emulator/host.ts';
import { notebook } from '../support/toy.ts';
import { tape } from './support/games.ts';
import { scratchFolder } from './support/inkey.ts';

/** Black and white, then white and black. */
const PICTURE = { width: 2, height: 2, pixels: Uint8Array.of(0, 1, 1, 0), palette: [0, 0xffffff] };
const OURS = Buffer.from(encodePng(PICTURE));
const POINTER = 'version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 812\n';

function chunk(type, data = []) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  const word = (value) => Buffer.from(new Uint32Array([value]).buffer).reverse();
  return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
}

function png({ depth = 8, colourType = 0, interlace = 0, extra = [] }, ...rows) {
  const header = chunk('IHDR', [0, 0, 0, 2, 0, 0, 0, 2, depth, colourType, 0, 0, interlace]);
  const packed = deflateSync(Buffer.from(rows.flatMap((row) => [0, ...row])));
  const data = [chunk('IDAT', packed.subarray(0, 3)), chunk('IDAT', packed.subarray(3))];
  return Buffer.concat([OURS.subarray(0, 8), header, ...extra, ...data, chunk('IEND')]);
}

const asText = (change) => Buffer.from(change(OURS.toString('latin1')), 'latin1');
const compare = (file) => compareWithPng(PICTURE, join(scratchFolder({ 'a.png': file }), 'a.png'));

test.for(
  Object.entries({
    'one bit of grey': png({ depth: 1 }, [0x40], [0x80]),
    'grey with alpha': png({ colourType: 4 }, [0, 255, 255, 255], [255, 255, 0, 255]),
    'true colour': png({ colourType: 2 }, [0, 0, 0, 255, 255, 255], [255, 255, 255, 0, 0, 0]),
    '16 bits, widened in either way': png({ depth: 16 }, [0, 0, 255, 255], [255, 0, 0, 0]),
    interlacing: png({ interlace: 1 }, [0], [255], [255, 0]),
    'gamma and other chunks': png(
      { extra: [chunk('gAMA', [0, 1, 0, 0]), chunk('tEXt', 'a\0b').fill(0, 11)] },
      [0, 255],
      [255, 0],
    ),
    'bytes after its end': Buffer.concat([OURS, Buffer.from('\r\nmore')]),
    'no end chunk': OURS.subarray(0, -12),
  }),
)('a picture with %s matches', ([, file]) => {
  expect(compare(file)).toBeUndefined();
});

test.for([
  ['a Git LFS pointer', POINTER],
  ['a Git LFS pointer', `\ufeff${POINTER.replaceAll('\n', '\r\n')}`],
  ['a symbolic link', '../shared/a.png'],
  ['line ends', asText((text) => text.replaceAll('\r\n', '\n'))],
  ['line ends', asText((text) => text.replace(/\r?\n/g, '\r\n'))],
  ['another encoding', OURS.toString('utf8')],
  ['a JPEG', Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 16])],
  ['a WebP', 'RIFF\n\0\0\0WEBPVP8L'],
  ['empty', ''],
  ['cut off', OURS.subarray(0, -24)],
  ['damaged', png({}, [0, 255], Array(9999).fill(0))],
])('a file that is no picture is named: %s (%#)', ([cause, file]) => {
  expect(compare(file)).toMatchObject({ status: 'unreadable', reason: expect.stringContaining(cause) });
});

test.for([
  ['a copy scaled to 300%', encodePng(enlarge(PICTURE, 3))],
  ['partly transparent', png({ extra: [chunk('tRNS', [0, 255])] }, [0, 255], [255, 0])],
  ['colour profile', png({ extra: [chunk('iCCP', 'p\0\0')] }, [0, 254], [255, 0])],
])('a picture that a tool has changed is named: %s', ([cause, file]) => {
  expect(compare(file)).toMatchObject({ status: 'changed', reason: expect.stringContaining(cause) });
});

const run = (cwd, name, update) => runTape(join(cwd, name), { roms: [notebook], launch: {} }, { update, timeout: 0 });

test('an update leaves a pointer alone', async () => {
  const cwd = scratchFolder({ 'a.tape': tape('shot "b"', 'toy'), 'a.b.png': POINTER });
  expect(await run(cwd, 'a.tape', true)).toMatchObject({ written: [], mismatches: [{ isPointer: true }] });
  expect(readFileSync(join(cwd, 'a.b.png'), 'utf8')).toBe(POINTER);
});

test('a name in another case, or with its accents apart, is the same picture', async () => {
  const name = 'CAFÉ.Thé.PNG'.normalize('NFD');
  const cwd = scratchFolder({ 'In/café.tape': tape('shot "thé"', 'toy'), [`In/${name}`]: OURS });
  expect(findTapes([cwd]).orphans).toEqual([]);
  await run(cwd, 'In/café.tape', true);
  expect(await run(cwd, 'In/café.tape')).toMatchObject({ matched: [join(cwd, 'In', name)], obsolete: [] });
  expect(readdirSync(join(cwd, 'In'))).toHaveLength(2);
  expect(readFileSync(spellingOnDisk(join(cwd, 'in/café.thé.png')))).toEqual(readFileSync(join(cwd, 'In', name)));
});

test.runIf(process.platform === 'linux')("a tape never takes another's picture for its own", async () => {
  const cwd = scratchFolder({ 'a.tape': tape('shot "b"', 'toy'), 'A.tape': '', 'A.b.png': OURS });
  expect(await run(cwd, 'a.tape', true)).toMatchObject({ written: [join(cwd, 'a.b.png')], removed: [] });
});
