// A picture as a PNG file with a palette. pngjs reads these but cannot write them, and true colour takes
// several times as long to pack.

import { crc32, deflateSync } from 'node:zlib';
import type { Picture } from '../../emulator/host.ts';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const INDEXED_COLOUR = 3;

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** Each row starts with a zero, for "not filtered". Two pixels to a byte halve the work of deflating them. */
function rowsOf({ width, height, pixels }: Picture, bits: 4 | 8): Uint8Array {
  const stride = 1 + Math.ceil((width * bits) / 8);
  const rows = new Uint8Array(stride * height);
  for (let y = 0; y < height; y++) {
    const row = pixels.subarray(y * width, (y + 1) * width);
    if (bits === 8) rows.set(row, y * stride + 1);
    else for (let x = 0, to = y * stride + 1; x < width; x += 2) rows[to++] = ((row[x] ?? 0) << 4) | (row[x + 1] ?? 0);
  }
  return rows;
}

export function encodePng(picture: Picture): Uint8Array {
  const { width, height, palette } = picture;
  const bits = palette.length <= 16 ? 4 : 8;
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set([bits, INDEXED_COLOUR], 8);
  const colours = Uint8Array.from(palette.flatMap((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255]));
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', colours),
    chunk('IDAT', deflateSync(rowsOf(picture, bits), { level: 2 })),
    chunk('IEND', new Uint8Array()),
  ]);
}
