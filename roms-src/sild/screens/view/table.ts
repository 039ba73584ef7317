// Draws the playing screen around the board: the pattern, the tally, the Block Box, the Trash and the switch.

import {
  area,
  BLACK,
  BLUE,
  type Canvas,
  CYAN,
  GREEN,
  inside,
  RED,
  type Style,
  WHITE,
  YELLOW,
} from '../../../../emulator/spectrum/index.ts';
import { BLOCKS } from '../../art/blocks.ts';
import { BIN, DOWN, type Mark, OPEN_BIN, RING, TICK, UP } from '../../art/icons.ts';
import { HEIGHT, WIDTH } from '../../rules/board.ts';
import { type Colour, footprint, heightOf, type Piece } from '../../rules/pieces.ts';
import { type Move, piecesLeft } from '../../rules/position.ts';
import type { Table } from '../../state/table.ts';
import * as layout from './layout.ts';
import { drawBlocksInWell, drawCheer, drawOutline, outlineInk } from './well.ts';

const LABEL: Style = { ink: CYAN, paper: BLACK, bright: true };
const PIPE: Style = { ink: BLUE, paper: BLACK, bright: true, flash: false };
const FEW_PIECES = 5;

function drawSmall(canvas: Canvas, row: number, column: number, colour: Colour, bright: boolean): void {
  canvas.draw(row, column, BLOCKS[colour].small, { ink: BLACK, paper: BLOCKS[colour].hue, bright, flash: false });
}

/** One cell a block, about a middle cell. */
function drawPiece(canvas: Canvas, row: number, column: number, piece: Piece): void {
  const [floor, left] = [row + (heightOf(piece) >> 1), column - layout.gripOf(piece)];
  footprint(piece).forEach((rows, across) => {
    for (const up of rows) drawSmall(canvas, floor - up, left + across, piece.colour, false);
  });
}

function drawPattern(canvas: Canvas, { position }: Table): void {
  const { row, column } = layout.PATTERN;
  canvas.frame(layout.PATTERN, PIPE);
  canvas.print(row, column + 1, 'Pattern', LABEL);
  position.pattern.forEach((blocks, across) => {
    const bright = blocks === position.columns[across];
    for (let up = 0; up < HEIGHT; up++)
      drawSmall(canvas, row + HEIGHT - up, column + 1 + across, blocks[up] as Colour, bright);
  });
}

/** A screen reader hears these figures in a sentence, and need not hear them bare as well. */
function drawTally(canvas: Canvas, { position, toBeat }: Table): void {
  const { row, column, width } = layout.TALLY;
  const left = piecesLeft(position);
  const tally = (top: number, label: string, value: number, ink: number): void => {
    canvas.print(top, column + 1, label, LABEL);
    canvas.print(top + 1, column + 1, `${value}`.padStart(width - 1), {
      ink,
      bright: true,
      tall: true,
      bold: true,
      ticking: true,
    });
  };
  tally(row + 1, 'Score', position.score, YELLOW);
  if (toBeat !== undefined)
    canvas.print(row + 4, column, `vs ${toBeat}`.padStart(width), { ink: GREEN, bright: true, ticking: true });
  tally(row + 6, 'Pieces', left, left > FEW_PIECES ? WHITE : RED);
}

/** Over each column. Those that a lesson wants flash. */
function drawNumbers(canvas: Canvas, { position }: Table, wanted: Move | undefined): void {
  const piece = wanted && position.box[wanted.slot];
  for (let column = 0; column < WIDTH; column++) {
    const flash = Boolean(piece && wanted.kind !== 'trash' && footprint(piece)[column - wanted.column]);
    canvas.print(layout.WELL.row, layout.cellColumnOf(column), `${column + 1} `, { ...LABEL, flash, picture: true });
  }
}

