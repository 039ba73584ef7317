// The borders and small marks that every control is drawn with.

import { readArt } from '../../../charset/art.ts';
import { inset } from '../../core/boxes.ts';
import { type Box, box, type Point } from '../../core/geometry.ts';
import { CLEAR, type Ink, type Surface } from '../../gui/surface.ts';
import { BLACK, CHECKER, DARK, LIGHT, PALETTE, WHITE } from './style.ts';

const SHADOW = 6;
const ONE_STEP_DARKER = PALETTE.map((_, grey) => Math.max(BLACK, grey - (WHITE - LIGHT)));

const TICK = readArt(`
  ........##
  .......###
  ......###.
  .....###..
  ##..###...
  ######....
  .####.....
  ..##......
`);

/** Rings of light on the top and left, and of shade on the bottom and right, mitred where they meet. */
export function paintBevel(surface: Surface, area: Box, light: Ink, shade: Ink, depth: number): void {
  for (let ring = 0; ring < depth; ring++) {
    const { x, y, width, height } = inset(area, ring);
    surface.across(x, y, width, light);
    surface.down(x, y, height, light);
    surface.across(x, y + height - 1, width, shade);
    surface.down(x + width - 1, y, height, shade);
  }
}

export function paintRaised(surface: Surface, area: Box): void {
  surface.fill(area, CHECKER);
  surface.frame(area, BLACK);
  paintBevel(surface, inset(area, 1), WHITE, DARK, 2);
}

/** A button that is pressed or latched. What is on it moves one pixel right and down. */
export function paintSunken(surface: Surface, area: Box): void {
  surface.fill(area, BLACK);
  surface.fill(box(area.x + 2, area.y + 2, area.width - 3, area.height - 3), WHITE);
}

function paintShadow(surface: Surface, { x, y, width, height }: Box): void {
  surface.recolour(box(x + width, y + SHADOW, SHADOW, height), ONE_STEP_DARKER);
  surface.recolour(box(x + SHADOW, y + height, width - SHADOW, SHADOW), ONE_STEP_DARKER);
}

/** How much of each side a window's frame takes. */
export const FRAME = 5;

export function paintFrame(surface: Surface, area: Box, face: Ink = WHITE): void {
  surface.fill(area, face);
  surface.frame(area, BLACK, 2);
  paintBevel(surface, inset(area, 2), WHITE, DARK, 2);
  paintBevel(surface, inset(area, 4), LIGHT, DARK, 1);
}

/** A dialog, a pop-up or a menu. */
export function paintWindow(surface: Surface, area: Box, face: Ink = WHITE): void {
  paintShadow(surface, area);
  paintFrame(surface, area, face);
}

/** The solid arrow of a choice list: 12 wide and 13 high. */
export function paintSideArrow(surface: Surface, { x, y }: Point, points: 'left' | 'right', ink: Ink): void {
  for (let row = 0; row < 13; row++) {
    const length = Math.min(12, 13 - 2 * Math.abs(row - 6));
    surface.across(points === 'left' ? x + 12 - length : x, y + row, length, ink);
  }
}

/** The 9 x 9 arrow of a scroll bar or a submenu. */
export function paintSmallArrow(surface: Surface, { x, y }: Point, points: 'up' | 'down' | 'right', ink: Ink): void {
  for (let step = 0; step < 9; step++) {
    const half = (points === 'up' ? step : 8 - step) >> 1;
    if (points === 'right') surface.down(x + step, y + 4 - half, 2 * half + 1, ink);
    else surface.across(x + 4 - half, y + step, 2 * half + 1, ink);
  }
}

/** 10 wide and 8 high. */
export function paintTick(surface: Surface, { x, y }: Point, ink: Ink): void {
  surface.draw(TICK, x, y, [CLEAR, ink]);
}
