// What the game says about moves and positions, on the screen and to a screen reader.

import { plural } from '../../../emulator/index.ts';
import { add, type Board, matchingColumns, misfits, overflow, remove } from '../rules/board.ts';
import { COLOUR_NAMES, type Colour, nameOf, widthOf } from '../rules/pieces.ts';
import { comboPoints, type Move, newlyPaid, type Position, piecesLeft } from '../rules/position.ts';
import type { Table } from '../state/table.ts';

/** Why a removal is impossible, if it is. */
export function whyNot({ box, columns }: Position, move: Move): string | undefined {
  const piece = box[move.slot];
  const [wrong] = piece && move.kind === 'remove' ? misfits(columns, piece, move.column) : [];
  if (!piece || !wrong) return undefined;
  const found = wrong.found ? COLOUR_NAMES[wrong.found] : 'empty';
  return `Can't remove: column ${wrong.column + 1}, row ${wrong.row + 1}\nis ${found}, not ${COLOUR_NAMES[piece.colour]}.`;
}

/** What a move would do. */
export function forecast({ position, flags }: Table, move: Move): string {
  const piece = position.box[move.slot];
  if (!piece || move.kind === 'trash') return 'Throw this piece away, for -1.';
  const [first, last] = [move.column + 1, move.column + widthOf(piece)];
  const where = first === last ? `column ${first}` : `columns ${first}-${last}`;
  const colour = COLOUR_NAMES[piece.colour];
  const isAdding = move.kind === 'add';
  const action = isAdding ? `Add ${colour} to ${where}.` : `Remove ${colour} from ${where}.`;
  const refusal = whyNot(position, move);
  if (refusal || !(isAdding || flags.clearerAdvice)) return refusal ?? action;

  const matching = matchingColumns((isAdding ? add : remove)(position.columns, piece, move.column), position.pattern);
  const fresh = matching.filter((column) => !position.paid.includes(column)).length;
  const broken = matchingColumns(position.columns, position.pattern).some((column) => !matching.includes(column));
  const lost = isAdding ? overflow(position.columns, piece, move.column) : 0;
  const effect =
    (broken && 'That would break a match!') ||
    (fresh > 0 && `${plural(fresh, 'column')} will match: +${comboPoints(fresh)}`) ||
    (lost > 0 && `${plural(lost, 'block')} will go over the top.`);
  return `${action}\n${effect || ''}`;
}

/** What the last move did, if it is worth a word. */
export function outcome({ last, position }: Table): string | undefined {
  if (!last) return undefined;
  const fresh = newlyPaid(last.before, position).length;
  if (fresh > 1) return `Combo! ${fresh} columns at once: +${comboPoints(fresh)}`;
  if (fresh === 1) return `A column matches: +${comboPoints(1)}`;
  const piece = last.before.box[last.move.slot];
  const lost = piece && last.move.kind === 'add' ? overflow(last.before.columns, piece, last.move.column) : 0;
  return lost > 0 ? `${plural(lost, 'block')} went over the top.` : undefined;
}

/** The two lines at the foot during play. */
export function advice(table: Table): string {
  const { hand, position } = table;
  const { move } = hand;
  if (move && move.kind !== 'trash' && hand.awaitsTap && !whyNot(position, move)) {
    return forecast(table, move).replace(/.*/, `Tap there again to ${move.kind}.`);
  }
  if (move) return forecast(table, move);
  if (hand.slot !== undefined) return `Take it to a column to ${hand.mode},\nor to the Trash.`;
  return outcome(table) ?? 'Drag a piece, or press 1, 2, 3.\nA adds, R removes, T trashes.';
}

function spell(board: Board, column: number): string {
  return [...(board[column] ?? '')].map((colour) => COLOUR_NAMES[colour as Colour]).join(', ') || 'nothing';
}

export function describeTable({ position, hand, toBeat }: Table): string[] {
  const { columns, pattern, box } = position;
  return [
    `Score ${position.score}, ${plural(piecesLeft(position), 'piece')} left. Columns are read from the bottom.`,
    ...columns.map((blocks, column) =>
      blocks === pattern[column]
        ? `Column ${column + 1} matches.`
        : `Column ${column + 1} has ${spell(columns, column)}. It needs ${spell(pattern, column)}.`,
    ),
    ...box.map(
      (piece, slot) => `Piece ${slot + 1}: ${piece ? nameOf(piece) : 'none'}${slot === hand.slot ? ', chosen' : ''}.`,
    ),
    ...(toBeat === undefined ? [] : [`The score to beat is ${toBeat}.`]),
  ];
}
