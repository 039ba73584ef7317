// Sounds are described when they are made and rendered only if a host plays them.

export interface Sound {
  /** What tests know it by. */
  readonly name: string;
  /** From 0 to 1. */
  readonly volume: number;
  /** Samples a second. */
  readonly rate: number;
  /** Mono samples from -1 to 1. */
  render(): Float32Array;
}

export interface Tone {
  /** In hertz; 0 is a rest. */
  readonly frequency: number;
  readonly seconds: number;
}

const BEEPER_RATE = 44_100;

/** Square waves one after another, as from a one-bit speaker. */
export function beeper(name: string, tones: readonly Tone[], volume = 0.25): Sound {
  const lengthOf = (tone: Tone): number => Math.round(tone.seconds * BEEPER_RATE);
  return {
    name,
    volume,
    rate: BEEPER_RATE,
    render() {
      const samples = new Float32Array(tones.reduce((sum, tone) => sum + lengthOf(tone), 0));
      let start = 0;
      for (const tone of tones) {
        const length = lengthOf(tone);
        for (let at = 0; at < length && tone.frequency > 0; at++) {
          samples[start + at] = ((at * tone.frequency) / BEEPER_RATE) % 1 < 0.5 ? 1 : -1;
        }
        start += length;
      }
      return samples;
    },
  };
}
