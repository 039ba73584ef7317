import { readFileSync } from 'node:fs';
import { toFiles } from '../../../emulator/core/disk.ts';
import { Deck } from '../../../emulator/deck/deck.ts';
import { spectrumBasic, zx81Basic } from '../../../roms-src/basic/rom.ts';

export const ROM_OF = { zx81: zx81Basic, spectrum: spectrumBasic };

export function measured(name) {
  return JSON.parse(readFileSync(new URL(`./vectors/${name}.json`, import.meta.url), 'utf8'));
}

/** A machine at its prompt, or running `program`. A ZX81 is the British one. */
export function switchOn(machine, { program, files = {}, options = {} } = {}) {
  return Deck.record(ROM_OF[machine], {
    seed: 1,
    options: { ...(machine === 'zx81' && { region: 'pal' }), ...(program && { open: 'program' }), ...options },
    files: toFiles({ ...files, ...(program && { program }) }),
  });
}

/** Lets the program run until it waits for the player. Gives the frames that that took. */
export function settle(deck, most = 100_000) {
  const start = deck.frame;
  while (deck.isTimed && deck.frame - start < most) deck.advance(1);
  return deck.frame - start;
}

export function tap(deck, ...keys) {
  for (const key of keys) for (const type of ['key-down', 'key-up']) deck.send({ type, key });
}

/** Types a line in no time at all, enters it, and settles. */
export function enter(deck, line) {
  tap(deck, ...line, 'Enter');
  return settle(deck);
}

export async function run(machine, program, launch = {}) {
  const deck = await switchOn(machine, { program, ...launch });
  settle(deck);
  return deck;
}

/** The rows that have anything on them. */
export function shown(deck) {
  return deck.lines().filter((row) => row !== '');
}
