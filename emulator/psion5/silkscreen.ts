// The icons printed beside and below the display, which feel the pen as it does.

import { box, contains, type Point } from '../core/geometry.ts';

const SIDEBAR = box(-55, 0, 55, 240);
const PROGRAM_BAR = box(-55, 240, 695, 40);

const SIDEBAR_ICONS = ['Menu', 'Clipboard', 'Infrared', 'Zoom in', 'Zoom out'] as const;
const PROGRAM_ICONS = ['System', 'Word', 'Sheet', 'Data', 'Agenda', 'Time', 'Calc', 'Sketch', 'Extras'] as const;

export type SilkscreenIcon = (typeof SIDEBAR_ICONS)[number] | (typeof PROGRAM_ICONS)[number];

export function silkscreenAt(point: Point): SilkscreenIcon | undefined {
  if (contains(SIDEBAR, point)) return SIDEBAR_ICONS[Math.floor(point.y / 48)];
  // System lies under the sidebar, and the others are 80 wide.
  return contains(PROGRAM_BAR, point) ? PROGRAM_ICONS[Math.floor(point.x / 80) + 1] : undefined;
}