/** Under each column of the board and the pattern: what the held piece would do there, or how it stands. */
function drawMarks(canvas: Canvas, { position }: Table, move: Move | undefined): void {
  const piece = move && position.box[move.slot];
  for (let column = 0; column < WIDTH; column++) {
    const mark = (art: Mark, style: Style): void => {
      canvas.draw(layout.FLOOR_ROW, layout.cellColumnOf(column), art.wide, style);
      canvas.draw(layout.PATTERN.row + HEIGHT + 1, layout.PATTERN.column + 1 + column, art.narrow, style);
    };
    if (piece && move.kind !== 'trash' && footprint(piece)[column - move.column]) {
      mark(move.kind === 'add' ? UP : DOWN, { ink: BLOCKS[piece.colour].hue, paper: BLACK, bright: true });
    } else if (position.columns[column] === position.pattern[column])
      mark(TICK, { ink: BLACK, paper: GREEN, bright: true });
    else if (position.paid.includes(column)) mark(RING, { ink: GREEN, paper: BLACK });
  }
}

export function drawBox(canvas: Canvas, { position, hand }: Table, wanted?: Move): void {
  canvas.print(layout.BOX.row, 3, 'Block Box', LABEL);
  layout.SLOT_AREAS.forEach((slotArea, slot) => {
    const piece = position.box[slot];
    const held = slot === hand.slot;
    const style = held ? outlineInk(hand.mode) : PIPE;
    canvas.frame(slotArea, { ...style, flash: !held && slot === wanted?.slot });
    canvas.print(slotArea.row, slotArea.column + 2, `${slot + 1}`, { ink: piece ? WHITE : BLUE, flash: false });
    if (piece) drawPiece(canvas, slotArea.row + 2, slotArea.column + 2, piece);
  });
}

export function drawTrash(canvas: Canvas, { hand, last, age }: Table, wanted?: Move): void {
  const { row, column } = layout.TRASH;
  const aimed = hand.move?.kind === 'trash';
  const swallowing = last?.move.kind === 'trash' && age < 12;
  const flash = !aimed && hand.slot !== undefined && wanted?.kind === 'trash';
  canvas.frame(layout.TRASH, { ...(aimed ? { ink: YELLOW, bright: true } : PIPE), flash });
  canvas.draw(row + 1, column + 1, aimed || swallowing ? OPEN_BIN : BIN, { ink: aimed ? YELLOW : WHITE });
  canvas.print(row + 1, column + 3, 'TRASH', { ink: aimed ? YELLOW : WHITE, tall: true });
}

/** The heading, the pattern, the tally and the board. `wanted` is a move that a lesson points out. */
export function drawTable(canvas: Canvas, table: Table, wanted?: Move): void {
  const { hand, refusal } = table;
  canvas.heading(table.heading);
  drawPattern(canvas, table);
  drawTally(canvas, table);
  canvas.frame(layout.WELL, PIPE);
  drawNumbers(canvas, table, wanted);
  drawBlocksInWell(canvas, table);
  // A block that is rising out of the floor goes behind it.
  canvas.frame(area(layout.FLOOR_ROW, layout.WELL.column, layout.WELL.width, 1), PIPE);
  const move = refusal?.move ?? hand.move;
  drawMarks(canvas, table, move);
  drawCheer(canvas, table);
  if (move) drawOutline(canvas, table, move, false);
  else if (wanted && wanted.slot === hand.slot) drawOutline(canvas, table, wanted, true);
}

/** The piece that is being dragged, above the pointer so that no finger hides it. On the board its outline does. */
export function drawCarried(canvas: Canvas, { hand, position }: Table): void {
  const piece = hand.slot === undefined ? undefined : position.box[hand.slot];
  const at = hand.carriedTo;
  if (!piece || !at || hand.target === 'board' || layout.SLOT_AREAS.some((slot) => inside(slot, at))) return;
  drawPiece(canvas, (at.y >> 3) - 1 - (heightOf(piece) >> 1), at.x >> 3, piece);
}

/** The two lines at the foot. A refusal takes the place of whatever else there is to say. */
export function drawMessage(canvas: Canvas, { refusal }: Table, message: string): void {
  canvas.fill(layout.MESSAGE, { ink: WHITE, paper: refusal ? RED : BLACK, bright: true });
  canvas.paragraph(layout.MESSAGE, refusal?.reason ?? message);
}
