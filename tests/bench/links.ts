// The length of a replay's link after five minutes by mouse.

import type { Plan } from './builds.ts';
import type { Row } from './report.ts';

const SEEDS = [1, 2, 3];
const MOST_CHARACTERS = 8000;

export async function* benchLinks({ builds, roms, quick }: Plan): AsyncGenerator<Row> {
  for (const { id } of roms) {
    const lengthsBy = (build) =>
      SEEDS.slice(0, quick ? 1 : undefined).map((seed) => build.run('link', id, quick ? 20 : 300, seed));
    const [ours, release] = [builds.ours, builds.release].map(lengthsBy);
    const longest = Math.max(...ours);
    const unit = (characters: number) => characters.toLocaleString('en');
    yield {
      subject: `${id}, characters`,
      ours,
      release,
      unit,
      note: `longest ${unit(longest)} (at most ${unit(MOST_CHARACTERS)})`,
      holds: longest <= MOST_CHARACTERS,
    };
  }
}
