// The sound codec: mono, 8 kHz, 8-bit A-law. Its hiss and its narrow band are much of how a Series 5 sounds.

export const SAMPLE_RATE = 8000;

/** A sound file's contents: samples from -1 to 1 at SAMPLE_RATE, made only when a host plays them. */
export type Recording = () => Float32Array;

const FULL_SCALE = 4096;
/** A-law inverts every other bit on the wire. */
const EVEN_BITS = 0x55;

export function fromALaw(byte: number): number {
  const code = byte ^ EVEN_BITS;
  const segment = (code >> 4) & 7;
  const step = ((code & 15) << 1) + 1;
  const level = segment === 0 ? step : (step + 32) << (segment - 1);
  return (code & 0x80 ? level : -level) / FULL_SCALE;
}

export function toALaw(sample: number): number {
  const level = Math.min(FULL_SCALE - 1, Math.floor(Math.abs(sample) * FULL_SCALE));
  const segment = Math.max(0, 27 - Math.clz32(level));
  const step = (level >> Math.max(1, segment)) & 15;
  return ((sample >= 0 ? 0x80 : 0) | (segment << 4) | step) ^ EVEN_BITS;
}

export function throughCodec(samples: Float32Array): Float32Array {
  return samples.map((sample) => fromALaw(toALaw(sample)));
}
