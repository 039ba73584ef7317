// The loading screen: the name stands on a grid that runs off to a setting sun.

import {
  area,
  BLACK,
  BLUE,
  type Canvas,
  GREEN,
  MAGENTA,
  RED,
  WHITE,
  YELLOW,
} from '../../../emulator/spectrum/index.ts';
import { drawLogo } from './logo.ts';

const HORIZON_ROW = 17;
const HORIZON = 8 * HORIZON_ROW;
const SUN = { x: 176, y: HORIZON - 4, radius: 52 };
/** How far below the horizon each line of the grid lies. */
const GRID_LINES = [0, 2, 5, 9, 15, 23, 33, 46];
const PEAKS = [
  [8, 34],
  [38, 46],
  [60, 22],
  [108, 16],
  [250, 30],
] as const;
const STARS = [
  [12, 14, 2],
  [40, 28, 0],
  [52, 6, 0],
  [110, 4, 0],
  [250, 5, 0],
  [243, 84, 2],
  [20, 82, 0],
  [54, 79, 1],
  [112, 90, 1],
] as const;

function star(x: number, y: number): boolean {
  return STARS.some(
    ([across, down, size]) => (x === across || y === down) && Math.abs(x - across) + Math.abs(y - down) <= size,
  );
}

/** Its bands of cloud thicken towards the horizon. */
function sun(x: number, y: number): boolean {
  const [across, down] = [x - SUN.x + 0.5, y - SUN.y];
  return across * across + down * down < SUN.radius * SUN.radius && 7 - (y & 7) >= (y >> 3) - 11 - (y >= 120 ? 1 : 0);
}

/** Lit from the sun's side, and dithered on the other. */
function mountain(x: number, y: number): boolean {
  const peak = PEAKS.findLast(([top, height]) => HORIZON - y < height - 1.3 * Math.abs(x - top));
  if (!peak) return false;
  const ridge = peak[0] + Math.abs(((y + peak[0]) % 12) - 6) - 3;
  return x > ridge === peak[0] < SUN.x || (x + y) % 2 === 0;
}

function grid(x: number, y: number): boolean {
  const depth = y - HORIZON;
  const rail = (column: number): number => Math.floor((column - 128) / (9 + depth * 0.75));
  const above = Math.floor((x - 128) / (9 + (depth - 1) * 0.75));
  return GRID_LINES.includes(depth) || rail(x) !== rail(x - 1) || rail(x) !== above;
}

/** The picture without its sun, whose place the title's menu takes. */
export function drawBackdrop(canvas: Canvas, footer: string): void {
  canvas.fill(area(0, 0, 32, 12), { ink: WHITE, bright: true });
  canvas.paint(area(0, 0, 32, 11), star);
  canvas.fill(area(11, 0, 32, HORIZON_ROW - 11), { ink: BLUE, bright: true });
  canvas.paint(area(11, 0, 32, HORIZON_ROW - 11), mountain);
  canvas.fill(area(HORIZON_ROW, 0, 32, 3), { ink: MAGENTA });
  canvas.fill(area(HORIZON_ROW + 2, 0, 32, 4), { ink: MAGENTA, bright: true });
  canvas.paint(area(HORIZON_ROW, 0, 32, 6), grid);
  drawLogo(canvas, 1);
  canvas.print(2, 14, 'Cross them.', { ink: GREEN, bright: true });
  canvas.print(3, 14, 'Cut them. Win.', { ink: GREEN, bright: true });
  canvas.print(23, 0, footer, { ink: WHITE, paper: BLUE, bright: true });
}

export function drawPoster(canvas: Canvas, footer: string): void {
  drawBackdrop(canvas, footer);
  const disc = area(10, 15, 14, HORIZON_ROW - 10);
  canvas.fill(disc, { ink: YELLOW, paper: BLACK, bright: true });
  canvas.tint({ ...disc, row: 14, height: 3 }, { ink: RED });
  canvas.paint(disc, sun);
}
