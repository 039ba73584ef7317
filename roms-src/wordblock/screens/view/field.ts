// The text under its blocks, and what flickers over it after a move.

import { type Box, box, centreOf, clamp, inset } from '../../../../emulator/index.ts';
import {
  BLACK,
  fillRounded,
  type Ink,
  type Mac,
  type MacNode,
  type Surface,
  SYSTEM_FONT,
  WHITE,
} from '../../../../emulator/mac/index.ts';
import { shownText } from '../../rules/attempt.ts';
import { cellOf, FIELD } from '../../rules/layout.ts';
import type { OpenPuzzle } from '../../state/open-puzzle.ts';
import { signed } from '../wording.ts';
import { blockIn, inksFor, paintBlock, paintCharacter, paintCursor, paintTile } from './blocks.ts';
import { dropTarget } from './letter-row.ts';

const FLASH_TICKS = 12;
const RISE = { steps: 12, ticks: 3 } as const;

/** A word on a rounded plate, which stays on the screen. */
function paintPlate(surface: Surface, text: string, middle: number, top: number, ink: Ink): void {
  const width = SYSTEM_FONT.width(text) + 8;
  const plate = box(clamp(middle - (width >> 1), 2, 510 - width), Math.max(22, top), width, 15);
  fillRounded(surface, inset(plate, -1), BLACK);
  fillRounded(surface, plate, ink);
  surface.text(SYSTEM_FONT, text, plate.x + 4, plate.y + 12, BLACK);
}

function paintText(surface: Surface, mac: Mac, openPuzzle: OpenPuzzle): void {
  const { attempt, layout, cursor, selected, drag, lastMove } = openPuzzle;
  const { scale } = layout.size;
  const inks = inksFor(mac.colour);
  const shut = new Set(attempt.shut);
  const fresh = lastMove && mac.phase(FLASH_TICKS, lastMove.frame, 1) === 0 ? lastMove.opened : [];
  const aim = drag ? dropTarget(openPuzzle, mac.finger, drag.at) : cursor;
  // The letter that a guess would put there. A dragged one rides beside the pointer instead.
  const offered = drag ? ' ' : openPuzzle.news === undefined && selected;

  function paintShut(at: number, cell: Box): void {
    const lit = at === attempt.sequence?.next;
    if (at === aim && offered) paintTile(surface, cell, offered, lit ? inks.lit : WHITE);
    else if (lit) paintTile(surface, cell, '?', inks.lit);
    else paintBlock(surface, cell, inks);
    if (at === aim) paintCursor(surface, cell, inks.cursor);
  }

  for (const [at, character] of [...attempt.text].entries()) {
    if (/\s/.test(character)) continue;
    const cell = cellOf(layout, at);
    if (shut.has(at)) paintShut(at, cell);
    else paintCharacter(surface, cell, character, scale, WHITE);
    if (fresh.includes(at)) surface.frame(blockIn(cell), inks.lit);
  }
}

export function textNodes(mac: Mac, openPuzzle: OpenPuzzle): MacNode[] {
  const shown = shownText(openPuzzle.attempt);
  return [
    { box: FIELD, paint: (surface) => paintText(surface, mac, openPuzzle) },
    ...openPuzzle.layout.rows.map((row) => ({ box: row.box, text: shown.slice(row.start, row.end) })),
  ];
}

/** The points of a guess drift up from its block, and a dragged letter rides beside the pointer. */
export function floatingNode(mac: Mac, { lastMove, layout, drag }: OpenPuzzle): MacNode {
  function paint(surface: Surface): void {
    const inks = inksFor(mac.colour);
    const risen = lastMove ? mac.phase(RISE.ticks, lastMove.frame, RISE.steps) : RISE.steps;
    if (lastMove?.block !== undefined && risen < RISE.steps) {
      const cell = cellOf(layout, lastMove.block);
      const ink = lastMove.points > 0 ? inks.gain : inks.loss;
      paintPlate(surface, signed(lastMove.points), centreOf(cell).x, cell.y - 14 - risen, ink);
    }
    if (!drag) return;
    const { x, y } = drag.at;
    // A finger hides what is under it.
    if (mac.finger) paintPlate(surface, drag.letter, x, y - 48, inks.lit);
    else paintPlate(surface, drag.letter, x + 17, y - 22, inks.lit);
  }
  return { box: FIELD, paint };
}
