// Draws the board in rows 0 to 18: its squares and tiles, the word being typed, and a remix as it lands.

import type { Point } from '../../../../emulator/index.ts';
import {
  type Area,
  area,
  BLACK,
  type Canvas,
  CYAN,
  cellAt,
  RED,
  type Style,
  WHITE,
  YELLOW,
} from '../../../../emulator/spectrum/index.ts';
import { heavyLetter } from '../../art/letters.ts';
import { ARROWS, BONUS_MARKS, BUD, DOT, SPARK } from '../../art/marks.ts';
import {
  bonusAt,
  COLUMNS,
  columnName,
  columnOf,
  ROWS,
  rowOf,
  SQUARES,
  type Square,
  squareAt,
  squaresFrom,
} from '../../rules/board.ts';
import type { Remix } from '../../rules/chain.ts';
import { openings } from '../../rules/openings.ts';
import { type Position, playerAt, type Seat, wordsToBuildFrom } from '../../rules/position.ts';
import type { Draft, Verdict } from '../../state/draft.ts';
import { filledWith, HUES } from './colours.ts';

export const BOARD: Area = area(1, 2, COLUMNS, ROWS);
const RULER = { ink: CYAN, paper: BLACK, bright: false, picture: true };
const PLAIN = { art: DOT, style: { ink: WHITE, bright: false } };
const CHALK: Style = { ink: BLACK, paper: WHITE, bright: true, flash: false };

export function cellOf(square: Square): Area {
  return area(BOARD.row + rowOf(square), BOARD.column + columnOf(square), 1, 1);
}

export function squareUnder(point: Point): Square | undefined {
  const { row, column } = cellAt(point);
  return squareAt(column - BOARD.column, row - BOARD.row);
}

function drawSquare(canvas: Canvas, position: Position, square: Square, heavy = false): void {
  const { row, column } = cellOf(square);
  const [tile, bonus] = [position.tiles[square], bonusAt(square)];
  if (tile) {
    const style = filledWith(playerAt(position, tile.owner).colour, bonus !== undefined);
    if (heavy) canvas.draw(row, column, heavyLetter(tile.letter), style);
    else canvas.print(row, column, tile.letter, { ...style, picture: true });
  } else {
    const { art, style } = bonus ? BONUS_MARKS[bonus.colour] : PLAIN;
    canvas.draw(row, column, art, { ink: style.ink, paper: BLACK, bright: style.bright, flash: false });
  }
}

export function drawBoard(canvas: Canvas, position: Position): void {
  for (let column = 0; column < COLUMNS; column++) canvas.print(0, BOARD.column + column, columnName(column), RULER);
  for (let row = 0; row < ROWS; row++) canvas.print(BOARD.row + row, 0, `${row + 1}`.padStart(2), RULER);
  for (let square = 0; square < SQUARES; square++) drawSquare(canvas, position, square);
}

/** The words that a player may build from are heavy, and bud wherever a word could cross them. */
export function drawOpenings(canvas: Canvas, position: Position, seat: Seat): void {
  for (const { squares } of wordsToBuildFrom(position, seat)) {
    for (const square of squares) drawSquare(canvas, position, square, true);
  }
  const ink = HUES[playerAt(position, seat).colour];
  for (const square of openings(position, seat).flatMap(({ sides }) => sides)) {
    const { row, column } = cellOf(square);
    if (!bonusAt(square)) canvas.draw(row, column, BUD, { ink, bright: true });
  }
}

/** The typed word is white, with the tiles that it would attack in red and the square to blame flashing. */
export function drawDraft(canvas: Canvas, position: Position, draft: Draft, { fault, remix }: Verdict): void {
  const { play, square: first, direction } = draft;
  const { row, column } = cellOf(first);
  const lit = { ink: BLACK, paper: YELLOW, bright: true };
  canvas.tint(area(0, column, 1, 1), lit);
  canvas.tint(area(row, 0, BOARD.column, 1), lit);

  if (play.word === '') {
    // On a tile, the arrow moves on to the first free square, so as to hide no letter.
    const free = squaresFrom(play, COLUMNS).find((square) => !position.tiles[square]);
    const arrow = free === undefined ? undefined : cellOf(free);
    if (arrow) canvas.draw(arrow.row, arrow.column, ARROWS[direction], { ink: WHITE, bright: true });
    canvas.tint(cellOf(first), { ...CHALK, flash: true });
  }
  const attacked = remix?.attacks.flatMap(({ squares }) => squares) ?? [];
  for (const [at, square] of squaresFrom(play, play.word.length).entries()) {
    const cell = cellOf(square);
    const ink = attacked.includes(square) ? RED : BLACK;
    canvas.draw(cell.row, cell.column, heavyLetter(play.word.charAt(at)), { ...CHALK, ink });
  }
  if (fault?.square !== undefined) canvas.tint(cellOf(fault.square), { ...CHALK, ink: RED, flash: true });
}

/** A word goes down a tile a step, behind a spark. Then the tiles that it attacked flash, until the last step. */
export function drawLanding(canvas: Canvas, before: Position, { word, attacks }: Remix, step: number): void {
  word?.squares.forEach((square, at) => {
    const cell = cellOf(square);
    if (at > step) drawSquare(canvas, before, square);
    else if (at === step) canvas.draw(cell.row, cell.column, SPARK, { ink: WHITE, paper: BLACK, bright: true });
    else if (attacks.some(({ squares }) => squares.includes(square))) canvas.tint(cell, { flash: true });
  });
}

/** Picks out the word of a backup. */
export function drawLatest(canvas: Canvas, { word, attacks, after }: Remix): void {
  for (const square of word?.squares ?? []) {
    drawSquare(canvas, after, square, true);
    if (attacks.some(({ squares }) => squares.includes(square))) canvas.tint(cellOf(square), { flash: true });
  }
}
