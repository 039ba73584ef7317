import { Deck } from '../../../emulator/deck/deck.ts';
import { defineRom, type Program } from '../../../emulator/index.ts';
import type { Psion, Screen } from '../../../emulator/psion5/index.ts';

/** A live Psion running a program. Whatever the program gives is added to `results`. */
export async function psionWith<Result>(program: (psion: Psion) => Program<Result>, files = new Map()) {
  const results: Result[] = [];
  const rom = defineRom({
    id: 'test',
    title: 'Test',
    machine: 'psion5',
    revision: 1,
    load: async () => (psion) => ({
      *run() {
        results.push(yield* program(psion));
      },
      state: () => ({}),
      syncFields: [],
      zoom: () => psion.zoom(),
      actions: () => psion.actions(),
      describe: () => psion.describe(),
    }),
  });
  const deck = await Deck.record(rom, { files });
  return { deck, results, play: (lines: string) => deck.perform(lines) };
}

export const blank = <Result>(more: Partial<Screen<Result>> = {}): Screen<Result> => ({
  view: () => [],
  ...more,
});

/** Part of the screen as text art: `#` black, `+` dark, `-` light and `.` white. */
export function artOf(deck: Deck, x: number, y: number, width: number, height: number): string[] {
  const { pixels } = deck.picture();
  return Array.from({ length: height }, (_, row) =>
    Array.from(pixels.subarray((y + row) * 640 + x, (y + row) * 640 + x + width), (grey) => '#+-.'[grey / 5]).join(''),
  );
}

export function waveFile(samples: readonly number[], rate = 8000): Uint8Array {
  const file = Buffer.alloc(44 + 2 * samples.length);
  file.write('RIFF    WAVEfmt ');
  file.writeUInt32LE(file.length - 8, 4);
  for (const [at, word] of [16, 0, 1, 1].entries()) file.writeUInt16LE(word, 16 + 2 * at);
  file.writeUInt32LE(rate, 24);
  file.writeUInt32LE(2 * rate, 28);
  file.writeUInt16LE(2, 32);
  file.writeUInt16LE(16, 34);
  file.write('data', 36);
  file.writeUInt32LE(2 * samples.length, 40);
  for (const [at, sample] of samples.entries()) file.writeInt16LE(Math.round(sample * 32_767), 44 + 2 * at);
  return new Uint8Array(file);
}
