// Plays one tape for a test, within a time limit, and keeps its shots.

import { Deck, enlarge, InkeyError, loadCartridge, type Picture, RomError, type Tape } from '../../emulator/host.ts';
import { clearProgress, progress } from '../io/progress.ts';
import { awaitWithin, stuckSeconds, TimeUp, within } from '../time-limit.ts';
import { lastLook } from '../wind.ts';

export interface Play {
  readonly shots: Map<string, Picture>;
  /** The screen and the game's state where the tape ended or failed, if the game could give them. */
  end?: { readonly picture: Picture; readonly state: string };
  error?: InkeyError;
  warning?: string;
}

export interface PlayOptions {
  /** Seconds for the whole tape, or 0 for no limit. Without it, only a game that is stuck is stopped. */
  readonly timeout?: number;
  /** Whether to look at the end of a tape that passes. */
  readonly seesEnd?: boolean;
  /** Wraps each stretch of work in which the game runs. */
  readonly around?: <Result>(work: () => Result) => Result;
}

/** A tape is played in slices of this length, each with a time limit of its own. */
const SLICE_SECONDS = 0.2;

function tooSlow({ header, file }: Tape, deck: Deck | undefined, timeout: number | undefined): RomError {
  const { title } = header.rom;
  const when = deck ? `at frame ${deck.frame}` : 'as it started';
  const reason =
    timeout === undefined
      ? `${title} ran for ${stuckSeconds()} s without yielding, and was stopped ${when}`
      : `${title} took more than ${timeout} s, and was stopped ${when}`;
  const advice = 'Look for a loop that never reaches a yield*, or allow more time with --timeout';
  return new RomError(`${reason}. ${advice}`, deck?.spool.run.playhead.place ?? { file });
}

export async function play(tape: Tape, { timeout, seesEnd, around = (work) => work() }: PlayOptions): Promise<Play> {
  const started = process.uptime();
  const secondsLeft = (): number =>
    timeout === undefined ? stuckSeconds() : (timeout || Number.POSITIVE_INFINITY) - (process.uptime() - started);
  const limited = <Result>(work: () => Result): Result => around(() => within(secondsLeft(), work));
  const played: Play = { shots: new Map() };
  let deck: Deck | undefined;

  function playSlice(playing: Deck): boolean {
    const until = process.uptime() + SLICE_SECONDS;
    try {
      if (!playing.seek(undefined, () => process.uptime() < until)) return false;
    } catch (error) {
      if (!(error instanceof InkeyError)) throw error;
      played.error = error;
    }
    if (seesEnd || played.error)
      played.end = lastLook(playing, (seen) => ({
        picture: enlarge(seen.picture(), 1),
        state: JSON.stringify(seen.state()),
      }));
    return true;
  }

  try {
    const cartridge = await awaitWithin(secondsLeft(), loadCartridge(tape.header.rom));
    const switchOn = (): Deck => {
      const on = Deck.replayWith(cartridge, tape);
      on.onShot = (name) => played.shots.set(name, enlarge(on.picture(), 1));
      return on;
    };
    const show = progress(tape.file);
    const step = (): boolean => {
      deck ??= switchOn();
      return playSlice(deck);
    };
    while (!limited(step)) show(deck?.progress ?? 0);
  } catch (error) {
    if (!(error instanceof TimeUp || error instanceof InkeyError)) throw error;
    played.error = error instanceof TimeUp ? tooSlow(tape, deck, timeout) : error;
  }
  clearProgress();
  return played;
}
