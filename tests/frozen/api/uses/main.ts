// Runs every use, and gives what each entry point answered.

import { type Boot, defineRom, type MachineId, type Rom } from 'inkey';
import { drive } from 'inkey/headless';
import { answers, is } from './answers.ts';
import { useHeadless } from './headless.ts';
import { useIndex } from './index.ts';
import * as mac from './mac.ts';
import * as psion5 from './psion5.ts';
import * as spectrum from './spectrum.ts';
import * as zx81 from './zx81.ts';

/** Plays a machine's script, and after each wait looks at the screen and at what the game's hooks say. */
async function play<Id extends MachineId>(machine: Id, { boot, script }: { boot: Boot<Id>; script: string }) {
  let isLooking = false;
  const watched: Boot<Id> = (face) => {
    const game = boot(face);
    // Inkey may ask for the state whenever it likes, so only the looks below count.
    return { ...game, state: () => (isLooking ? game.state() : {}) };
  };
  const rom = defineRom({ id: 'uses', title: 'Uses', machine, revision: 1, load: async () => watched });
  const driver = await drive(rom as unknown as Rom, { seed: 1 });
  for (const line of script.split('\n')) {
    driver.play(line);
    if (!line.startsWith('wait')) continue;
    isLooking = true;
    driver.state();
    isLooking = false;
    is(
      driver
        .lines()
        .map((row) => row.trim())
        .filter((row) => row !== ''),
    );
    is(driver.picture().pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) >>> 0, 0));
  }
}

export async function useEverything(): Promise<Record<string, unknown[]>> {
  const uses = {
    index: useIndex,
    headless: useHeadless,
    zx81: () => play('zx81', zx81),
    spectrum: () => play('spectrum', spectrum),
    psion5: () => play('psion5', psion5),
    mac: () => play('mac', mac),
  };
  const given: Record<string, unknown[]> = {};
  for (const [name, use] of Object.entries(uses)) {
    await use();
    given[name] = answers.splice(0);
  }
  return given;
}
