// The tape that shows Sild off: a deal won with the mouse, written out from its own solution.

import type { Point } from '../../emulator/index.ts';
import { makeDeal, solutionOf } from './rules/deals.ts';
import { newlyPaid, play } from './rules/position.ts';
import { dragFor } from './screens/view/layout.ts';

const [LEVEL, DEAL] = ['medium', 636] as const;
const GLIDE_STEPS = 6;

function glide(from: Point, to: Point): string[] {
  return Array.from({ length: GLIDE_STEPS }, (_, step) => {
    const between = (start: number, end: number): number =>
      Math.round(start + ((end - start) * (step + 1)) / GLIDE_STEPS);
    return `move ${between(from.x, to.x)} ${between(from.y, to.y)}\nwait 2`;
  });
}

export function writeDemo(): string {
  const deal = makeDeal(LEVEL, DEAL);
  const lines = ['inkey-tape 1', 'rom sild', `option level ${LEVEL}`, `option deal ${DEAL}`, 'wait 1s'];
  let position = deal.start;
  let pointer: Point = { x: 100, y: 90 };
  for (const move of solutionOf(deal)) {
    const { from, to } = dragFor(move, position.box);
    const button = move.kind === 'remove' ? 'right' : 'left';
    const [hover, rest] = move.kind === 'trash' ? [4, 6] : [14, 18];
    lines.push(...glide(pointer, from), `button-down ${button}`, ...glide(from, to));
    lines.push(`wait ${hover}`, `button-up ${button}`, `wait ${rest}`);
    pointer = to;
    const before = position;
    position = play(before, move);
    if (newlyPaid(before, position).length > 1) lines.push('wait 12', 'shot "still"', 'wait 20');
  }
  return [...lines, 'wait 4s', ''].join('\n');
}
