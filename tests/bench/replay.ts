// Replay against real time, and ten hours against one.

import { readFileSync } from 'node:fs';
import type { Plan } from './builds.ts';
import { longTape } from './long-tapes.ts';
import { MARGINS, type Row } from './report.ts';
import { inTurns, median } from './statistics.ts';
import { mb, ms, times } from './support.ts';

const ROUNDS = 7;

/**
 * Both builds replay the release's tape. If this checkout records another, as it does once the game has a newer
 * revision, it replays that one too, as the contender `newest`.
 */
async function timeReplays({ builds: { ours, release }, quick }: Plan, rom, hours: number) {
  const [old, own] = [release, ours].map((recorder) => longTape(recorder, rom, hours, quick));
  const contenders = { release: [release, old], ours: [ours, old] };
  if (!readFileSync(own.file).equals(readFileSync(old.file))) contenders.newest = [ours, own];
  return inTurns(quick ? 1 : ROUNDS, contenders, ([build, { file, played }]) => ({
    played,
    ...build.run('replay', rom.id, file, hours === 1),
  }));
}

function* rowsOf(title: string, contender: string, one, ten): Generator<Row> {
  const pair = (runs, figure) => ({
    ours: runs[contender].map((run) => run[figure]),
    release: runs.release.map((run) => run[figure]),
  });
  const [warm, cold, long, memory] = [pair(one, 'warm'), pair(one, 'cold'), pair(ten, 'cold'), pair(ten, 'megabytes')];
  const speedOf = ({ ours }) => one[contender][0].played / median(ours);
  const growth = median(long.ours) / median(cold.ours);
  const { steady, unsteady } = MARGINS;
  // The first replay of a process also pays for the engine's compiler, which is a cost of starting up.
  yield {
    subject: `${title}, 1 h`,
    ...warm,
    unit: ms,
    margin: steady,
    note: `${times(speedOf(warm))} real time (at least 10,000x)`,
    holds: speedOf(warm) >= 10_000,
  };
  yield {
    subject: `${title}, 1 h, cold`,
    ...cold,
    unit: ms,
    margin: unsteady,
    note: `${times(speedOf(cold))} real time`,
  };
  yield {
    subject: `${title}, 10 h, cold`,
    ...long,
    unit: ms,
    margin: steady,
    note: `${times(growth)} one hour (at most 12x)`,
    holds: growth <= 12,
  };
  yield {
    subject: `${title}, 10 h, memory`,
    ...memory,
    unit: mb,
    margin: steady,
    note: `peak ${mb(Math.max(...memory.ours))} (at most 250 MB)`,
    holds: Math.max(...memory.ours) <= 250,
  };
}

export async function* benchReplay(plan: Plan): AsyncGenerator<Row> {
  for (const rom of plan.roms) {
    const [one, ten] = [await timeReplays(plan, rom, 1), await timeReplays(plan, rom, 10)];
    yield* rowsOf(rom.id, 'ours', one, ten);
    if (one.newest && ten.newest) yield* rowsOf(`${rom.id}, own tape`, 'newest', one, ten);
  }
}
