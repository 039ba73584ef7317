// The machine's sounds, through Web Audio.

import type { Sound } from '../../emulator/host.ts';
import { listen, onEnd } from '../page/parts.ts';
import { preference, setPreference } from '../page/preferences.ts';

export class Speaker {
  #context: AudioContext | undefined;
  readonly #playing = new Set<AudioBufferSourceNode>();

  constructor() {
    // A browser lets sound start only from a gesture, and a phone counts only the end of a tap as one.
    for (const type of ['keydown', 'pointerdown', 'pointerup']) {
      listen(window, type, () => this.#wake(), { capture: true });
    }
    onEnd(() => void this.#context?.close());
  }

  get muted(): boolean {
    return preference('muted') === 'yes';
  }

  set muted(muted: boolean) {
    setPreference('muted', muted ? 'yes' : 'no');
    if (muted) this.hush();
    else this.#wake();
  }

  play(sound: Sound): void {
    const context = this.#context;
    if (!context || this.muted || sound.volume === 0) return;
    const samples = sound.render();
    if (samples.length === 0) return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: sound.rate });
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(new GainNode(context, { gain: sound.volume })).connect(context.destination);
    source.onended = () => this.#playing.delete(source);
    this.#playing.add(source);
    source.start();
  }

  hush(): void {
    for (const source of this.#playing) source.stop();
    this.#playing.clear();
  }

  #wake(): void {
    if (this.muted || typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) return;
    this.#context ??= new AudioContext();
    if (this.#context.state !== 'running') this.#context.resume().catch(() => undefined);
  }
}
