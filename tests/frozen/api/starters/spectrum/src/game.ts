// Lamps out. A scene draws itself from the state, and ends when a handler gives a result.

import type { Game, Program } from 'inkey';
import { area, BLUE, type Scene, type Spectrum, YELLOW } from 'inkey/spectrum';

const LAMPS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const rowOf = (lamp: number): number => Math.floor(lamp / 3);

/** A lamp's switch also works the lamps above, below and beside it. */
function flip(lit: readonly boolean[], lamp: number): boolean[] {
  const distance = (other: number): number => Math.abs(rowOf(other) - rowOf(lamp)) + Math.abs((other % 3) - (lamp % 3));
  return lit.map((isLit, other) => (distance(other) <= 1 ? !isLit : isLit));
}

export function boot(zx: Spectrum): Game {
  let lit = LAMPS.map(() => false);
  let moves = 0;

  const board: Scene<'won'> = {
    draw(canvas) {
      canvas.heading('Spectrum Starter');
      canvas.centre(2, 'Put out every lamp');
      canvas.centre(21, `Moves: ${moves}`, { ink: YELLOW });
    },
    // A click on a button sends its key, so one handler serves the mouse and the keyboard.
    buttons: () =>
      LAMPS.map((lamp) => ({
        ...area(4 + 5 * rowOf(lamp), 5 + 7 * (lamp % 3), 7, 5),
        label: `${lamp + 1} ${lit[lamp] ? 'on' : 'off'}`,
        key: String(lamp + 1),
        style: { paper: lit[lamp] ? YELLOW : BLUE },
      })),
    *key(key) {
      if (!/^[1-9]$/.test(key)) return undefined;
      lit = flip(lit, Number(key) - 1);
      moves++;
      zx.play('switch', [[0.05, Number(key)]]);
      if (lit.includes(true)) return undefined;
      yield* zx.tell('All dark', `You did it in ${moves} moves. Three is the fewest.`);
      return 'won';
    },
  };

  function* run(): Program {
    for (;;) {
      // Three switches from darkness, so the same three lead back.
      lit = zx.random.shuffle(LAMPS).slice(0, 3).reduce(flip, lit);
      moves = 0;
      yield* zx.show(board);
    }
  }

  return { run, state: () => ({ lit, moves }), syncFields: ['lit', 'moves'] };
}
