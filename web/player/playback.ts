// Time and input for one session: running, paused, stepping, winding, and changing from one tape to another.
// A session holds no signals, so everything that changes one goes through here, and the getters can be followed.

import { batch, computed, signal } from '@preact/signals-core';
import { type ClipboardCall, type Deck, type Edge, InkeyError, type Session } from '../../emulator/host.ts';
import { openDialogs, tabHidden } from '../page/browser.ts';
import { runFrames } from '../page/frames.ts';
import { Cancelled, waitFor } from '../page/long-waits.ts';
import { Changes, watch } from '../page/parts.ts';
import { workQueue } from '../page/queue.ts';
import { now } from '../page/time.ts';
import type { Speaker } from './speaker.ts';

/** Any faster and sounds would only pile on one another. */
const FASTEST_HEARD = 2;
/** How often a running tape's position is reported. Each report restyles the cassette and the timeline. */
const POSITIONS_A_SECOND = 8;
/** The longest that a seek goes on once another is wanted, and that a replay holds the page for one tick. */
const PATIENCE_MS = 100;

export class Playback {
  /** Hears the machine's Copy and Paste commands, in live play only. */
  onClipboardCall: ((call: ClipboardCall) => unknown) | undefined;
  readonly #session: Session;
  readonly #speaker: Speaker;
  readonly #enqueue = workQueue();
  readonly #paused = signal(false);
  readonly #speed = signal(1);
  readonly #jobs = signal(0);
  readonly #busy = computed(() => this.#jobs.value > 0);
  readonly #running = computed(() => !(this.paused || this.busy || tabHidden.value || openDialogs.value > 0));
  /** The frame that the visitor last asked for, until the deck stands there. */
  readonly #wanted = signal<number>();
  readonly #changes = { tape: new Changes(), position: new Changes(), screen: new Changes() };
  /** The deck that was last reported, and how many there have been. Undefined until `start`. */
  #reported: { readonly deck: Deck; readonly count: number } | undefined;
  #reportIsDue = false;
  /** Brings a game that is asleep on a still screen up to the present frame. */
  #wake = (): void => {};
  /** The deck is somewhere on its way to a frame, and not worth showing. */
  #midSeek = false;

  constructor(session: Session, speaker: Speaker) {
    this.#session = session;
    this.#speaker = speaker;
  }

  /** For reading. A reader runs again when the tape grows, fails or is replaced, but not as time passes. */
  get session(): Session {
    this.#changes.tape.track();
    return this.#session;
  }

  get deck(): Deck {
    return this.session.deck;
  }

  /** The frame where the timeline's handle belongs. */
  get position(): number {
    this.#changes.position.track();
    return this.#wanted.value ?? this.deck.frame;
  }

  get paused(): boolean {
    return this.#paused.value;
  }

  set paused(paused: boolean) {
    this.#paused.value = paused;
  }

  /** Whether a recording is being watched, as opposed to a game being played or wound back. */
  get isReplay(): boolean {
    return this.session.mode === 'watching' && !this.session.rewound;
  }

  /** Whether the deck is winding, or changing tapes. */
  get busy(): boolean {
    return this.#busy.value;
  }

  get speed(): number {
    return this.#speed.value;
  }

  set speed(speed: number) {
    this.#wake();
    this.#speed.value = speed;
  }

  /** Asks the game something, and again whenever its screen may have changed. Undefined if the game throws. */
  ask<Answer>(question: (deck: Deck) => Answer): Answer | undefined {
    this.#changes.screen.track();
    return this.#guard(() => question(this.#session.deck));
  }

  /** Sets time going, once the session has a tape. */
  start(): void {
    this.#reported = { deck: this.deck, count: 0 };
    this.#report();
    watch(() => {
      if (!this.#running.value) return this.#reportSoon();
      this.#wake = runFrames({
        framesPerSecond: () => this.deck.frameRate * this.speed,
        advance: (frames) => this.#advance(frames),
        // A replay cannot say when its tape will next do something, nor a screen that is yet to be drawn when it will move.
        stillFrames: () => (this.deck.live && !this.#reportIsDue ? this.deck.stillFrames : 0),
      });
    });
  }

