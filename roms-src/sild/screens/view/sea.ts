// The sea at the foot of a screen, with herring going by.

import { area, BLUE, type Canvas, CYAN, WHITE, YELLOW } from '../../../../emulator/spectrum/index.ts';
import { FISH } from '../../art/icons.ts';
import { drawSurface } from '../../art/poster.ts';

const SHOAL = [
  { row: 22, start: 4, pace: 3, ink: YELLOW },
  { row: 23, start: 12, pace: 4, ink: CYAN },
  { row: 22, start: 22, pace: 3, ink: WHITE },
  { row: 23, start: 29, pace: 4, ink: YELLOW },
];

/** It takes the last three rows. */
export function drawSea(canvas: Canvas, tick: number): void {
  drawSurface(canvas, 21, tick);
  canvas.fill(area(22, 0, 32, 2), { paper: BLUE, bright: true });
  for (const { row, start, pace, ink } of SHOAL)
    canvas.draw(row, ((start + Math.floor(tick / pace)) % 36) - 2, FISH, { ink });
}
