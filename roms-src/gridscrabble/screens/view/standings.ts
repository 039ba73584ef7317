// The full Key: a line and a bar for each player, best first.

import { area, BLACK, type Canvas, CYAN, WHITE, YELLOW } from '../../../../emulator/spectrum/index.ts';
import { BOLT } from '../../art/marks.ts';
import { type Position, standings } from '../../rules/position.ts';
import { filledWith, HUES } from './colours.ts';

const BAR = { column: 1, width: 30 };

/** Two rows a player, or three where they fit in `height`. */
export function drawStandings(canvas: Canvas, position: Position, top: number, height: number): void {
  const ranked = standings(position);
  const pitch = 3 * ranked.length <= height ? 3 : 2;
  const best = Math.max(1, ranked[0]?.score ?? 1);
  ranked.forEach((player, place) => {
    const row = top + place * pitch;
    canvas.fill(area(row, 1, 12, 1), filledWith(player.colour));
    canvas.print(row, 1, player.name);
    if (player.computer) canvas.print(row, 14, `CPU ${player.computer}`, { ink: CYAN });
    for (let charge = 0; charge < player.charges; charge++)
      canvas.draw(row, 21 + charge, BOLT, { ink: YELLOW, bright: true });
    canvas.print(row, 25, `${player.score}`.padStart(6), { ink: WHITE, bright: true });

    const bar = area(row + 1, BAR.column, BAR.width, 1);
    const end = 8 * (BAR.column + (BAR.width * player.score) / best);
    canvas.fill(bar, { ink: HUES[player.colour], paper: BLACK, bright: true });
    canvas.paint(bar, (x, y) => x < end && x % 4 !== 3 && (y & 7) >= 1 && (y & 7) <= 5);
  });
}
