import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { add, canRemove, columnDistance, overflow, remove } from '../../../roms-src/sild/rules/board.ts';
import { COLOURS, SHAPES, sizeOf, widthOf } from '../../../roms-src/sild/rules/pieces.ts';
import { isLegal, piecesLeft, play, startPosition, statusOf } from '../../../roms-src/sild/rules/position.ts';

const board = (...columns) => Array.from({ length: 7 }, (_, at) => columns[at] ?? '');
const purple = (shape) => ({ shape, colour: 'P' });
const grey = (shape) => ({ shape, colour: 'G' });
const FULL = 'PGGGGGGG';
const SHORT = 'GGGGGGG';
const game = (columns, pieces) => startPosition(Array(7).fill(FULL), columns, pieces);
const addAt = (column, slot = 0) => ({ kind: 'add', slot, column });

const anyColumn = fc.string({ unit: fc.constantFrom('P', 'G'), maxLength: 8, size: 'max' });
const anyDrop = fc
  .tuple(fc.constantFrom(...SHAPES), fc.constantFrom(...COLOURS), fc.nat())
  .map(([shape, colour, at]) => ({ piece: { shape, colour }, left: at % (8 - widthOf({ shape, colour })) }));

describe('adding', () => {
  it('puts each block of a plus in at its own row, and lets one with nothing under it fall', () => {
    expect(add(board('GG', 'GG', ''), purple('.#./###/.#.'), 0)).toEqual(board('GPG', 'PPPGG', 'P'));
  });

  it('destroys what is pushed over the top', () => {
    const columns = board('', 'GGGGGLC');
    expect(add(columns, purple('#/#/#'), 1)).toEqual(board('', 'PPPGGGGG'));
    expect(overflow(columns, purple('#/#/#'), 1)).toBe(2);
  });

  it('accounts for every block, and touches no other column', () => {
    fc.assert(
      fc.property(fc.array(anyColumn, { minLength: 7, maxLength: 7 }), anyDrop, (columns, { piece, left }) => {
        const after = add(columns, piece, left);
        const outside = (_, at) => at < left || at >= left + widthOf(piece);
        expect(after.join('').length + overflow(columns, piece, left)).toBe(columns.join('').length + sizeOf(piece));
        expect(after.filter(outside)).toEqual(columns.filter(outside));
      }),
    );
  });
});

describe('removing', () => {
  it('takes an upright pair from GGPP, and not from GPGP', () => {
    expect(canRemove(board('GGPP'), grey('#/#'), 0)).toBe(true);
    expect(remove(board('GGPP'), grey('#/#'), 0)).toEqual(board('PP'));
    expect(canRemove(board('GPGP'), grey('#/#'), 0)).toBe(false);
  });

  it('needs a block in every cell of the shape', () => {
    expect(canRemove(board('G'), grey('#/#'), 0)).toBe(false);
  });

  it('undoes an add that neither fell nor overflowed', () => {
    const column = fc.string({ unit: fc.constantFrom('P', 'G'), minLength: 2, maxLength: 5 });
    fc.assert(
      fc.property(fc.array(column, { minLength: 7, maxLength: 7 }), anyDrop, (columns, { piece, left }) => {
        const added = add(columns, piece, left);
        expect(canRemove(added, piece, left)).toBe(true);
        expect(remove(added, piece, left)).toEqual(columns);
      }),
    );
  });
});

describe('a game', () => {
  it.each([
    ['#', 9],
    ['##', 39],
    ['###', 89],
  ])('pays 10 x n x n, less the piece, when %s matches its columns', (shape, score) => {
    expect(play(game(board(SHORT, SHORT, SHORT), [purple(shape)]), addAt(0)).score).toBe(score);
  });

  it('pays for a column only once', () => {
    const moves = [addAt(0, 0), { kind: 'remove', slot: 1, column: 0 }, addAt(0, 2)];
    const end = moves.reduce(play, game(board(SHORT), Array(3).fill(purple('#'))));
    expect([end.columns[0], end.score]).toEqual([FULL, 7]);
  });

  it('refills the spent slot while pieces remain, and is lost when none do', () => {
    const trash = (position, slot) => play(position, { kind: 'trash', slot });
    const once = trash(game(board(), [purple('#'), purple('##'), purple('###'), grey('#')]), 1);
    expect(once.box).toEqual([purple('#'), grey('#'), purple('###')]);
    expect([piecesLeft(once), once.score, statusOf(once)]).toEqual([3, -1, 'playing']);
    const end = [0, 1, 2].reduce(trash, once);
    expect([end.box, end.score, statusOf(end)]).toEqual([[null, null, null], -4, 'lost']);
  });

  it.each([
    [1, 59],
    [5, 63],
  ])('is won with %i pieces left for %i: the column, the bonus and the rest', (count, score) => {
    const start = game([SHORT, ...Array(6).fill(FULL)], Array(count).fill(purple('#')));
    const end = play({ ...start, paid: [1, 2, 3, 4, 5, 6] }, addAt(0));
    expect([statusOf(end), end.score]).toEqual(['won', score]);
  });

  it('allows no move off the board, from an empty slot, or removing the wrong colour', () => {
    const position = game(board('G'), [purple('###'), purple('#')]);
    const moves = [addAt(5), addAt(-1), addAt(0, 2), { kind: 'remove', slot: 1, column: 0 }];
    expect(moves.map((move) => isLegal(position, move))).toEqual([false, false, false, false]);
    expect(isLegal(position, addAt(4))).toBe(true);
  });
});

it("finds a column's distance as a search through removals and then adds does", () => {
  const wanted = fc.string({ unit: fc.constantFrom('P', 'G'), minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(anyColumn, wanted, (blocks, target) => {
      const ways = [];
      for (let removed = 0; removed <= blocks.length; removed++) {
        for (let added = 0; added <= 8; added++) {
          if ((target.slice(0, added) + blocks.slice(removed)).startsWith(target)) ways.push(removed + added);
        }
      }
      expect(columnDistance(blocks, target)).toBe(Math.min(...ways));
    }),
    { numRuns: 1000 },
  );
});
