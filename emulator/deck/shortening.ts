// Chooses how much to smooth a replay for its link: no more than it takes to make the link short enough.

import { clamp } from '../core/geometry.ts';
import { LIMITS } from '../core/limits.ts';
import type { Steps } from '../core/steps.ts';
import { ownTape } from '../tape/tape.ts';
import { writeRecording } from '../tape/write.ts';
import type { Deck } from './deck.ts';
import { packedIfShort } from './link.ts';
import { Smoothing } from './smoothing.ts';

/** The recording as it was played, and its link if that is not too long. */
type Exact = { readonly tape: string; readonly fragment: string | undefined };

/** A replay's link may have this many characters for each second, or else the shortest, before it is smoothed. */
const CHARACTERS_A_SECOND = 24;
const SHORTEST_SMOOTHED = 2000;
/** In pixels: how far a smoothed pointer may stray. The first that makes the link short enough is used. */
const SLACKS = [1.5, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64];
const MOST_SLACKS_CHECKED = 3;
/** An hour by mouse. No smoothing would get a longer recording into a link. */
const LONGEST_SMOOTHED = 4_000_000;

/** A shorter link to the same game, if `exact` is long and smoothing the pointer's way helps. */
export function* shortening(
  deck: Deck,
  tapes: readonly string[],
  seconds: number,
  exact: Exact,
): Steps<string | undefined> {
  const lengthOf = (fragment: string | undefined): number => fragment?.length ?? Number.POSITIVE_INFINITY;
  const wanted = clamp(seconds * CHARACTERS_A_SECOND, SHORTEST_SMOOTHED, 0.9 * LIMITS.linkLength);
  if (lengthOf(exact.fragment) <= wanted || exact.tape.length > LONGEST_SMOOTHED) return exact.fragment;
  const smoothings = tapes.map((text) => new Smoothing(deck.spool.cartridge, ownTape(text, deck.rom.id, deck.rom)));
  const lengths: number[] = [];
  for (const slack of SLACKS) {
    yield;
    const length = lengthOf(packedIfShort(writeRecording(smoothings.map((each) => each.draft(slack)))));
    lengths.push(length);
    if (length <= wanted) break;
  }
  // Where files or keys make up most of the link, a rougher pointer would gain little.
  const goodEnough = Math.max(wanted, Math.min(1.1 * Math.min(...lengths), LIMITS.linkLength));
  const first = lengths.findIndex((length) => length <= goodEnough);
  let best = exact.fragment;
  // Checking may put some strokes back as they were, and then the rest have to be rougher.
  for (const slack of first < 0 ? [] : SLACKS.slice(first, first + MOST_SLACKS_CHECKED)) {
    const checked: string[] = [];
    for (const each of smoothings) checked.push(yield* each.checked(slack));
    const fragment = packedIfShort(writeRecording(checked));
    if (lengthOf(fragment) < lengthOf(best)) best = fragment;
    if (lengthOf(best) <= 1.08 * goodEnough) break;
  }
  return best;
}
