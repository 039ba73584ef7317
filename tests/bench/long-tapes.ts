// Hours of play: an action every two seconds, and the pointer moving on a quarter of the frames.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Deck } from '../../emulator/deck/deck.ts';
import { clamp, Random, type Rom } from '../../emulator/index.ts';
import { playerOf } from '../endurance/player.ts';

export const SCRATCH = mkdtempSync(join(tmpdir(), 'inkey-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true }));

const recorded = new Map<string, Promise<string>>();

function wander(deck: Deck, random: Random, frames: number): string {
  const { width, height } = deck.machine;
  const [x, y, across, down] = [random.int(width), random.int(height), random.pick([-2, -1, 1, 2]), random.int(5) - 2];
  const step = (_, frame: number) =>
    `move ${(x + width + across * frame) % width} ${clamp(y + down * frame, 0, height - 1)}\nwait 1\n`;
  return Array.from({ length: frames }, step).join('');
}

async function record(rom: Rom, hours: number): Promise<string> {
  const [deck, player, random] = [await Deck.record(rom, { seed: 1 }), await playerOf(rom), new Random(1)];
  const slot = 2 * deck.frameRate;
  for (let action = 1; deck.frame < hours * 3600 * deck.frameRate; action++) {
    deck.perform(player.act(deck, random));
    deck.perform(wander(deck, random, Math.ceil(slot / 4)));
    deck.advance(Math.max(0, Math.ceil(action * slot) - deck.frame));
  }
  const file = join(SCRATCH, `${rom.id}-${hours}h.tape`);
  writeFileSync(file, deck.tape());
  return file;
}

/** The path of the tape, which is recorded once. */
export function longTape(rom: Rom, hours: number): Promise<string> {
  const key = `${rom.id} ${hours}`;
  if (!recorded.has(key)) recorded.set(key, record(rom, hours));
  return recorded.get(key);
}