  /** Does something to the tape in the deck, such as adding a mark or a file. */
  edit<Result>(work: (session: Session) => Result): Result {
    this.#wake();
    this.#reportSoon();
    return work(this.#session);
  }

  /** Saving may also replace a tape that is nearly full. */
  save(): Promise<void> {
    const { deck } = this.#session;
    return this.#session.persist().finally(() => (deck.failure || deck !== this.#session.deck) && this.#reportSoon());
  }

  send(edge: Edge): void {
    if (!this.deck.live) return;
    if (edge.type === 'key-down' || edge.type === 'button-down') this.#paused.value = false;
    this.#guard(() => this.edit((session) => session.send(edge)));
    this.#takeOutput();
  }

  releaseAll(): void {
    this.#guard(() => this.edit(({ deck }) => deck.releaseAll()));
  }

  /** The tab is hidden, or is closing. */
  leave(): void {
    this.send({ type: 'suspend' });
    this.#speaker.hush();
  }

  /** The tab is on show again. The machine's calendar stood still meanwhile, so it is set right. */
  comeBack(): void {
    this.#guard(() => this.edit(({ deck }) => deck.setClock(now())));
  }

  togglePause(): void {
    const again = this.paused && !this.deck.live && this.deck.frame >= this.deck.length;
    if (again) void this.seek(0);
    this.#paused.value = !again && !this.paused;
    if (this.paused) this.#speaker.hush();
  }

  step(): void {
    this.#paused.value = true;
    if (!this.busy) this.#advance(1);
  }

  /** Rewinds first if the deck is live. A later call takes over from an earlier one. */
  async seek(frame: number): Promise<void> {
    const underWay = this.#wanted.value !== undefined;
    this.#wanted.value = Math.max(0, Math.min(frame, this.deck.length));
    this.#paused.value = true;
    if (underWay) return;
    await this.#whileBusy(async () => {
      try {
        await this.#session.rewind();
        await this.#wind();
      } catch (error) {
        // The deck stays where it had got to.
        if (!(error instanceof Cancelled)) throw error;
      } finally {
        this.#midSeek = false;
        this.#wanted.value = undefined;
      }
    });
  }

  /** Puts another tape in the deck, and runs it at its own speed. */
  change(work: (session: Session) => unknown): Promise<void> {
    return this.#whileBusy(async () => {
      await work(this.#session);
      this.#paused.value = false;
      this.speed = 1;
    });
  }

  /** Gives up a save to another tab. False if it is the game in the deck. */
  letGo(key: string): Promise<boolean> {
    return this.#enqueue(() => this.#session.letGo(key));
  }

  playFromHere(): Promise<void> {
    // At the very end of a rewind nothing has been undone, so there is nothing to branch from.
    const atEnd = (): boolean => this.session.rewound && this.deck.frame >= this.deck.length;
    return this.change((session) => (atEnd() ? session.endRewind() : session.playFromHere()));
  }

  /** A short seek is finished and shown before the next, so that a long drag still shows where it is. */
  async #wind(): Promise<void> {
    for (let goal: number | undefined; goal !== this.#wanted.value; ) {
      const [to = 0, start] = [this.#wanted.value, performance.now()];
      this.#midSeek = true;
      this.#reportSoon();
      const isOvertaken = (): boolean => to !== this.#wanted.value && performance.now() - start > PATIENCE_MS;
      const seek = (hasTime: () => boolean): boolean =>
        isOvertaken() || (this.#guard(() => this.deck.seek(to, hasTime)) ?? true);
      await waitFor(seek, () => this.deck.frame / (to || 1), 'Winding…');
      goal = isOvertaken() ? undefined : to;
      this.#midSeek = false;
      this.#report();
      if (goal !== this.#wanted.value && !document.hidden) await new Promise(requestAnimationFrame);
    }
  }

  async #whileBusy(work: () => Promise<void>): Promise<void> {
    this.#jobs.value++;
    this.#speaker.hush();
    try {
      await this.#enqueue(work);
    } finally {
      this.#report();
      this.#jobs.value--;
    }
  }

  #advance(frames: number): void {
    const end = performance.now() + PATIENCE_MS;
    this.#guard(() => this.#session.advance(frames, () => performance.now() < end));
    this.#takeOutput();
    if (this.deck.ended && !this.deck.live) this.#paused.value = true;
    this.#report();
  }

  #takeOutput(): void {
    const call = this.deck.takeClipboardCall();
    if (call) this.onClipboardCall?.(call);
    for (const sound of this.deck.takeSounds()) if (this.speed <= FASTEST_HEARD) this.#speaker.play(sound);
  }

  /** Runs code that reaches the game. If the game throws, `deck.failure` says why. */
  #guard<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InkeyError && this.#session.deck.failure)) throw error;
      this.#reportSoon();
      return undefined;
    }
  }

  /** Many inputs may arrive before the browser next draws, and the screen is painted once for them all. */
  #reportSoon(): void {
    if (this.#reportIsDue) return;
    this.#reportIsDue = true;
    requestAnimationFrame(() => {
      this.#reportIsDue = false;
      this.#report();
    });
  }

  /** Tells the parts of the page what has changed in the session. */
  #report(): void {
    if (!this.#reported) return;
    const { deck, mode, key } = this.#session;
    if (deck !== this.#reported.deck) this.#reported = { deck, count: this.#reported.count + 1 };
    const { count } = this.#reported;
    const stride = this.#running.value ? Math.ceil((deck.frameRate * this.speed) / POSITIONS_A_SECOND) : 1;
    batch(() => {
      this.#changes.tape.report(`${count} ${mode} ${key} ${deck.edits} ${!deck.failure}`);
      this.#changes.position.report(`${stride} ${Math.floor(deck.frame / stride)}`);
      if (!this.#midSeek) this.#changes.screen.report(`${count} ${deck.changes()}`);
    });
  }
}
