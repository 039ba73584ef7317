// The game's name as two crossing words, in tiles of four cells by four.

import { BLACK, type Canvas, CYAN, readStrips, type Sprite, sprite, YELLOW } from '../../../emulator/spectrum/index.ts';

const LETTERS = readStrips(`
  G          R          I          D          S
  ..######.. ########.. .########. #######... ..#######.
  .########. #########. .########. #########. .#########
  ####...### .###...### ...####... .###..#### ####....##
  ###....... .###...### ...####... .###...### #####.....
  ###..##### .########. ...####... .###...### .#######..
  ###..##### .#######.. ...####... .###...### ...######.
  ###....### .###.####. ...####... .###...### ......####
  ####...### .###..###. ...####... .###..#### ##....####
  .######### #####.#### .########. #########. #########.
  ..#####.## #####..### .########. #######... .#######..

  C          A          B          L          E
  ..#####.## ...####... ########.. #####..... ##########
  .######### ...####... #########. #####..... ##########
  ####...### ..######.. .###...### .###...... .###....##
  ###.....## ..##.###.. .###...### .###...... .###......
  ###....... .###..###. .########. .###...... .#######..
  ###....... .##...###. .########. .###...... .#######..
  ###.....## .########. .###...### .###....## .###......
  ####...### ########## .###...### .###....## .###....##
  .########. ###....### ########## ########## ##########
  ..######.. ####..#### #########. ########## ##########
`);

const SIDE = 32;
const TILE_CELLS = 4;

/** A letter at twice its size, with the steps in its curves filled in. */
function letterAt(rows: readonly string[], x: number, y: number): boolean {
  const ink = (across: number, down: number): boolean => rows[(y >> 1) + down]?.[(x >> 1) + across] === '#';
  const [across, down] = [x & 1 ? 1 : -1, y & 1 ? 1 : -1];
  return ink(0, 0) || (ink(across, 0) && ink(0, down) && !ink(-across, 0) && !ink(0, -down));
}

/** Ink is black: the gap around the tile, its shaded edge, and the letter. */
function isInk(rows: readonly string[], x: number, y: number): boolean {
  const [right, below] = [SIDE - 2 - x, SIDE - 2 - y];
  if (Math.min(right, below) < 0 || Math.min(x, right) + Math.min(y, below) < 2) return true;
  if (Math.min(right, below) < 3 && Math.min(x, y) >= Math.min(right, below)) return (x + y) % 2 === 0;
  return letterAt(rows, x - 4, y - 4);
}

function tile(letter: string, rows: readonly string[]): Sprite {
  const line = (y: number): string => Array.from({ length: SIDE }, (_, x) => (isInk(rows, x, y) ? '#' : '.')).join('');
  const standIns = ['   ▐', ` ${letter} ▐`, '   ▐', '▄▄▄▟'].join(' ');
  return sprite(Array.from({ length: SIDE }, (_, y) => line(y)).join('\n'), standIns);
}

const TILES: ReadonlyMap<string, Sprite> = new Map([...LETTERS].map(([letter, rows]) => [letter, tile(letter, rows)]));

/** Sixteen rows high and as wide as the screen. GRID has cut SCRABBLE, and taken its R. */
export function drawLogo(canvas: Canvas, top: number): void {
  const put = (letter: string, down: number, across: number, paper: number): void => {
    const art = TILES.get(letter);
    if (art) canvas.draw(top + down * TILE_CELLS, across * TILE_CELLS, art, { ink: BLACK, paper, bright: true });
  };
  for (const [at, letter] of [...'SCRABBLE'].entries()) put(letter, 1, at, CYAN);
  for (const [at, letter] of [...'GRID'].entries()) put(letter, at, 2, YELLOW);
}
