// Time and input for one session: running, paused, stepping, winding, and changing from one tape to another.

import { type Deck, type Edge, InkeyError, type Session } from '../../emulator/host.ts';
import { FrameClock } from '../page/frames.ts';
import { inTurn } from '../page/in-turn.ts';
import { inSlices, now } from '../page/time.ts';
import type { Speaker } from './speaker.ts';

/** Any faster and sounds would only pile on one another. */
const FASTEST_HEARD = 2;

export class Playback {
  readonly session: Session;
  paused = false;
  speed = 1;
  readonly #speaker: Speaker;
  readonly #clock = new FrameClock();
  readonly #inTurn = inTurn();
  #changes = 0;
  /** The frame that the visitor last asked for, until the deck stands there. */
  #wanted: number | undefined;
  #midSeek = false;

  constructor(session: Session, speaker: Speaker) {
    this.session = session;
    this.#speaker = speaker;
  }

  get deck(): Deck {
    return this.session.deck;
  }

  get busy(): boolean {
    return this.#changes > 0;
  }

  /** The deck is somewhere on its way to a frame, and not worth showing. */
  get midSeek(): boolean {
    return this.#midSeek;
  }

  /** Where the timeline's handle belongs. */
  get position(): number {
    return this.#wanted ?? this.deck.frame;
  }

  /** Runs code that reaches the game. If the game throws, `deck.failure` says why. */
  guard<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof InkeyError && this.deck.failure) return undefined;
      throw error;
    }
  }

  /** `held` is true while something else has the visitor's attention. */
  tick(time: number, held: boolean): void {
    if (held || this.paused || this.busy) this.#clock.stop();
    else this.#advance(this.#clock.due(time, this.deck.frameRate * this.speed));
  }

  send(edge: Edge): void {
    if (!this.deck.live) return;
    if (edge.type === 'key-down' || edge.type === 'button-down') this.paused = false;
    this.guard(() => this.session.send(edge));
    this.#sound();
  }

  /** The tab is hidden, or is closing. */
  leave(): void {
    this.send({ type: 'suspend' });
    this.#clock.stop();
    this.#speaker.hush();
  }

  /** The machine's calendar has stood still meanwhile. */
  comeBack(): void {
    this.guard(() => this.deck.setClock(now()));
  }

  togglePause(): void {
    const again = this.paused && !this.deck.live && this.deck.frame >= this.deck.length;
    if (again) void this.seek(0);
    this.paused = !again && !this.paused;
    if (this.paused) this.#speaker.hush();
  }

  step(): void {
    this.paused = true;
    if (!this.busy) this.#advance(1);
  }

  /** Rewinds first if the deck is live. A later call takes over from an earlier one. */
  async seek(frame: number): Promise<void> {
    const underWay = this.#wanted !== undefined;
    this.#wanted = Math.max(0, Math.min(frame, this.deck.length));
    this.paused = true;
    if (underWay) return;
    await this.#occupy(async () => {
      try {
        await this.session.rewind();
        await this.#wind();
      } finally {
        this.#wanted = undefined;
        this.#midSeek = false;
      }
    });
  }

  /** Puts another tape in the deck, and runs it at its own speed. */
  change(work: (session: Session) => unknown): Promise<void> {
    return this.#occupy(async () => {
      await work(this.session);
      this.paused = false;
      this.speed = 1;
    });
  }

  playFromHere(): Promise<void> {
    // At the very end of a rewind nothing has been undone, so there is nothing to branch from.
    const atEnd = (): boolean => this.session.rewound && this.deck.frame >= this.deck.length;
    return this.change((session) => (atEnd() ? session.endRewind() : session.playFromHere()));
  }

  /** Each seek is finished and shown before the next, so that a long drag still shows where it is. */
  async #wind(): Promise<void> {
    for (let goal: number | undefined; goal !== this.#wanted; ) {
      goal = this.#wanted;
      this.#midSeek = true;
      await inSlices((hasTime) => this.guard(() => this.deck.seek(goal, hasTime)) ?? true);
      this.#midSeek = false;
      if (goal !== this.#wanted && !document.hidden) await new Promise(requestAnimationFrame);
    }
  }

  async #occupy(work: () => Promise<void>): Promise<void> {
    this.#changes++;
    this.#speaker.hush();
    try {
      await this.#inTurn(work);
    } finally {
      this.#changes--;
    }
  }

  #advance(frames: number): void {
    if (frames === 0) return;
    this.guard(() => this.session.advance(frames));
    this.#sound();
    if (this.deck.ended && !this.deck.live) this.paused = true;
  }

  #sound(): void {
    for (const sound of this.deck.takeSounds()) if (this.speed <= FASTEST_HEARD) this.#speaker.play(sound);
  }
}
