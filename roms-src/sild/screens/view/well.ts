// Draws the board: its blocks, the last move in motion, and the outline of the next.

import { area, BLACK, BLUE, type Canvas, RED, type Style, WHITE, YELLOW } from '../../../../emulator/spectrum/index.ts';
import { BLOCKS, BURST, EMPTY_MISFIT } from '../../art/blocks.ts';
import { SPECK } from '../../art/icons.ts';
import { HEIGHT, WIDTH } from '../../rules/board.ts';
import { type Colour, footprint } from '../../rules/pieces.ts';
import { comboPoints, type Move, newlyPaid, statusOf } from '../../rules/position.ts';
import type { Played, Table } from '../../state/table.ts';
import { cellColumnOf, cellRowOf, WELL } from './layout.ts';

const BURST_FRAMES = 4;
/** Blocks move a cell, which is half a row, every two frames. */
const rowsMovedIn = (frames: number): number => Math.max(0, frames >> 1) / 2;
/** By now every block has come to rest. */
const SETTLED = 26;
const CHEER = { from: 10, until: 70 };

function drawBlocks(canvas: Canvas, column: number, row: number, blocks: string, bright = false): void {
  [...blocks].forEach((colour, up) => {
    const { large, hue } = BLOCKS[colour as Colour];
    const top = cellRowOf(row + up);
    if (top >= WELL.row) canvas.draw(top, cellColumnOf(column), large, { ink: BLACK, paper: hue, bright });
  });
}

function drawBurst(canvas: Canvas, column: number, row: number, colour: string, age: number): void {
  const debris = BURST[Math.floor(age / BURST_FRAMES)];
  const style = { ink: BLOCKS[colour as Colour].hue, paper: BLACK, bright: true };
  if (debris) canvas.draw(cellRowOf(row), cellColumnOf(column), debris, style);
}

/** New blocks slide out from behind those below, and lift the rest. With nothing under them, they fall. */
function drawPush(canvas: Canvas, column: number, blocks: string, row: number, added: string, age: number): void {
  const moved = rowsMovedIn(age + 2);
  if (row > blocks.length) drawBlocks(canvas, column, Math.max(blocks.length, row - rowsMovedIn(age - 2)), added);
  else {
    const bottom = row - added.length + Math.min(moved, added.length);
    const lifted = added + blocks.slice(row);
    // A block bursts once it is clear of the top row.
    const kept = Math.ceil(HEIGHT + 0.5 - bottom);
    const sunk = Math.max(0, Math.floor(row - bottom));
    drawBlocks(canvas, column, bottom + sunk, lifted.slice(sunk, moved >= added.length ? HEIGHT - row : kept));
    const lost = lifted[HEIGHT - row];
    if (lost && moved >= added.length) drawBurst(canvas, column, HEIGHT - 0.5, lost, age + 2 - 4 * added.length);
  }
  drawBlocks(canvas, column, 0, blocks.slice(0, row));
}

function drawCollapse(canvas: Canvas, column: number, blocks: string, row: number, gone: string, age: number): void {
  for (let up = 0; up < gone.length; up++) drawBurst(canvas, column, row + up, gone.charAt(up), age);
  const fallen = Math.min(gone.length, rowsMovedIn(age - 2 * BURST_FRAMES));
  drawBlocks(canvas, column, row + gone.length - fallen, blocks.slice(row + gone.length));
  drawBlocks(canvas, column, 0, blocks.slice(0, row));
}

/** Draws a column that the last move is still changing, and says whether it did. */
function drawMoving(canvas: Canvas, column: number, { before, move }: Played, age: number): boolean {
  const piece = before.box[move.slot];
  const rows = piece && move.kind !== 'trash' && footprint(piece)[column - move.column];
  if (!rows || age >= SETTLED) return false;
  // Every shape is unbroken up each of its columns.
  const draw = move.kind === 'add' ? drawPush : drawCollapse;
  draw(canvas, column, before.columns[column] ?? '', rows[0] ?? 0, piece.colour.repeat(rows.length), age);
  return true;
}

