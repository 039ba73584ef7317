// A seek starts from the last stop before its goal, and replays only the rest. A stop is a checkpoint, for a game that
// offers them, or else a spare run that was left standing there. A checkpoint can be used again; a spare is used up.

import type { TapeCheckpoint, Transport } from './transport.ts';

export type Stop = TapeCheckpoint | Transport;

const FIRST_SPACING = 256;
/** Beyond this many checkpoints, every second one is dropped, and they are taken half as often. */
const MOST_CHECKPOINTS = 128;
/** Each spare holds a whole game and its machine. */
const MOST_SPARES = 20;

/** The stops along one tape. Decks that are copies of each other share them. */
export class Stops {
  /** The oldest first. */
  spares: Transport[] = [];
  /** There is at most one checkpoint in each stretch of this many frames. */
  spacing = FIRST_SPACING;
  /** The frame beyond which a spare has found that the tape does not play. */
  failsAt = Number.POSITIVE_INFINITY;
  /** By the number of their stretch. */
  #checkpoints = new Map<number, TapeCheckpoint>();

  /** Given a tape's length, it takes no checkpoint that would only be dropped again. Taking one is costly. */
  constructor(frames = 0) {
    while (frames > this.spacing * MOST_CHECKPOINTS) this.spacing *= 2;
  }

  /** The last checkpoint at or before a frame. */
  checkpointBefore(frame: number): TapeCheckpoint | undefined {
    return lastBefore(this.#checkpoints.values(), frame);
  }

  /** The last stop at or before a frame. Some of the spares may be left out. */
  before(frame: number, spares = this.spares): Stop | undefined {
    return lastBefore<Stop>([...this.#checkpoints.values(), ...spares], frame);
  }

  addSpare(run: Transport): void {
    if (this.spares.push(run) > MOST_SPARES) this.spares.shift();
  }

  removeSpare(run: Transport): void {
    this.spares = this.spares.filter((spare) => spare !== run);
  }

  /** Takes a checkpoint if this stretch has none. Returns the frame on which to ask again. */
  offer(frame: number, take: () => TapeCheckpoint | undefined): number {
    const stretch = Math.floor(frame / this.spacing);
    const checkpoint = this.#checkpoints.get(stretch) ?? take();
    if (!checkpoint) return frame + 1;
    this.#checkpoints.set(stretch, checkpoint);
    if (this.#checkpoints.size > MOST_CHECKPOINTS) this.#refile(this.spacing * 2, this.#checkpoints.values());
    return (Math.floor(frame / this.spacing) + 1) * this.spacing;
  }

  /** The stops for a tape that is the same as this one before a frame, and different from there on. */
  cutAt(frame: number): Stops {
    const cut = new Stops();
    cut.#refile(
      this.spacing,
      [...this.#checkpoints.values()].filter((checkpoint) => checkpoint.frame < frame),
    );
    return cut;
  }

  #refile(spacing: number, checkpoints: Iterable<TapeCheckpoint>): void {
    const lastFirst = [...checkpoints].sort((a, b) => b.frame - a.frame);
    this.spacing = spacing;
    this.#checkpoints = new Map(lastFirst.map((checkpoint) => [Math.floor(checkpoint.frame / spacing), checkpoint]));
  }
}

/** Of two on one frame, it gives the first. */
function lastBefore<Item extends Stop>(stops: Iterable<Item>, frame: number): Item | undefined {
  let last: Item | undefined;
  for (const stop of stops) if (stop.frame <= frame && stop.frame > (last?.frame ?? -1)) last = stop;
  return last;
}
