// Gridscrabble's computer players.

import type { Plan } from './builds.ts';
import { MARGINS, type Row } from './report.ts';
import { inTurns } from './statistics.ts';
import { ms } from './support.ts';

const ROUNDS = 5;
const GAMES = 5;

export async function* benchComputerPlayers({ builds, quick }: Plan): AsyncGenerator<Row> {
  for (const strength of [1, 2, 3]) {
    const { ours, release } = await inTurns(quick ? 1 : ROUNDS, builds, (build) =>
      build.run('search', strength, quick ? 1 : GAMES),
    );
    yield {
      subject: `Gridscrabble, a move at strength ${strength}`,
      ours: ours.map(({ move }) => move),
      release: release.map(({ move }) => move),
      unit: ms,
      margin: MARGINS.steady,
      note: `at most ${ms(Math.max(...ours.map(({ longestFrame }) => longestFrame)))} in one frame of 20 ms`,
    };
  }
}
