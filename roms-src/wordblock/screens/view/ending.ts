// The end of a puzzle: the verdict, the wiping of one that has failed, and the stars over a fine one.

import { avalanche, box, centredIn, inset, moved, overlaps } from '../../../../emulator/index.ts';
import {
  dialogFrame,
  label,
  type Mac,
  type MacNode,
  type Surface,
  WHITE,
  within,
} from '../../../../emulator/mac/index.ts';
import { blocksOf } from '../../rules/attempt.ts';
import { cellOf, FIELD } from '../../rules/layout.ts';
import type { OpenPuzzle } from '../../state/open-puzzle.ts';
import { verdict } from '../wording.ts';
import { fontAt, inksFor, LARGE_FONT, paintBlock, paintCharacter } from './blocks.ts';

import { signNode } from './sign.ts';

/** Its buttons lie below the row of letters, so a double-click on one buys nothing in the next puzzle. */
export const PANEL = box(16, 264, 480, 62);

const CLOSING_TICKS = 24;
const FALL_TICKS = 50;
const STARS = 90;
const TWINKLE = { steps: 48, ticks: 6 } as const;

/** Every letter turns back into a block, and they all fall off the screen. */
function wipe(mac: Mac, { layout, attempt, lastMove }: OpenPuzzle): MacNode {
  const tick = mac.phase(1, lastMove?.frame, FALL_TICKS);
  if (tick === FALL_TICKS) return signNode(mac, 'WIPED OUT', 120);
  const paint = (surface: Surface): void => {
    for (const at of blocksOf(attempt.text)) {
      const falling = Math.max(0, tick - (avalanche(at) % 24));
      const cell = cellOf(layout, at);
      paintBlock(surface, { ...cell, y: cell.y + ((falling * falling) >> 1) }, inksFor(mac.colour));
    }
  };
  return { box: FIELD, paint };
}

/** The letters leave their cells and close up, so that the text can be read as ordinary print. */
function closingUp(mac: Mac, { layout, attempt, lastMove }: OpenPuzzle): MacNode[] {
  const font = fontAt(layout.size.scale);
  return layout.rows.map(({ box: area, start, end }) => {
    const text = attempt.text.slice(start, end).replaceAll('\n', ' ');
    const print = centredIn(area, Math.min(area.width, font.width(text)), area.height);
    function paint(surface: Surface): void {
      const done = mac.phase(1, lastMove?.frame, CLOSING_TICKS) / CLOSING_TICKS;
      let pen = print.x;
      for (const [index, character] of [...text].entries()) {
        const cell = cellOf(layout, start + index);
        const width = font.width(character);
        const slide = font.width(text) > area.width ? 0 : pen - cell.x - ((cell.width - width) >> 1);
        paintCharacter(surface, moved(cell, Math.round(slide * done), 0), character, layout.size.scale, WHITE);
        pen += width;
      }
    }
    return { box: print, text, paint };
  });
}

function stars(mac: Mac, { lastMove }: OpenPuzzle, clearOf: readonly MacNode[]): MacNode {
  function paint(surface: Surface): void {
    const step = mac.phase(TWINKLE.ticks, lastMove?.frame, TWINKLE.steps);
    for (let star = 1; star <= STARS; star++) {
      const luck = avalanche(star);
      const [x, y] = [FIELD.x + (luck % FIELD.width), FIELD.y + ((luck >>> 12) % FIELD.height)];
      if (clearOf.some((row) => overlaps(row.box, inset(box(x, y, 1, 1), -6)))) continue;
      const arm = Math.abs(((star + step) % 8) - 4);
      const ink = star % 3 === 0 ? WHITE : inksFor(mac.colour).lit;
      surface.across(x - arm, y, 2 * arm + 1, ink);
      surface.down(x, y - arm, 2 * arm + 1, ink);
      if (arm > 2) surface.fill(box(x - 1, y - 1, 3, 3), ink);
    }
  }
  return { box: FIELD, paint };
}

/** `notice` takes the place of the verdict's small print. */
export function endingNodes(mac: Mac, openPuzzle: OpenPuzzle, notice?: string): MacNode[] {
  const { heading, detail } = verdict(openPuzzle);
  const field = openPuzzle.status === 'failed' ? [wipe(mac, openPuzzle)] : closingUp(mac, openPuzzle);
  return [
    ...field,
    ...(openPuzzle.praised ? [stars(mac, openPuzzle, field)] : []),
    dialogFrame(PANEL),
    label(within(PANEL, 8, 2, 464, 16), notice ?? detail),
    label(within(PANEL, 7, 26, 220, 32), heading, { font: LARGE_FONT }),
  ];
}
