// Where the cursor goes. It only ever rests on a shut block.

import { centreOf, type Key, type Point } from '../../../emulator/index.ts';
import type { Attempt } from './attempt.ts';
import { cellOf, type Layout, rowOf } from './layout.ts';

export function nearestBlock(layout: Layout, blocks: readonly number[], to: Point): number | undefined {
  let best: number | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const block of blocks) {
    const { x, y } = centreOf(cellOf(layout, block));
    const squared = (x - to.x) * (x - to.x) + (y - to.y) * (y - to.y);
    if (squared < least) [best, least] = [block, squared];
  }
  return best;
}

/** The block itself if it is still shut; or else the next, going round to the start. */
export function shutFrom({ shut }: Attempt, block: number): number {
  return shut.find((at) => at >= block) ?? shut[0] ?? block;
}

/** Undefined if the key moves no cursor, or there is nowhere to go. */
export function cursorAfter(key: Key, cursor: number, { text, shut }: Attempt, layout: Layout): number | undefined {
  const inAnotherRow = (at: number): boolean => rowOf(layout, at) !== rowOf(layout, cursor);
  const wordOf = (at: number): number => text.slice(0, at + 1).split(/\s+/).length;
  const firstInWordOf = (other?: number): number | undefined =>
    other === undefined ? undefined : shut.find((at) => wordOf(at) === wordOf(other));
  const nearestInRowOf = (other?: number): number | undefined => {
    const row = shut.filter((at) => other !== undefined && rowOf(layout, at) === rowOf(layout, other));
    return nearestBlock(layout, row, centreOf(cellOf(layout, cursor)));
  };
  switch (key) {
    case 'Left':
      return shut.findLast((at) => at < cursor);
    case 'Right':
      return shut.find((at) => at > cursor);
    case 'Up':
      return nearestInRowOf(shut.findLast((at) => at < cursor && inAnotherRow(at)));
    case 'Down':
      return nearestInRowOf(shut.find((at) => at > cursor && inAnotherRow(at)));
    case 'Tab':
      return shut.find((at) => at > cursor && wordOf(at) > wordOf(cursor)) ?? shut[0];
    case 'Shift+Tab':
      return firstInWordOf(shut.findLast((at) => at < cursor && wordOf(at) < wordOf(cursor)) ?? shut.at(-1));
    case 'Home':
      return shut[0];
    case 'End':
      return shut.at(-1);
    default:
      return undefined;
  }
}
