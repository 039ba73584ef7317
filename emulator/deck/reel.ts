// A deck may hold a recording of several tapes, one for each visit, and plays them one after another. A reel is one
// of those tapes in its place in the deck, with what is known of its length and its chapters, and the stops along it.

import type { Rom } from '../rom.ts';
import type { Tape } from '../tape/tape.ts';
import { writeHeader } from '../tape/write.ts';
import { type Chapter, Chapters } from './chapters.ts';
import { REPLAYING } from './loading.ts';
import { Stops } from './stops.ts';

/** A tape that has ended, with enough about it to draw the timeline without playing it. */
export interface PastTape {
  readonly text: string;
  readonly frames: number;
  /** Their frames count from the start of this tape. */
  readonly chapters: readonly Chapter[];
}

export class Reel {
  readonly chapters = new Chapters();
  readonly stops: Stops;
  /** Its length, once that is known. */
  frames: number | undefined;
  readonly #read: () => Tape;
  #tape: Tape | undefined;
  #text: string | undefined;

  private constructor(read: () => Tape, chapters: readonly Chapter[], stops = new Stops()) {
    this.#read = read;
    this.stops = stops;
    for (const chapter of chapters) this.chapters.add(chapter);
  }

  static of(tape: Tape, chapters: readonly Chapter[] = [], stops = new Stops(tape.leastFrames)): Reel {
    return new Reel(() => tape, chapters, stops);
  }

  /** A live reel as far as it has been recorded, with the same stops. Its text is written only if it is needed. */
  soFar(frames: number, text: () => string): Reel {
    const { file, header } = this.tape;
    const reel = new Reel(() => REPLAYING.loaded.ownTape(text(), file, header.rom), this.chapters.list(), this.stops);
    reel.frames = frames;
    return reel;
  }

  /** Its text is read only if someone winds back that far. */
  static past({ text, frames, chapters }: PastTape, rom: Rom): Reel {
    const reel = new Reel(() => REPLAYING.loaded.readTape(text, 'recording', [rom]), chapters);
    reel.frames = frames;
    reel.#text = text;
    return reel;
  }

  get tape(): Tape {
    this.#tape ??= this.#read();
    return this.#tape;
  }

  get text(): string {
    this.#text ??= writeHeader(this.tape.header) + this.tape.text.slice(this.tape.body.offset);
    return this.#text;
  }
}

/** The frame of the recording on which a reel starts. Each starts one frame after the end of the one before. */
export function startOf(reels: readonly Reel[], index: number): number {
  return reels.slice(0, index).reduce((start, { frames = 0 }) => start + frames + 1, 0);
}

/** The reel that has a frame of the recording, as far as the lengths are known. */
export function reelAt(reels: readonly Reel[], frame: number): number {
  let next = 0;
  const index = reels.findIndex(({ frames = Number.POSITIVE_INFINITY }) => {
    next += frames + 1;
    return frame < next || next === Number.POSITIVE_INFINITY;
  });
  return index < 0 ? reels.length - 1 : index;
}
