// Damaged BASIC programs: read, written out again, and run with stray POKEs all over their memory.

import { Deck, errorOfFaults, toFiles } from '../../emulator/host.ts';
import type { Random } from '../../emulator/index.ts';
import { spectrumBasic, zx81Basic } from '../../roms-src/basic/rom.ts';
import { frozen } from '../frozen/samples.ts';
import { unlessItHangs } from './monkey.ts';

export const BASIC_LISTINGS = ['zx81-basic.bas', 'spectrum-basic.bas'];
export const BASIC_FILES = ['zx81-basic.p', 'spectrum-basic.tap'];

const romOf = (sample: string) => (sample.startsWith('zx81') ? zx81Basic : spectrumBasic);

export async function readBasic(sample: string, random: Random, change) {
  const language = await romOf(sample).language.load();
  const { source, faults } = language.read(change.bytes(frozen(sample), random));
  if (faults) throw errorOfFaults(sample, faults);
  for (const extension of language.writes) source.write(extension, 'copy');
}

/** The system variables and the program are where a stray POKE does the most harm. */
export async function runSpoiltBasic(random: Random, change) {
  const sample = random.pick(BASIC_LISTINGS);
  const first = sample.startsWith('zx81') ? 16_384 : 23_552;
  const poke = () =>
    `${1 + random.int(400)} POKE ${first + random.int(random.pick([64, 200, 2000]))},${random.int(256)}\n`;
  const listing = random.int(4) === 0 ? change.bytes(frozen(sample), random) : frozen(sample);
  const program = Buffer.concat([listing, Buffer.from(Array.from({ length: random.int(12) }, poke).join(''))]);
  const deck = await Deck.record(romOf(sample), { seed: 1, options: { open: 'a' }, files: toFiles({ a: program }) });
  unlessItHangs(() => {
    for (const keys of ['Ada\\n', '58', 'LIST\\n', '15 PRINT 1\\n', 'CONT\\n', 'RUN\\n'])
      deck.perform(`wait 150\ntype "${keys}"`);
    deck.picture();
    deck.inspect().listing();
  });
}
