// A game being played in the terminal. It passes input to the session, and keeps the save and any recording up to date.

import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Deck, freeName, messageOf, pasting, type Session, StrayPresses } from '../../emulator/host.ts';
import type { TerminalEvent } from './input.ts';
import type { Activity } from './real-time.ts';
import type { TerminalScreen } from './screen.ts';
import { TapeFile } from './tape-file.ts';
import { TapQueue } from './taps.ts';

const SAVE_SECONDS = 2;
const NOTICE_SECONDS = 8;

export function freePath(path: string): string {
  return join(
    dirname(path),
    freeName(basename(path), (name) => existsSync(join(dirname(path), name))),
  );
}

export class TerminalGame implements Activity {
  readonly #session: Session;
  readonly #notices: string[];
  readonly #warning: () => string | undefined;
  readonly #taps = new TapQueue();
  #strays: StrayPresses | undefined;
  #recording: TapeFile | undefined;
  #notice = { index: 0, frames: 0 };
  #caption = 'Ctrl+C quits.';
  #unsavedFrames = 0;

  /** The session adds its messages to `notices`, and the caption shows each in turn. A `warning` shows while it lasts. */
  constructor(session: Session, notices: string[], warning: () => string | undefined) {
    this.#warning = warning;
    this.#session = session;
    this.#notices = notices;
  }

  /** Where the tape is being written, if anywhere. */
  get recordingPath(): string | undefined {
    return this.#recording?.path;
  }

  record(path: string): void {
    this.#recording = new TapeFile(path, this.deck());
  }

  deck(): Deck {
    return this.#session.deck;
  }

  /** Replaces the usual caption, from now on. */
  say(caption: string): void {
    this.#caption = caption;
  }

  caption(): string {
    return this.#notices[this.#notice.index] ?? this.#warning() ?? this.#caption;
  }

  input(event: TerminalEvent, screen: TerminalScreen): void {
    if (!screen.fits) return;
    // A BASIC program that is running looks at what is held, and would fall behind a stream of repeated taps.
    const wantsHolds = this.deck().runsProgram && this.deck().isTimed;
    if (event.type === 'key') this.#taps[wantsHolds ? 'hold' : 'tap'](event.key);
    else if (event.type === 'paste') {
      const { edges, notice } = pasting(this.deck(), event.text);
      for (const edge of edges) this.#taps.add(edge);
      if (notice) this.#notices.push(notice);
    } else {
      const point = screen.pointAt(event.column, event.row);
      if (point) this.#taps.add({ type: 'move', ...point });
      if (event.edge) this.#taps.add(event.edge);
    }
  }

  async advance(frames: number): Promise<boolean> {
    for (let frame = 0; frame < frames; frame++) this.#runFrame();
    const { frameRate } = this.deck();
    if (this.#notice.index < this.#notices.length) this.#notice.frames += frames;
    if (this.#notice.frames > NOTICE_SECONDS * frameRate) this.#notice = { index: this.#notice.index + 1, frames: 0 };
    this.#unsavedFrames += frames;
    if (this.#unsavedFrames > SAVE_SECONDS * frameRate) {
      this.#unsavedFrames = 0;
      await this.#session.persist();
      this.#refreshRecording();
    }
    return true;
  }

  /** Plays the keys that are still waiting, so that what was typed just before quitting is saved. */
  finishTyping(): void {
    while (!this.#taps.isEmpty) this.#runFrame();
  }

  async save(): Promise<void> {
    await this.#session.persist();
    this.#recording?.write();
  }

  #runFrame(): void {
    const deck = this.deck();
    if (this.#strays?.deck !== deck) this.#strays = new StrayPresses(deck);
    // A terminal's game always runs at its own speed, so its frames serve as the clock.
    const time = (deck.frame * 1000) / deck.frameRate;
    this.#strays.look(time);
    for (const edge of this.#taps.nextFrame()) if (this.#strays.admits(edge, time)) this.#session.send(edge);
    this.#session.advance(1);
  }

  #refreshRecording(): void {
    if (!this.#recording) return;
    const { path, deck, isBehind } = this.#recording;
    try {
      if (isBehind || deck !== this.deck()) this.#recording.write();
      if (deck === this.deck()) return;
      this.record(freePath(path));
      this.#notices.push(`A new tape has started, so the recording goes on in ${this.recordingPath}.`);
    } catch (error) {
      if (!this.#notices.includes(messageOf(error))) this.#notices.push(messageOf(error));
    }
  }
}
