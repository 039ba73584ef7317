// The two searches: the WordBox solver, and Gridscrabble's computer players.

import { loadLexicon } from '../../roms-src/lexicon/index.ts';
import { selfPlay } from './self-play.ts';
import { measureSolver } from './solver.ts';
import { median, ms, type Row, times } from './support.ts';

export async function* benchSolver(): AsyncGenerator<Row> {
  const { boards, inkey, baseline } = await measureSolver();
  yield {
    subject: `WordBox solver, ${boards} boards`,
    ours: ms(inkey),
    baseline: `solve-boggle: ${ms(baseline)}`,
    result: `${times(baseline / inkey)} (at least 40x)`,
    holds: baseline / inkey >= 40,
  };
}

export async function* benchComputerPlayers(): AsyncGenerator<Row> {
  const lexicon = await loadLexicon();
  for (const strength of [1, 2, 3]) {
    const games = [1, 2, 3, 4, 5].map((seed) =>
      selfPlay({ strengths: [strength, strength], limit: 20, seed }, lexicon),
    );
    const moves = games.flatMap((game) => game.thinking);
    const totals = moves.map((frames) => frames.reduce((sum, frame) => sum + frame, 0));
    yield {
      subject: `Gridscrabble, a move at strength ${strength}`,
      ours: ms(median(totals)),
      baseline: 'one frame: 20 ms',
      result: `median of ${moves.length}; at most ${ms(Math.max(...moves.flat()))} in one frame`,
    };
  }
}
