// A picture as a PNG file, packed by Node's own zlib.

import { crc32, deflateSync } from 'node:zlib';
import { type Picture, writePng } from '../../emulator/host.ts';

export function encodePng(picture: Picture): Uint8Array {
  const png = writePng(picture, { deflate: (bytes) => deflateSync(bytes, { level: 2 }), crc32 });
  // Callers of the API have always been given a Buffer.
  return Buffer.from(png.buffer, png.byteOffset, png.length);
}