export function drawBlocksInWell(canvas: Canvas, { position, last, age }: Table): void {
  for (let column = 0; column < WIDTH; column++) {
    for (let row = 0; row < HEIGHT; row++) {
      canvas.draw(cellRowOf(row), cellColumnOf(column), SPECK, { ink: BLUE, bright: true });
    }
    const blocks = position.columns[column] ?? '';
    if (last && drawMoving(canvas, column, last, age)) continue;
    drawBlocks(canvas, column, 0, blocks, blocks === position.pattern[column]);
  }
}

export function outlineInk(kind: Move['kind']): Style {
  return kind === 'remove' ? { ink: RED, bright: false } : { ink: YELLOW, bright: true };
}

/** The column as it would stand, with the new blocks in outline. Its number turns red if it would spill. */
function drawAdding(
  canvas: Canvas,
  column: number,
  blocks: string,
  rows: readonly number[],
  colour: Colour,
  style: Style,
): void {
  const lowest = Math.min(rows[0] ?? 0, blocks.length);
  const above = lowest + rows.length;
  drawBlocks(canvas, column, above, blocks.slice(lowest, HEIGHT - rows.length));
  for (let row = lowest; row < above; row++)
    canvas.draw(cellRowOf(row), cellColumnOf(column), BLOCKS[colour].outlined, style);
  if (blocks.length + rows.length > HEIGHT)
    canvas.tint(area(WELL.row, cellColumnOf(column), 2, 1), { ink: WHITE, paper: RED });
}

/** The outline goes round what is there now, and is broken where that is not the piece's colour. */
function drawRemoving(
  canvas: Canvas,
  column: number,
  blocks: string,
  rows: readonly number[],
  colour: Colour,
  style: Style,
): void {
  for (const row of rows) {
    const found = blocks[row] as Colour | undefined;
    const outline = found === colour ? BLOCKS[found].outlined : found ? BLOCKS[found].misfit : EMPTY_MISFIT;
    canvas.draw(cellRowOf(row), cellColumnOf(column), outline, style);
  }
}

/** A cell holds two colours, so the symbols in an outline take its ink. */
export function drawOutline(canvas: Canvas, { position }: Table, move: Move, flash: boolean): void {
  const piece = position.box[move.slot];
  if (!piece || move.kind === 'trash') return;
  const draw = move.kind === 'add' ? drawAdding : drawRemoving;
  const style = { ...outlineInk(move.kind), paper: BLACK, flash };
  footprint(piece).forEach((rows, across) => {
    draw(canvas, move.column + across, position.columns[move.column + across] ?? '', rows, piece.colour, style);
  });
}

/** A gleam runs up the columns that have just matched, and the points float up after it. */
export function drawCheer(canvas: Canvas, table: Table): void {
  const { position, last } = table;
  if (!last) return;
  const age = table.age - CHEER.from;
  const fresh = newlyPaid(last.before, position);
  const gleam = (column: number, row: number): void => {
    if (row < 0 || row >= HEIGHT) return;
    canvas.tint(area(cellRowOf(row), cellColumnOf(column), 2, 2), { paper: YELLOW, bright: true });
  };
  if (statusOf(position) === 'won' && age > CHEER.until) {
    for (let column = 0; column < WIDTH; column++) gleam(column, (((age - CHEER.until) >> 2) % 40) - column);
  }
  if (fresh.length === 0 || age < 0 || age > CHEER.until) return;
  for (const column of fresh) gleam(column, age >> 1);
  if (fresh.length > 1 && age < 36) canvas.border(2 + (Math.floor(age / 6) % 5));
  if (age < 2 * HEIGHT) return;

  const text = fresh.length > 1 ? ` COMBO +${comboPoints(fresh.length)} ` : ` +${comboPoints(1)} `;
  const middle = (cellColumnOf(Math.min(...fresh)) + cellColumnOf(Math.max(...fresh)) + 2) / 2;
  const left = Math.max(WELL.column + 1, Math.min(31 - text.length, Math.round(middle - text.length / 2)));
  canvas.print(9 - Math.floor(age / 12), left, text, {
    ink: YELLOW,
    paper: RED,
    bright: true,
    tall: true,
    bold: true,
    picture: true,
  });
}
