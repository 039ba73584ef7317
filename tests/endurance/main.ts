// The long form of the endurance tests: `npm run endurance -- [GAME | fuzz] [AMOUNT] [SEED]`.

import { findRom } from '../../emulator/tape/header.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { Monkey } from './monkey.ts';

const [only, amount, seed = '100'] = process.argv.slice(2);
const count = (value: number) => value.toLocaleString('en');

for (const rom of only === undefined ? CATALOGUE : only === 'fuzz' ? [] : [findRom(CATALOGUE, only)]) {
  const { events, wild, tapes, games } = await (await Monkey.for(rom, Number(seed))).playUntil(
    Number(amount ?? 1_000_000),
  );
  console.log(
    `${rom.id}: ${count(events)} events (${count(wild)} random), ${count(tapes)} tapes, ${count(games)} whole games`,
  );
}

if (only === undefined || only === 'fuzz') {
  const [{ fuzz }, { TARGETS }] = await Promise.all([import('./fuzz.ts'), import('./fuzz-targets.ts')]);
  for (const name of Object.keys(TARGETS)) {
    const { read, refused } = await fuzz(name, Number(amount ?? 50_000), Number(seed) * 1_000_000);
    console.log(`${name}: ${count(read)} read, ${count(refused)} refused`);
  }
}

console.log(`Peak memory: ${process.resourceUsage().maxRSS >> 10} MB`);
