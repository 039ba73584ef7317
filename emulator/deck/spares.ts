// Gets a deck ready to seek, when its host has nothing better to do. It winds spare runs to where a seek is likely to
// need one: just behind the playhead, for stepping back, and evenly along the tape, for jumps. A game that offers
// checkpoints leaves them behind as it plays, so it needs a spare only where it has given none.

import { InkeyError } from '../errors.ts';
import type { Deck } from './deck.ts';
import type { Reel } from './reel.ts';
import type { Transport } from './transport.ts';

/** The spares along a tape are a power of two apart, so that they can stay where they are while it grows. */
const CLOSEST_ALONG = 2048;
const MOST_ALONG = 12;
/** The spares behind the playhead are this far apart. Each step back uses one up. */
const APART_BEHIND = 512;
/** A live game has fewer, since each of them plays all that the player does again. */
const BEHIND = { live: 1, watching: 3 };

/** The frames on which spares should stand, the most useful first. */
function placesFor(playhead: number, length: number, behind: number): number[] {
  let apart = CLOSEST_ALONG;
  while (apart * MOST_ALONG < length) apart *= 2;
  const along = Array.from({ length: MOST_ALONG }, (_, at) => (at + 1) * apart);
  const nearest = Math.floor((playhead - 1) / APART_BEHIND) * APART_BEHIND;
  const near = Array.from({ length: behind }, (_, at) => nearest - at * APART_BEHIND);
  // Halfway along comes first, then the quarters, and so on, so that the first few already shorten most jumps.
  const coarsestFirst = along.sort((a, b) => (b & -b) - (a & -a));
  const [first = 0, ...others] = near;
  return [...new Set([first, ...coarsestFirst, ...others])].filter((frame) => frame >= CLOSEST_ALONG && frame < length);
}

function hasCheckpointNear({ stops }: Reel, frame: number): boolean {
  const checkpoint = stops.checkpointBefore(frame);
  return checkpoint !== undefined && frame - checkpoint.frame <= 2 * stops.spacing;
}

/**
 * Does some of the work, and returns true if none is left. Call it again after the deck has moved. It changes nothing
 * that a host can see, except how long a seek takes.
 */
export function prepareToSeek({ spool }: Deck, hasTime: () => boolean): boolean {
  const { stops } = spool.reel;
  const length = Math.min(spool.reel.frames ?? spool.length - spool.start, stops.failsAt);
  const places = placesFor(spool.run.frame, length, spool.live ? BEHIND.live : BEHIND.watching);
  let reel: Reel | undefined;
  for (;;) {
    const wanted = places.filter((frame) => !hasCheckpointNear(spool.reel, frame));
    const placed = wanted.map((frame) => stops.spares.find((spare) => spare.frame === frame));
    const free = stops.spares.filter((spare) => !placed.includes(spare));
    const goal = wanted[placed.indexOf(undefined)];
    if (goal === undefined) {
      for (const spare of free) stops.removeSpare(spare);
      return true;
    }
    reel ??= spool.reelsSoFar()[spool.index] as Reel;
    if (!windSpare(spool.runFrom(reel, stops.before(goal, free)), reel, goal, hasTime)) return false;
  }
}

/** Returns false if it did not get there. The spare is of use wherever it has got to. */
function windSpare(spare: Transport, { stops }: Reel, goal: number, hasTime: () => boolean): boolean {
  try {
    spare.runTo(goal, hasTime);
  } catch (error) {
    if (!(error instanceof InkeyError)) throw error;
  }
  // A stored recording may be shorter than its notes say, or may no longer play. A seek that gets there will say so.
  if (spare.failure || spare.playhead.ended) stops.failsAt = spare.frame;
  else stops.addSpare(spare);
  return spare.frame === goal && stops.failsAt > goal;
}
