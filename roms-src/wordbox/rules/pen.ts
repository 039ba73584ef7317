// Choosing cubes with the pen. Points are measured from the grid's top left corner.

import type { Point } from '../../../emulator/index.ts';
import { areAdjacent, cubeShownAt, type Path, SIDE } from './board.ts';
import { cubeSize, type Prefs } from './prefs.ts';

export const pitchOf = (prefs: Prefs): number => cubeSize(prefs.cubeStyle) + prefs.spacing;
export const gridSize = (prefs: Prefs): number => SIDE * pitchOf(prefs) - prefs.spacing;

/** Whether a pixel of a cube is within the region that feels the pen. */
export function isSensitive(prefs: Prefs, x: number, y: number): boolean {
  const centre = (cubeSize(prefs.cubeStyle) - 1) / 2;
  const [across, down, reach] = [x - centre, y - centre, prefs.sensitivity];
  if (prefs.region === 'Square') return Math.abs(across) <= reach && Math.abs(down) <= reach;
  return across * across + down * down <= reach * reach;
}

export function cubeAt(prefs: Prefs, quarters: number, x: number, y: number): number | undefined {
  const pitch = pitchOf(prefs);
  if (x < 0 || y < 0 || x >= SIDE * pitch || y >= SIDE * pitch) return undefined;
  if (!isSensitive(prefs, x % pitch, y % pitch)) return undefined;
  return cubeShownAt(Math.floor(y / pitch) * SIDE + Math.floor(x / pitch), quarters);
}

function extend(path: Path, cube: number): Path {
  const last = path.at(-1);
  return last === undefined || (areAdjacent(last, cube) && !path.includes(cube)) ? [...path, cube] : path;
}

/** Tapping the last cube again takes it back. */
export function tapCube(path: Path, cube: number): Path {
  return path.at(-1) === cube ? path.slice(0, -1) : extend(path, cube);
}

/** Follows the pen along a straight line, so that a fast stroke misses no cube. Going back one undoes a letter. */
export function dragAcross(path: Path, prefs: Prefs, quarters: number, from: Point, to: Point): Path {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const steps = Math.max(1, Math.abs(across), Math.abs(down));
  let dragged = path;
  let previous: number | undefined;
  for (let step = 1; step <= steps; step++) {
    const x = from.x + Math.round((across * step) / steps);
    const y = from.y + Math.round((down * step) / steps);
    const cube = cubeAt(prefs, quarters, x, y);
    if (cube === undefined || cube === previous) continue;
    previous = cube;
    dragged = dragged.at(-2) === cube ? dragged.slice(0, -1) : extend(dragged, cube);
  }
  return dragged;
}
