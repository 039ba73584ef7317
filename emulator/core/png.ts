// A picture as a PNG file with a palette. pngjs reads these but cannot write them, and true colour takes
// several times as long to pack.

import type { Picture } from './display.ts';

/** Each host brings the quickest that it has. */
export interface Zlib {
  /** With zlib's header and checksum. */
  deflate(bytes: Uint8Array): Uint8Array;
  crc32(bytes: Uint8Array): number;
}

const bytesOf = (text: string): number[] => Array.from(text, (character) => character.charCodeAt(0));
const bigEndian = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const INDEXED_COLOUR = 3;
/** A chunk's length, type and checksum take four bytes each. */
const CHUNK_FRAME = 12;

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

export function writePng(picture: Picture, { deflate, crc32 }: Zlib): Uint8Array {
  const { width, height, palette } = picture;
  const bits = palette.length <= 16 ? 4 : 8;
  const chunks: [type: string, data: ArrayLike<number>][] = [
    ['IHDR', [...bigEndian(width), ...bigEndian(height), bits, INDEXED_COLOUR, 0, 0, 0]],
    ['PLTE', palette.flatMap((colour) => bigEndian(colour).slice(1))],
    ['IDAT', deflate(rowsOf(picture, bits))],
    ['IEND', []],
  ];
  const file = new Uint8Array(chunks.reduce((size, [, data]) => size + CHUNK_FRAME + data.length, SIGNATURE.length));
  file.set(bytesOf(SIGNATURE));
  let start = SIGNATURE.length;
  for (const [type, data] of chunks) {
    const end = start + 8 + data.length;
    file.set([...bigEndian(data.length), ...bytesOf(type)], start);
    file.set(data, start + 8);
    file.set(bigEndian(crc32(file.subarray(start + 4, end))), end);
    start = end + 4;
  }
  return file;
}
