// The loading screen: a herring, which is "sild" in Danish and Norwegian, under the game's name.

import {
  type Area,
  area,
  BLACK,
  BLUE,
  type Canvas,
  CYAN,
  GREEN,
  WHITE,
  YELLOW,
} from '../../../emulator/spectrum/index.ts';
import { FISH } from './icons.ts';
import { drawLogo } from './logo.ts';

const SEA_ROW = 11;
const [TAIL, WRIST, NOSE, SPINE] = [34, 66, 222, 140];
const EYE = { x: 203, y: 136 };

// An ordered dither: a pixel is set where the shade, from 0 to 16, is above its threshold.
const THRESHOLDS = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
const dither = (x: number, y: number, shade: number): boolean => shade > (THRESHOLDS[(y & 3) * 4 + (x & 3)] ?? 0);

const squared = (across: number, down: number): number => across * across + down * down;

/** Half the depth of the body. */
function girth(x: number): number {
  const along = (x - WRIST) / (NOSE - WRIST);
  return 5 * (1 - along) + 25 * Math.sqrt(1 - along) * along * (3.3 - 1.5 * along);
}

function head(x: number, y: number): boolean {
  const fromEye = squared(x - EYE.x, y - EYE.y);
  if (fromEye < 42) return (fromEye > 10 && fromEye < 27) || squared(x - EYE.x - 1, y - EYE.y + 1) < 2;
  const mouth = x > 205 && Math.abs(y - SPINE - 1 - Math.min(NOSE - x, 2 * x - 399) / 2.2) < 0.9;
  return !mouth && dither(x, y, 17 + (y - SPINE + 6) * 0.8);
}

function body(x: number, y: number): boolean {
  const depth = (y - SPINE) / girth(x);
  if (Math.abs(y - SPINE) > girth(x) - 1.5) return true;
  const pastGill = x - 180 - ((y - SPINE) * (y - SPINE)) / 45;
  if (pastGill > 0) return pastGill > 2 && head(x, y);
  const [behind, below] = [176 - x, y - SPINE - 4];
  if (behind > 0 && behind < 25 && below > behind / 8 - 2 && below < behind / 2 + 2) {
    return behind < 24 && below > behind / 8 - 1 && below < behind / 2 + 1 && Math.round(below - behind / 3) % 3 !== 0;
  }
  // Rows of scales, each an arc, fade into a dark back and a white belly.
  const scale = Math.sqrt(squared(((x + (y & 8 ? 4 : 0)) & 7) - 6, (y & 7) - 3.5));
  if (Math.abs(scale - 4.6) < 0.55 && ((x + (y & 8 ? 4 : 0)) & 7) < 5 && depth < 0.55) return false;
  return dither(x, y, 19 + depth * 15);
}

function fins(x: number, y: number): boolean {
  const off = Math.abs(y - SPINE);
  if (x < WRIST) {
    const spread = 5 + (WRIST - x) * 0.62;
    const ray = Math.floor((off / spread) * 9);
    return x >= TAIL && off < spread && off > (WRIST - 16 - x) * 1.5 && (ray % 3 !== 1 || x > WRIST - 5);
  }
  const out = off - girth(x);
  const fin = (start: number, length: number, height: number): boolean =>
    out < height &&
    x < start + length - (out * length) / height &&
    x > start - out / 2 &&
    Math.round(x + out) % 4 !== 0;
  return y < SPINE ? fin(122, 34, 13) : fin(124, 17, 9) || fin(86, 18, 7);
}

function herring(x: number, y: number): boolean {
  if (x >= NOSE) return false;
  return x >= WRIST && Math.abs(y - SPINE) <= girth(x) ? body(x, y) : fins(x, y);
}

/** A smooth wave from -1 to 1, made of parabolas. */
function wave(at: number, length: number): number {
  const phase = ((at % length) / length) * 4;
  return phase < 2 ? phase * (2 - phase) : (phase - 2) * (phase - 4);
}

function weed(x: number, y: number): boolean {
  const frond = (root: number, top: number): boolean =>
    y > top && Math.abs(x - root - 2.5 * wave(y + root * 3, 26)) < Math.min(2.2, (y - top) / 7);
  return y < 184 && (frond(6, 128) || frond(15, 146) || frond(25, 164) || frond(240, 158) || frond(250, 144));
}

const BUBBLES = [
  [230, 130, 3],
  [238, 119, 4],
  [231, 105, 5],
] as const;

function bubble(x: number, y: number): boolean {
  return BUBBLES.some(([across, down, size]) => {
    const distance = Math.sqrt(squared(x - across, y - down));
    return Math.abs(distance - size) < 0.55 || (size > 3 && x === across - 2 && y === down - 1);
  });
}

/** A row of waves, `drift` pixels along. */
export function drawSurface(canvas: Canvas, row: number, drift = 0): void {
  canvas.fill(area(row, 0, 32, 1), { ink: BLUE, bright: true });
  canvas.paint(area(row, 0, 32, 1), (x, y) => y - 8 * row > 4 - 2.5 * wave(x + drift, 32));
}

export function drawPoster(canvas: Canvas): void {
  const rows = (row: number, height: number, column = 0, width = 32): Area => area(row, column, width, height);
  drawLogo(canvas, 0);
  canvas.tint(rows(SEA_ROW, 12), { ink: CYAN, paper: BLUE, bright: true });
  canvas.tint(rows(18, 4, 8, 21), { ink: WHITE });
  for (const bank of [rows(15, 8, 0, 4), rows(18, 5, 29, 3)]) canvas.tint(bank, { ink: GREEN });
  drawSurface(canvas, SEA_ROW - 1);
  canvas.paint(rows(SEA_ROW, 12), (x, y) => herring(x, y) || weed(x, y) || bubble(x, y));
  for (const [row, column] of [
    [12, 2],
    [13, 6],
    [12, 9],
    [21, 25],
  ] as const) {
    canvas.draw(row, column, FISH, { ink: YELLOW });
  }
  canvas.print(23, 0, '  Match the pattern!    © INKEY ', { ink: BLACK, paper: YELLOW });
}
