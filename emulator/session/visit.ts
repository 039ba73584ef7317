// A visit is one tape: from switching a game on until it is next switched on from its disk. A recording is the
// visits to one game, so that a game which took several can be wound back and shared whole. This decides, when a
// visit ends, whether its recording goes on into the next.

import type { CurrentGame } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import type { PastTape } from '../deck/reel.ts';
import { isWorthWatching } from '../tape/questions.ts';
import type { Highlight } from './records.ts';

export interface Visit {
  readonly earlier: readonly PastTape[];
  readonly tape: PastTape;
  /** The game that was going on, or had just ended, when the visit did. */
  readonly game: CurrentGame | undefined;
  readonly highlight: Highlight | undefined;
  readonly savedAt: string;
}

export interface EndedRecording {
  readonly tapes: readonly PastTape[];
  readonly highlight: Highlight | undefined;
  readonly savedAt: string;
}

/** What a visit leaves to the next: the tapes that it follows on from, and perhaps a recording to put away. */
export interface Handover {
  readonly earlier: readonly PastTape[];
  readonly highlight?: Highlight;
  readonly ended?: EndedRecording;
}

/** A recording ends at half of the limits, which leaves room for one more long visit. */
function hasRoomToGoOn(tapes: readonly PastTape[]): boolean {
  const length = tapes.reduce((sum, { text }) => sum + text.length, 0);
  return tapes.length < LIMITS.tapesInRecording / 2 && length < LIMITS.tapeBytes / 2;
}

/** `isSameGame` is false if the next visit is known to be for something else, such as another challenge. */
export function endVisit({ earlier, tape, game, highlight, savedAt }: Visit, isSameGame = true): Handover {
  // A look at the game, with nothing pressed, neither adds to a recording nor ends one.
  const wasPlayed = isWorthWatching(tape.text);
  const tapes = wasPlayed ? [...earlier, tape] : earlier;
  if (tapes.length === 0) return { earlier: [] };
  const ended = { tapes, highlight, savedAt };
  const isUnfinished = !wasPlayed || (game !== undefined && game.outcome === undefined);
  if (!isSameGame || !isUnfinished || !hasRoomToGoOn(tapes)) return { earlier: [], ended };
  // One game ended on this tape and the next began, so the tape belongs to both recordings.
  if (highlight?.isFinished) return { earlier: tapes.slice(-1), ended };
  return { earlier: tapes, highlight };
}
