// Guess the number. The program reads from top to bottom, as BASIC does; `yield*` is where it waits.

import type { Game, Program } from 'inkey';
import { inverse, type Zx81 } from 'inkey/zx81';

const HIGHEST = 99;
const MOST_GUESSES = 7;

export function boot(zx: Zx81): Game {
  let guesses: number[] = [];
  let wins = 0;

  /** Gives whether the player found the number. */
  function* guess(secret: number): Program<boolean> {
    while (guesses.length < MOST_GUESSES) {
      const number = Number(yield* zx.input());
      if (!Number.isInteger(number) || number < 1 || number > HIGHEST) continue;
      guesses.push(number);
      const verdict = number === secret ? 'RIGHT' : number < secret ? 'TOO LOW' : 'TOO HIGH';
      zx.printAt(5 + guesses.length, 2, `${number} IS ${verdict}`);
      if (number === secret) return true;
    }
    return false;
  }

  function* run(): Program {
    for (;;) {
      const secret = 1 + zx.random.int(HIGHEST);
      guesses = [];
      zx.cls();
      zx.printAt(0, 0, inverse(' Zx81 Starter '.toUpperCase()));
      zx.printAt(2, 0, `I HAVE A NUMBER FROM 1 TO ${HIGHEST}.`);
      zx.printAt(3, 0, `FIND IT IN ${MOST_GUESSES} GUESSES.`);

      const won = yield* guess(secret);
      if (won) wins++;
      zx.printAt(15, 0, won ? `WELL DONE. GAMES WON: ${wins}` : `BAD LUCK. IT WAS ${secret}.`);
      zx.printAt(17, 0, 'PRESS A KEY TO PLAY AGAIN');
      yield* zx.nextKey();
    }
  }

  return { run, state: () => ({ guesses, wins }), syncFields: ['guesses', 'wins'] };
}
