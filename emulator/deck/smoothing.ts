// Makes a recording by mouse short enough for a link, by smoothing the pointer's way between presses. A game can feel
// where the pointer goes, so the smoothed tape is played beside the real one, and is used only if it is the same game.

import { digestOfText } from '../core/hash.ts';
import type { Cartridge } from '../core/power-on.ts';
import type { Steps } from '../core/steps.ts';
import { InkeyError } from '../errors.ts';
import { ownTape, type Tape } from '../tape/tape.ts';
import { withNewestVersion, writeHeader, writeLine } from '../tape/write.ts';
import { type Stroke, strokesOf, writeStroke } from './strokes.ts';
import { Transport } from './transport.ts';

/** Below this many pixels of slack, a stroke is kept as it was. */
const LEAST_SLACK = 0.3;
/** Each try is a replay. */
const MOST_TRIES = 60;
const STEPS_AT_ONCE = 256;
const SECONDS_BETWEEN_SYNCS = 30;

/** How a run stands at the end of a stroke. */
interface Moment {
  /** A digest of its state, its screen's text and its changes to the disk. */
  readonly game: string;
  readonly seconds: number;
  readonly sync: string;
}

export class Smoothing {
  readonly #cartridge: Cartridge;
  readonly #tape: Tape;
  readonly #strokes: readonly Stroke[];
  #real: readonly Moment[] | undefined;

  constructor(cartridge: Cartridge, tape: Tape) {
    this.#cartridge = cartridge;
    this.#tape = tape;
    this.#strokes = [...strokesOf(tape)];
  }

  /** The tape as `checked` will give it if nothing has to be put right, less its `sync` lines. */
  draft(slack: number): string {
    return this.#write(this.#strokes.map((stroke) => writeStroke(stroke, slack) + stroke.ending));
  }

  /** The smoothed tape, or the tape as it was if no smoothing was found that plays the same. */
  *checked(slack: number): Steps<string> {
    const strokes = this.#strokes;
    const slacks = strokes.map(() => slack);
    const motions = strokes.map((stroke) => writeStroke(stroke, slack));
    if (strokes.every(({ text }, at) => text === motions[at])) return this.#tape.text;
    this.#real ??= yield* this.#play(strokes.map(({ text }) => text));
    const real = this.#real;
    let settled: readonly Moment[] = [];
    for (let tries = 0; tries < MOST_TRIES && real.length === strokes.length; tries++) {
      const same = yield* this.#play(motions, real, settled);
      if (same.length === strokes.length) return this.#withSyncs(motions, same);
      // The likeliest cause is the last stroke before the difference that is not yet exact.
      const cause = motions.findLastIndex((motion, at) => at <= same.length && motion !== strokes[at]?.text);
      const stroke = strokes[cause];
      if (!stroke) break;
      const closer = (slacks[cause] ?? 0) / 4;
      slacks[cause] = closer;
      motions[cause] = writeStroke(stroke, closer < LEAST_SLACK ? 0 : closer);
      settled = same.slice(0, cause);
    }
    return this.#tape.text;
  }

  /**
   * Plays the tape with these motions, until it ends, fails, or differs from what is expected. `settled` are its first
   * moments, from an earlier try. They are not looked at again, since reading the screen costs far more than replaying.
   */
  *#play(motions: readonly string[], expected?: readonly Moment[], settled: readonly Moment[] = []): Steps<Moment[]> {
    const { file, header } = this.#tape;
    // A shot after a stroke stops the run there. The tape's own shots would be mistaken for those.
    const lines = this.#strokes.map(
      ({ ending }, at) => `${motions[at]}${ending.replace(/^shot\b.*/i, '')}${at < settled.length ? '' : 'shot s\n'}`,
    );
    const moments = [...settled];
    let [steps, differs] = [0, false];
    const shot = (): void => {
      const { kernel } = run;
      const game = digestOfText(JSON.stringify([kernel.game.state(), kernel.display.lines(), kernel.drive.writes]));
      differs ||= expected !== undefined && game !== expected[moments.length]?.game;
      if (!differs) moments.push({ game, seconds: run.frame / kernel.clock.rate, sync: kernel.syncHash() });
    };
    const tape = ownTape(this.#write(lines), file, header.rom);
    const run = new Transport(this.#cartridge, tape, { shot, chapter: () => {}, checkpoint: () => Infinity });
    try {
      while (!run.runTo(Infinity, () => ++steps % STEPS_AT_ONCE > 0) && !differs) yield;
    } catch (error) {
      if (!(error instanceof InkeyError)) throw error;
    }
    return moments;
  }

  #withSyncs(motions: readonly string[], moments: readonly Moment[]): string {
    let last = 0;
    const lines = moments.map(({ seconds, sync }, at) => {
      const isDue = seconds - last >= SECONDS_BETWEEN_SYNCS || at === moments.length - 1;
      if (isDue) last = seconds;
      return `${motions[at]}${this.#strokes[at]?.ending}${isDue ? writeLine({ type: 'sync', hash: sync }) : ''}`;
    });
    return this.#write(lines);
  }

  /** `wait 0` ends the header, whatever line comes next. */
  #write(lines: readonly string[]): string {
    return `${withNewestVersion(writeHeader(this.#tape.header))}wait 0\n${lines.join('')}`;
  }
}
