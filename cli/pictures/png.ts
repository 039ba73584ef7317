// A picture as a PNG file.

import { PNG } from 'pngjs';
import type { Picture } from '../../emulator/core/display.ts';

export function encodePng({ width, height, pixels, palette }: Picture): Uint8Array {
  const data = Buffer.alloc(pixels.length * 3);
  for (const [at, index] of pixels.entries()) data.writeUIntBE(palette[index] ?? 0, at * 3, 3);
  const options = {
    colorType: 2,
    inputColorType: 2,
    inputHasAlpha: false,
    filterType: 0,
    deflateStrategy: 0,
    deflateLevel: 3,
  } as const;
  return PNG.sync.write({ width, height, data } as PNG, options);
}
