// Matchsticks. A screen is a view of the state, and it shows until a handler gives a result.

import { box, type Game, type Program } from 'inkey';
import { BLACK, DARK, label, type Psion, type Screen, type ViewNode } from 'inkey/psion5';

function matchstick(index: number): ViewNode {
  const x = 50 + 24 * index;
  return {
    box: box(x, 50, 12, 100),
    paint(surface) {
      surface.fill(box(x + 3, 60, 6, 90), DARK);
      surface.oval(box(x, 50, 12, 18), BLACK);
    },
  };
}

export function boot(psion: Psion): Game {
  let matches = 0;
  let wins = 0;

  /** The player's turn, then the machine's. A dialog opens over the screen, and waits. */
  function* take(count: number): Program<'over' | undefined> {
    matches = Math.max(0, matches - count);
    if (matches === 0) {
      yield* psion.alert('You lose', 'You took the last match.');
      return 'over';
    }
    // It leaves one more than a multiple of four whenever it can.
    const reply = (matches - 1) % 4 || 1;
    matches -= reply;
    psion.inform(`I take ${reply}`, 'bottom left');
    if (matches > 0) return undefined;
    wins++;
    yield* psion.alert('You win', 'I had to take the last match.');
    return 'over';
  }

  const table: Screen<'over'> = {
    view: () => [
      label(box(0, 14, 570, 20), `Matches left: ${matches}. Whoever takes the last one loses.`, { align: 'centre' }),
      ...Array.from({ length: matches }, (_, index) => matchstick(index)),
      ...[1, 2, 3].map((count) =>
        psion.button({ box: box(120 * count - 10, 166, 110, 44), label: `Take ${count}`, run: () => take(count) }),
      ),
    ],
    toolbar: () => [{ label: 'New game', key: 'Ctrl+N', run: () => 'over' }],
    key: (key) => (/^[123]$/.test(key) ? take(Number(key)) : undefined),
  };

  function* run(): Program {
    psion.install({ name: 'My Game' });
    for (;;) {
      matches = 18 + psion.random.int(3);
      yield* psion.show(table);
    }
  }

  return { run, state: () => ({ matches, wins }), syncFields: ['matches', 'wins'] };
}
