import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../emulator/errors.ts';
import { fromALaw, toALaw } from '../../../emulator/psion5/sound/codec.ts';
import { readWave } from '../../../emulator/psion5/sound/wave.ts';
import { blank, psionWith, waveFile } from './support.ts';

const BELLS = 'Z:\\System\\Alarms\\Bells.snd';
const RINGS = 'Z:\\System\\Alarms\\Rings.snd';

async function soundsOf(act, files?) {
  const { deck } = await psionWith((psion) => {
    act(psion);
    return psion.show(blank());
  }, files);
  return { sounds: deck.takeSounds(), lines: deck.lines() };
}

test('every A-law byte comes back as itself, and silence is 0xD5', () => {
  for (let byte = 0; byte < 256; byte++) expect(toALaw(fromALaw(byte))).toBe(byte);
  expect(toALaw(0)).toBe(0xd5);
});

test('there are four volumes, the first of them silent', async () => {
  const { sounds } = await soundsOf((psion) => {
    for (psion.volume = 0; psion.volume < 4; psion.volume++) psion.play(BELLS);
  });
  expect(sounds.map(({ volume, rate }) => [volume, rate])).toEqual([0.12, 0.35, 0.9].map((volume) => [volume, 8000]));
});

test('two files play one after the other', async () => {
  const [first, second] = (await soundsOf((psion) => psion.play(BELLS, RINGS))).sounds.map((sound) => sound.render());
  expect(second.findIndex((sample) => sample !== 0)).toBe(first.length);
});

test("BEEP counts as OPL's does", async () => {
  const [beep] = (await soundsOf((psion) => psion.beep(16, 511))).sounds;
  const samples = beep.render();
  expect(samples.length / beep.rate).toBe(0.5);
  expect(samples.filter((sample, at) => sample > 0 && !(samples[at - 1] > 0)).length).toBe(500);
});

describe('a WAV file on the disk', () => {
  test('is brought to 8 kHz and played', async () => {
    const files = new Map([['own.wav', waveFile([0.5, 0.5, -0.5, -0.5], 16_000)]]);
    const [sound] = (await soundsOf((psion) => psion.play('C:\\own.wav'), files)).sounds;
    expect([...sound.render()]).toEqual([expect.closeTo(0.5, 1), expect.closeTo(-0.5, 1)]);
  });

  test.each([
    ['C:\\junk.wav', 'junk.wav: not a WAV sound file'],
    ['C:\\gone.wav', 'gone.wav was not found'],
  ])('%s gives a message and no sound', async (path, message) => {
    const files = new Map([['junk.wav', Uint8Array.of(1, 2, 3)]]);
    expect(await soundsOf((psion) => psion.play(path), files)).toEqual({ sounds: [], lines: [message] });
  });

  test('however it is damaged, gives samples or a clear error', () => {
    const damage = fc.array(fc.tuple(fc.nat(60), fc.nat(255)), { maxLength: 5 });
    fc.assert(
      fc.property(damage, fc.nat(64), (changes, length) => {
        const bytes = waveFile(Array(10).fill(0.25));
        for (const [at, byte] of changes) bytes[at] = byte;
        let samples: Float32Array;
        try {
          samples = readWave(bytes.slice(0, length + 30), 'x.wav')();
        } catch (error) {
          return error instanceof InputError;
        }
        return samples.length <= 80_000 && samples.every((sample) => Math.abs(sample) <= 1);
      }),
      { numRuns: 500 },
    );
  });
});
