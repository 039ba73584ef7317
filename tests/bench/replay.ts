// Replay against real time, and ten hours against one.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from '../support/bundle.ts';
import { longTape, SCRATCH } from './long-tapes.ts';
import { median, ms, type Row, times } from './support.ts';

const RUNS = 5;
const SCRIPT = join(SCRATCH, 'timed-replay.cjs');
const RUN_IT = `bundled.timeReplay(process.argv[2], require('node:fs').readFileSync(process.argv[3]), process.argv[4] === '1')
  .then((result) => console.log(JSON.stringify(result)));`;

async function timeReplays(rom, hours: number) {
  const tape = await longTape(rom, hours);
  const once = () =>
    JSON.parse(execFileSync(process.execPath, [SCRIPT, rom.id, tape, `${hours}`], { encoding: 'utf8' }));
  const runs = Array.from({ length: RUNS }, once);
  return {
    lines: readFileSync(tape, 'utf8').split('\n').length,
    played: runs[0].played,
    milliseconds: median(runs.map((run) => run.milliseconds)),
    again: median(runs.map((run) => run.again)),
    megabytes: Math.max(...runs.map((run) => run.megabytes)),
  };
}

export async function* benchReplay(roms): AsyncGenerator<Row> {
  writeFileSync(SCRIPT, `${await bundle(new URL('timed-replay.ts', import.meta.url))}\n${RUN_IT}`);
  for (const rom of roms) {
    const one = await timeReplays(rom, 1);
    // The first replay of a process also pays for the engine's compiler, which is a cost of starting up.
    const speed = one.played / one.again;
    yield {
      subject: `${rom.id}, 1 h, ${one.lines.toLocaleString('en')} lines`,
      ours: ms(one.again),
      baseline: 'real time',
      result: `${times(speed)} (at least 10,000x); cold, ${times(one.played / one.milliseconds)}`,
      holds: speed >= 10_000,
    };
    const ten = await timeReplays(rom, 10);
    const growth = ten.milliseconds / one.milliseconds;
    yield {
      subject: `${rom.id}, 10 h`,
      ours: ms(ten.milliseconds),
      baseline: `1 h, cold: ${ms(one.milliseconds)}`,
      result: `${times(growth)} in ${Math.round(ten.megabytes)} MB (at most 12x in 250 MB)`,
      holds: growth <= 12 && ten.megabytes <= 250,
    };
  }
}
