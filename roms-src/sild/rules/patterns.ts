// Patterns that are random but look designed: stripes, diagonals, diamonds, and mirrored motifs.

import type { Random } from '../../../emulator/index.ts';
import { type Board, HEIGHT, WIDTH } from './board.ts';
import type { Colour } from './pieces.ts';

/** Which of the colours, counted round and round, goes at a place. `y` counts from the top. */
type Design = (x: number, y: number) => number;
type Designer = (random: Random, colours: number) => Design;

const fromAxis = (x: number): number => Math.abs(x - 3);
const fromWaist = (y: number): number => Math.abs(y - 3.5) - 0.5;

/** Stripes along the contours of a surface, each colour with a thickness of its own. */
function stripes(surface: Design): Designer {
  return (random, colours) => {
    const run = Array.from({ length: colours }, (_, colour) => Array<number>(1 + random.int(2)).fill(colour)).flat();
    const shift = random.int(run.length);
    return (x, y) => run[(surface(x, y) + shift) % run.length] ?? 0;
  };
}

const checks: Designer = (random) => {
  const tall = 1 + random.int(2);
  const turn = 1 + random.int(2);
  return (x, y) => ((fromAxis(x) + 1) >> 1) + turn * Math.floor(y / tall);
};

const kaleidoscope: Designer = (random, colours) => {
  const tones = Array.from({ length: 16 }, () => random.int(colours));
  return (x, y) => tones[4 * Math.min(fromAxis(x), fromWaist(y)) + Math.max(fromAxis(x), fromWaist(y))] ?? 0;
};

// Left halves, axis included. "." is the ground, "#" the figure, "+" its second colour and "o" a detail.
const MOTIFS = `
  heart invader tree crown skull rocket anchor fish flower cup  moth house
  ....  .+..    ...o #..#  .###  ...+   ...o   ...# ..##   o### #.+. ...+
  .##.  ..+.    ...# #.##  ####  ..##   .+++   ..## .###   #.## ##.+ ..++
  #o##  .###    ..## ####  #oo#  ..#o   ...#   .#o# .##o   .### #o#+ .+++
  ####  ##o#    .#o# #o#o  #oo#  ..##   ...#   .### ..##   ..## ###+ ++++
  +###  ####    ..## ####  ###.  .###   #..#   #### ...+   ...# .##+ .###
  .+##  #.##    .### ####  .###  ####   ##.#   ..## +..+   ...# ###+ .#o#
  ..+#  +.+.    #### ++++  .+.+  #.+o   .###   ...+ .+.+   ..++ #o.+ .###
  ...+  ..+.    ...+ ....  .+++  ...+   ...#   .++. ..++   .+++ ##.. .##o
`
  .trim()
  .split('\n')
  .map((line) => line.trim().split(/ +/));

const motif: Designer = (random, colours) => {
  const [names = [], ...rows] = MOTIFS;
  const which = random.int(names.length);
  const tones: Record<string, number> = { '#': 1, '+': colours > 2 ? 2 : 1, o: colours > 3 ? 3 : 0 };
  return (x, y) => tones[rows[y]?.[which]?.[3 - fromAxis(x)] ?? '.'] ?? 0;
};

const DESIGNERS: readonly Designer[] = [
  stripes((_, y) => y),
  stripes((x, y) => x + y),
  stripes((x, y) => WIDTH - x + y),
  stripes((x, y) => fromAxis(x) + y),
  stripes((x, y) => WIDTH - fromAxis(x) + y),
  stripes((x, y) => (fromAxis(x) % 2) + y),
  stripes((x, y) => fromAxis(x) + fromWaist(y)),
  stripes((x, y) => Math.max(fromAxis(x), fromWaist(y))),
  checks,
  kaleidoscope,
  ...Array<Designer>(5).fill(motif),
];

/** A full board that uses every one of the colours. */
export function designPattern(random: Random, colours: readonly Colour[]): Board {
  for (;;) {
    const design = random.pick(DESIGNERS)(random, colours.length);
    const inks = random.shuffle(colours);
    const pattern = Array.from({ length: WIDTH }, (_, x) =>
      Array.from({ length: HEIGHT }, (_, row) => inks[design(x, HEIGHT - 1 - row) % inks.length]).join(''),
    );
    if (colours.every((colour) => pattern.some((blocks) => blocks.includes(colour)))) return pattern;
  }
}
