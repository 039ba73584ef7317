// Ways to make one box from another, for the machines that lay out windows and buttons.

import { type Box, box, type Point } from './geometry.ts';

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function intersection(a: Box, b: Box): Box {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return { x, y, width: Math.max(0, width), height: Math.max(0, height) };
}

/** Smaller on every side; larger, given a negative amount. */
export function inset(area: Box, across: number, down = across): Box {
  return box(area.x + across, area.y + down, area.width - 2 * across, area.height - 2 * down);
}

export function moved(area: Box, across: number, down: number): Box {
  return box(area.x + across, area.y + down, area.width, area.height);
}

export function centreOf(area: Box): Point {
  return { x: area.x + (area.width >> 1), y: area.y + (area.height >> 1) };
}

export function centredIn(area: Box, width: number, height: number): Box {
  return box(area.x + ((area.width - width) >> 1), area.y + ((area.height - height) >> 1), width, height);
}
