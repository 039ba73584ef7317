// Numbered deals. Each is made by playing backwards from its pattern, so each can be won.

import { hashOfText, Random } from '../../../emulator/index.ts';
import { type Board, canRemove, HEIGHT, lastColumnFor, matchingColumns, progress, pushIn, remove } from './board.ts';
import { LEVEL_NAMES, type Level, RECIPES, type Recipe } from './levels.ts';
import { designPattern } from './patterns.ts';
import { FAMILIES, type Piece } from './pieces.ts';
import { type Mode, type Move, PIECES, type Position, play, startPosition } from './position.ts';

export const LAST_DEAL = 99_999;

/** Which deal: each level has its own numbers. */
export interface DealId {
  readonly level: Level;
  readonly deal: number;
}

export function dealName({ level, deal }: DealId): string {
  return `${LEVEL_NAMES[level]} deal ${deal}`;
}

/** A move of the solution, before its piece has a place in the box. */
interface Step {
  readonly kind: Mode;
  readonly piece: Piece;
  readonly column: number;
}

export interface Deal {
  readonly start: Position;
  readonly steps: readonly Step[];
}

const TRIES = 40;

function drawPiece(random: Random, { families, colours }: Recipe): Piece {
  return { shape: random.pick(FAMILIES[random.pick(families)]), colour: random.pick(colours) };
}

/** A board from which adding the piece gives this one. Now and then it has blocks to lose over the top. */
function beforeAdding(board: Board, { piece, column }: Step, random: Random, recipe: Recipe): Board | undefined {
  if (!canRemove(board, piece, column)) return undefined;
  return remove(board, piece, column).map((blocks, at) => {
    const spills = blocks.length < HEIGHT && board[at]?.length === HEIGHT && random.int(3) === 0;
    return spills ? blocks + random.pick(recipe.colours) : blocks;
  });
}

function beforeRemoving(board: Board, { piece, column }: Step): Board | undefined {
  const before = pushIn(board, piece, column);
  return before.every((blocks) => blocks.length <= HEIGHT) && canRemove(before, piece, column) ? before : undefined;
}

/** Undoes one move that leads towards the pattern. The shape is kept while places are tried, or few would be large. */
function stepBack(board: Board, pattern: Board, random: Random, recipe: Recipe): [Board, Step] | undefined {
  for (let shapes = 0; shapes < TRIES; shapes++) {
    const { shape } = drawPiece(random, recipe);
    for (let places = 0; places < 8; places++) {
      const piece = { shape, colour: random.pick(recipe.colours) };
      const kind = random.int(4) === 0 ? 'remove' : 'add';
      const step: Step = { kind, piece, column: random.int(lastColumnFor(piece) + 1) };
      const before = kind === 'add' ? beforeAdding(board, step, random, recipe) : beforeRemoving(board, step);
      if (before && progress(before, board, pattern) > 0) return [before, step];
    }
  }
  return undefined;
}

function scramble(pattern: Board, random: Random, recipe: Recipe): { board: Board; steps: Step[] } | undefined {
  let board = pattern;
  const steps: Step[] = [];
  while (steps.length < recipe.moves || matchingColumns(board, pattern).length > 0) {
    const back = steps.length < recipe.moves + 3 && stepBack(board, pattern, random, recipe);
    if (!back) return undefined;
    board = back[0];
    steps.unshift(back[1]);
  }
  return { board, steps };
}

export function makeDeal(level: Level, number: number): Deal {
  const recipe = RECIPES[level];
  const random = new Random(hashOfText(`${level} ${number}`));
  for (;;) {
    const pattern = designPattern(random, recipe.colours);
    const scrambled = scramble(pattern, random, recipe);
    if (!scrambled) continue;
    const { board, steps } = scrambled;
    const needed = steps.map((step) => step.piece);
    const places = random.shuffle(Array.from({ length: PIECES }, (_, place) => place < steps.length));
    // Half of the spares are lookalikes of needed pieces, so that a player who strays can still win.
    const spare = (): Piece => (random.int(2) === 0 ? { ...random.pick(steps).piece } : drawPiece(random, recipe));
    const pieces = places.map((isNeeded) => (isNeeded && needed.shift()) || spare());
    return { start: startPosition(pattern, board, pieces), steps };
  }
}

/** The moves that win a deal: its steps in order, trashing spare pieces whenever the next is not in the box. */
export function solutionOf({ start, steps }: Deal): Move[] {
  const moves: Move[] = [];
  let position = start;
  const make = (move: Move): void => {
    moves.push(move);
    position = play(position, move);
  };
  // Pieces are told apart by identity, since a spare may look just like one that is needed.
  const isSpare = (piece: Piece | null): boolean => piece !== null && !steps.some((step) => step.piece === piece);
  for (const { kind, piece, column } of steps) {
    while (!position.box.includes(piece)) make({ kind: 'trash', slot: position.box.findIndex(isSpare) });
    make({ kind, slot: position.box.indexOf(piece), column });
  }
  return moves;
}
