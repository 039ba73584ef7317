// An hour of a busy BASIC game, replayed and stepped back in. The release had no BASIC, so there are only targets.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MACHINES, newHeader, toFiles, writeHeader } from '../../emulator/host.ts';
import { ROMS } from '../../roms-src/catalogue.ts';
import type { Plan } from './builds.ts';
import type { Row } from './report.ts';
import { median } from './statistics.ts';
import { ms, SCRATCH, times } from './support.ts';

const ROUNDS = 5;
const SEEKS = 15;
const TARGETS = { 'zx81-basic': 10_000, 'spectrum-basic': 3000 };
/** The British ZX81 gives BASIC more clocks in a second, so it is the harder one to replay. */
const OPTIONS = { 'zx81-basic': { region: 'pal' } };

/** Writes a tape of the program with a key every two seconds. Gives its length in milliseconds. */
function writeTape(file: string, id: string, program: string, seconds: number): number {
  const rom = ROMS.find((each) => each.id === id);
  const options = { ...OPTIONS[id], open: 'busy.bas' };
  const header = writeHeader(newHeader(rom, { seed: 1, options, files: toFiles({ 'busy.bas': program }) }));
  const frames = Math.round(2 * MACHINES[rom.machine].frameRate(options));
  const turns = Array.from({ length: seconds / 2 }, (_, turn) => `press ${turn % 3 ? 8 : 5}\nwait ${frames - 4}\n`);
  writeFileSync(file, `${header}\n${turns.join('')}`);
  return seconds * 1000;
}

export async function* benchBasic({ builds: { ours }, quick }: Plan): AsyncGenerator<Row> {
  const rounds = <Result>(work: () => Result): Result[] => Array.from({ length: quick ? 1 : ROUNDS }, work);
  for (const [id, target] of Object.entries(TARGETS)) {
    const file = join(SCRATCH, `${id}.tape`);
    const busy = readFileSync(new URL(`../roms-src/basic/programs/${id}-busy.bas`, import.meta.url), 'utf8');
    let whole = 0;
    for (const [name, program] of Object.entries({ '10 GOTO 10': '10 GOTO 10', 'a game': busy })) {
      const played = writeTape(file, id, program, quick ? 120 : 3600);
      const warm = rounds(() => ours.run('replay', id, file, true).warm);
      whole = median(warm);
      const speed = played / whole;
      const note = `${times(speed)} real time (at least ${times(target)})`;
      yield { subject: `${id}, ${name}, 1 h`, ours: warm, unit: ms, note, holds: speed >= target };
    }
    const { step } = ours.run('seek', id, file, SEEKS);
    const note = `${((100 * step) / whole).toFixed(1)}% of a whole replay (at most 20%)`;
    yield { subject: `${id}, a step back`, ours: [step], unit: ms, note, holds: step / whole <= 0.2 };
  }
}
