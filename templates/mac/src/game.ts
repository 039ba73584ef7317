// Eight tiles. An application is a view of the state with menus over it, and it runs until a handler gives a result.

import { box, type Game, inset, type Program } from 'inkey';
import { type Application, label, type Mac, type MacNode, within } from 'inkey/mac';

const GAP = 0;
const SOLVED = [1, 2, 3, 4, 5, 6, 7, 8, GAP];
const TILE = 64;

/** The tiles after one has slid into the gap. Undefined if it is not beside the gap. */
function slide(tiles: readonly number[], tile: number): number[] | undefined {
  const [from, to] = [tiles.indexOf(tile), tiles.indexOf(GAP)];
  const distance = Math.abs(Math.floor(from / 3) - Math.floor(to / 3)) + Math.abs((from % 3) - (to % 3));
  return distance === 1 ? tiles.with(from, GAP).with(to, tile) : undefined;
}

export function boot(mac: Mac): Game {
  const window = mac.newWindow(box(151, 52, 210, 246));
  let tiles = SOLVED;
  let moves = 0;

  /** Slides from the solution, so there is always a way back. An odd number of them cannot end where it began. */
  function shuffle(): void {
    [tiles, moves] = [SOLVED, 0];
    for (let slides = 0; slides < 25; slides++) {
      tiles = mac.random.pick(SOLVED.map((tile) => slide(tiles, tile)).filter((next) => next !== undefined));
    }
  }

  function* move(tile: number): Program<'over' | undefined> {
    const next = slide(tiles, tile);
    if (next) [tiles, moves] = [next, moves + 1];
    else mac.beep();
    if (tiles.join() !== SOLVED.join()) return undefined;
    yield* mac.alert({ kind: 'note', text: `In order, after ${moves} moves.` });
    return 'over';
  }

  function tileButton(tile: number): MacNode<'over'> {
    const place = tiles.indexOf(tile);
    const square = within(window.content, 8 + TILE * (place % 3), 8 + TILE * Math.floor(place / 3), TILE, TILE);
    return mac.button<'over'>({ label: String(tile), box: inset(square, 2), choose: () => move(tile) });
  }

  const puzzle: Application<'over'> = {
    view: (active) =>
      window.nodes({ title: 'My Game', active }, [
        ...tiles.filter((tile) => tile !== GAP).map(tileButton),
        label(within(window.content, 0, 204, 208, 16), `Moves: ${moves}`, { align: 'centre' }),
      ]),
    menus: () => [{ title: 'File', items: [{ label: 'New Game', key: 'N', choose: () => 'over' }] }],
    key: (key) => (/^[1-8]$/.test(key) ? move(Number(key)) : undefined),
  };

  function* run(): Program {
    for (;;) {
      shuffle();
      yield* mac.run(puzzle);
    }
  }

  return { run, state: () => ({ tiles, moves }), syncFields: ['tiles', 'moves'] };
}
