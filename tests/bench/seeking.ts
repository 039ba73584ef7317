// A jump and a step back in an opened hour, against a replay of all of it.

import type { Plan } from './builds.ts';
import { longTape } from './long-tapes.ts';
import type { Row } from './report.ts';
import { inTurns, median } from './statistics.ts';
import { mb, ms } from './support.ts';

const ROUNDS = 3;
const SEEKS = 15;

export async function* benchSeeking({ builds, roms, quick }: Plan): AsyncGenerator<Row> {
  for (const rom of roms) {
    const { file } = longTape(builds.release, rom, 1, quick);
    const runs = await inTurns(quick ? 1 : ROUNDS, builds, (build) => build.run('seek', rom.id, file, SEEKS));
    const pair = (figure) => ({
      ours: runs.ours.map((run) => run[figure]),
      release: runs.release.map((run) => run[figure]),
    });
    for (const [figure, name] of Object.entries({ step: 'a step back', jump: 'a jump' })) {
      const part = median(runs.ours.map((run) => run[figure] / run.whole));
      const note = `${(100 * part).toFixed(1)}% of a whole replay (at most 20%)`;
      yield { subject: `${rom.id}, ${name}`, ...pair(figure), unit: ms, note, holds: part <= 0.2 };
    }
    const memory = pair('megabytes');
    yield {
      subject: `${rom.id}, memory`,
      ...memory,
      unit: mb,
      note: `at most 250 MB; ready after ${ms(median(pair('gettingReady').ours))} of idle time`,
      holds: Math.max(...memory.ours) <= 250,
    };
  }
}
