// The 26 x 18 board: its squares, their names and their bonuses.

export const COLUMNS = 26;
export const ROWS = 18;
export const SQUARES = COLUMNS * ROWS;

/** A place on the board, counted row by row from 0. */
export type Square = number;

export const DIRECTIONS = ['across', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Where a word starts, counted from 0, and which way it runs. In a chain file it may lie off the board. */
export interface Start {
  readonly column: number;
  readonly row: number;
  readonly direction: Direction;
}

export type BonusColour = 'green' | 'blue' | 'silver' | 'gold';

export interface Bonus {
  readonly colour: BonusColour;
  readonly name: string;
  /** What the letter's value is multiplied by. */
  readonly letter: number;
  /** What is added to the word's multiplier. */
  readonly word: number;
}

export const BONUSES: Readonly<Record<string, Bonus>> = {
  d: { colour: 'green', name: 'double letter', letter: 2, word: 0 },
  t: { colour: 'blue', name: 'triple letter', letter: 3, word: 0 },
  S: { colour: 'silver', name: 'double word', letter: 1, word: 1 },
  G: { colour: 'gold', name: 'triple word', letter: 1, word: 2 },
};

/** The top left quarter. The rest mirrors it. */
const QUARTER = [
  'G.....t...S..',
  '..d.....d....',
  '....S......t.',
  '.t.....d.....',
  '...d.....S..d',
  'S....t.......',
  '..S.....d..t.',
  '....d.G......',
  '.d........d..',
];

export const columnOf = (square: Square): number => square % COLUMNS;
export const rowOf = (square: Square): number => Math.floor(square / COLUMNS);
export const turned = (direction: Direction): Direction => (direction === 'across' ? 'down' : 'across');

const BONUS_AT = Array.from({ length: SQUARES }, (_, square) => {
  const row = Math.min(rowOf(square), ROWS - 1 - rowOf(square));
  const column = Math.min(columnOf(square), COLUMNS - 1 - columnOf(square));
  return BONUSES[QUARTER[row]?.charAt(column) ?? ''];
});

export function bonusAt(square: Square): Bonus | undefined {
  return BONUS_AT[square];
}

export function squareAt(column: number, row: number): Square | undefined {
  return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS ? row * COLUMNS + column : undefined;
}

/** The square so many steps away, if the board goes that far. */
export function step(square: Square, direction: Direction, steps: number): Square | undefined {
  return direction === 'across'
    ? squareAt(columnOf(square) + steps, rowOf(square))
    : squareAt(columnOf(square), rowOf(square) + steps);
}

export function startAt(square: Square, direction: Direction): Start {
  return { column: columnOf(square), row: rowOf(square), direction };
}

/** The squares under a word of this length, as far as the board's edge. */
export function squaresFrom({ column, row, direction }: Start, length: number): Square[] {
  const squares: Square[] = [];
  let square = squareAt(column, row);
  for (; square !== undefined && squares.length < length; square = step(square, direction, 1)) squares.push(square);
  return squares;
}

export function columnName(column: number): string {
  return String.fromCharCode(65 + column);
}

/** `E8` */
export function squareName(square: Square): string {
  return `${columnName(columnOf(square))}${rowOf(square) + 1}`;
}

/** `E8 across` */
export function startName({ column, row, direction }: Start): string {
  return `${columnName(column)}${row + 1} ${direction}`;
}
