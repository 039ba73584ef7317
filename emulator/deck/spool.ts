// The reels in a deck, and the run that is playing or recording one of them. It moves along the whole recording:
// forwards by playing, and anywhere else by way of a stop. Its frames count on from one reel to the next.

import { FOREVER } from '../core/machine.ts';
import type { Cartridge } from '../core/power-on.ts';
import { type PastTape, Reel, reelAt, startOf } from './reel.ts';
import type { Stop } from './stops.ts';
import { type Listener, Transport } from './transport.ts';

export class Spool {
  readonly cartridge: Cartridge;
  reels: readonly Reel[];
  /** The reel that is playing or recording, and the frame on which it starts. */
  index = 0;
  start = 0;
  run: Transport;
  /** Called as replay passes each `shot`. While it is set, a seek skips nothing on its way forwards. */
  onShot: ((name: string) => void) | undefined;
  #furthest: number;
  #earlierChanges = 0;

  /** `length` is how long the recording is known to be. */
  constructor(cartridge: Cartridge, reels: readonly Reel[], length = 0) {
    this.cartridge = cartridge;
    this.reels = reels;
    this.#furthest = length;
    this.run = this.runFrom(this.reel, undefined, this.#listener(this.reel));
  }

  get reel(): Reel {
    return this.reels[this.index] as Reel;
  }

  get frame(): number {
    return this.start + this.run.frame;
  }

  get live(): boolean {
    return this.run.recorder !== undefined;
  }

  get length(): number {
    return this.live ? this.frame : Math.max(this.#furthest, this.frame);
  }

  get isOnLastReel(): boolean {
    return this.index === this.reels.length - 1;
  }

  get changes(): number {
    return this.#earlierChanges + this.run.kernel.clock.changes();
  }

  /** The reels, with a live one as it would be if it ended now. */
  reelsSoFar(): readonly Reel[] {
    if (!this.live) return this.reels;
    const { pieces, rest } = this.run.recorded();
    return this.reels.with(
      -1,
      this.reel.soFar(this.run.frame, () => pieces.join('') + rest),
    );
  }

  putInFront(tapes: readonly PastTape[]): void {
    const { rom } = this.reel.tape.header;
    this.reels = [...tapes.map((tape) => Reel.past(tape, rom)), this.reel];
    this.#goToReel(tapes.length);
  }

  /** Plays or runs up to a frame. Returns false if `hasTime` said no before it got there. */
  runTo(frame: number, hasTime: () => boolean): boolean {
    for (;;) {
      if (!this.run.runTo(frame - this.start, hasTime)) return false;
      if (this.isOnLastReel || this.run.failure || frame <= this.frame) return true;
      this.reel.frames = this.run.frame;
      this.#changeRun(this.index + 1, undefined);
    }
  }

  /** Like `runTo`, but it goes backwards too, and skips what it can. */
  seek(frame: number, hasTime: () => boolean): boolean {
    // Each tape starts from power-on, so there is no need to play the ones on the way.
    const index = frame === FOREVER ? this.index : reelAt(this.reels, frame);
    const reel = this.reels[index] as Reel;
    const stop = reel.stops.before(Math.min(frame - startOf(this.reels, index), lastStopOn(reel)));
    const isShortCut = stop !== undefined && stop.frame > this.run.frame && !this.onShot && !this.run.failure;
    if (frame < this.frame || index > this.index || isShortCut) this.#changeRun(index, stop);
    return this.runTo(frame, hasTime);
  }

  /** Cuts the tape where the run stands, and records from there. */
  cut(): void {
    const { run } = this;
    const { tape, chapters, stops } = this.reel;
    const passed = chapters.list().filter(({ frame }) => frame <= run.frame);
    // Reels are shared between copies, so the cut one is new. The line being played is about to be written afresh.
    const reel = Reel.of(tape, passed, stops.cutAt(run.currentLine.frame));
    this.reels = [...this.reels.slice(0, this.index), reel];
    run.listenWith(this.#listener(reel));
    run.startRecording();
  }

  /** A run that stands at a stop, or at power-on. Unless it is given a listener, it tells nobody what it passes. */
  runFrom(reel: Reel, stop: Stop | undefined, listener = quietListener(reel)): Transport {
    if (!(stop instanceof Transport)) return new Transport(this.cartridge, reel.tape, listener, stop);
    reel.stops.removeSpare(stop);
    stop.changeTape(reel.tape);
    stop.listenWith(listener);
    return stop;
  }

  #changeRun(index: number, stop: Stop | undefined): void {
    const { run: old, reel: oldReel, length, changes } = this;
    const reel = this.reels[index] as Reel;
    this.run = this.runFrom(reel, stop, this.#listener(reel));
    this.#goToReel(index);
    this.#furthest = length;
    this.#earlierChanges = changes + 1;
    // Only the reel in use keeps spares, which bounds the memory that a recording of many takes.
    if (reel !== oldReel) oldReel.stops.spares = [];
    else if (!old.failure && !old.playhead.ended && old.frame > 0 && old.frame <= lastStopOn(reel))
      reel.stops.addSpare(old);
  }

  #goToReel(index: number): void {
    this.index = index;
    this.start = startOf(this.reels, index);
  }

  #listener(reel: Reel): Listener {
    return {
      ...quietListener(reel),
      chapter: (name, frame) => reel.chapters.add({ name, frame }),
      shot: (name, frame) => {
        reel.chapters.add({ name, frame, isMark: true });
        this.onShot?.(name);
      },
    };
  }
}

/** A tape that is still being recorded will have other lines at its end, so no stop on its last frame would hold. */
function lastStopOn({ frames = FOREVER }: Reel): number {
  return frames - 1;
}

function quietListener(reel: Reel): Listener {
  return {
    chapter: () => {},
    shot: () => {},
    checkpoint: (frame, take) => (frame > lastStopOn(reel) ? FOREVER : reel.stops.offer(frame, take)),
  };
}
