// The small drawings on controls: scroll arrows and the radio button.

import type { Bitmap } from '../art.ts';
import { readSprite } from './sprite.ts';

/** A square sprite, a quarter turn clockwise. */
function turned({ width, height, pixels }: Bitmap): Bitmap {
  const from = (at: number): number => (width - 1 - (at % width)) * width + Math.floor(at / width);
  return { width, height, pixels: pixels.map((_, at) => pixels[from(at)] ?? 0) };
}

const up = readSprite(`
  ..............
  ......#.......
  .....#.#......
  ....#...#.....
  ...#.....#....
  ..#.......#...
  .#.........#..
  ####.....####.
  ...#.....#....
  ...#.....#....
  ...#.....#....
  ...#######....
  ..............
  ..............`);

const right = turned(up);
const down = turned(right);

export const SCROLL_ARROWS = { up, right, down, left: turned(down) } as const;

export const RADIO_RING = readSprite(`
  ....####....
  ..##....##..
  .#........#.
  .#........#.
  #..........#
  #..........#
  #..........#
  #..........#
  .#........#.
  .#........#.
  ..##....##..
  ....####....`);
