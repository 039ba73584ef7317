// Reads a WAV file that was put on the disk, so that a player can use sounds of their own.

import { InputError } from '../../errors.ts';
import { fromALaw, type Recording, SAMPLE_RATE } from './codec.ts';

/** Anything longer is cut short. */
const MOST_SECONDS = 10;
const EXTENSIBLE = 0xfffe;

type SampleReader = (data: DataView, at: number) => number;

/** By format tag and bits a sample. Of a wide sample, the top 16 bits are plenty. */
const READERS: Readonly<Record<string, SampleReader>> = {
  '1/8': (data, at) => data.getUint8(at) / 128 - 1,
  '1/16': (data, at) => data.getInt16(at, true) / 32_768,
  '1/24': (data, at) => data.getInt16(at + 1, true) / 32_768,
  '1/32': (data, at) => data.getInt16(at + 2, true) / 32_768,
  '3/32': (data, at) => Math.max(-1, Math.min(1, data.getFloat32(at, true) || 0)),
  '6/8': (data, at) => fromALaw(data.getUint8(at)),
};

function chunksOf(bytes: Uint8Array): Map<string, DataView> {
  const whole = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const tagAt = (at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));
  const chunks = new Map<string, DataView>();
  if (tagAt(0) !== 'RIFF' || tagAt(8) !== 'WAVE') return chunks;
  for (let at = 12; at + 8 <= bytes.length; ) {
    const size = Math.min(whole.getUint32(at + 4, true), bytes.length - at - 8);
    chunks.set(tagAt(at), new DataView(bytes.buffer, bytes.byteOffset + at + 8, size));
    at += 8 + size + (size % 2);
  }
  return chunks;
}

export function readWave(bytes: Uint8Array, file: string): Recording {
  const chunks = chunksOf(bytes);
  const [format, data] = [chunks.get('fmt '), chunks.get('data')];
  if (!format || !data || format.byteLength < 16) throw new InputError('not a WAV sound file', { file });

  const word = (at: number): number => format.getUint16(at, true);
  const tag = word(0) === EXTENSIBLE && format.byteLength >= 26 ? word(24) : word(0);
  const [channels, rate, width] = [word(2), format.getUint32(4, true), word(14) / 8];
  const read = READERS[`${tag}/${word(14)}`];
  if (!read || channels === 0 || rate === 0)
    throw new InputError('only PCM and A-law WAV files can be played', { file });

  const frames = Math.floor(data.byteLength / (width * channels));
  const length = Math.min(Math.floor((frames * SAMPLE_RATE) / rate), MOST_SECONDS * SAMPLE_RATE);
  // Averaging all that falls within a sample mixes the channels, and keeps out what 8 kHz cannot hold.
  const sampleAt = (index: number): number => {
    const first = Math.floor((index * rate) / SAMPLE_RATE);
    const count = Math.max(1, Math.floor(((index + 1) * rate) / SAMPLE_RATE) - first) * channels;
    let sum = 0;
    for (let at = 0; at < count; at++) sum += read(data, (first * channels + at) * width);
    return sum / count;
  };
  return () => Float32Array.from({ length }, (_, index) => sampleAt(index));
}
