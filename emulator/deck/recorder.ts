// Writes live play down as a tape.

import { LIMITS } from '../core/limits.ts';
import { longestRun } from '../tape/bounds.ts';
import type { Header } from '../tape/header.ts';
import { cutIntoPieces, PIECE_LENGTH } from '../tape/pieces.ts';
import { type Mark, type Recordable, withNewestVersion, writeHeader, writeLine } from '../tape/write.ts';
import { utf8Length } from '../text/encoding.ts';
import { linesIn } from '../text/lines.ts';
import type { Cue } from './playhead.ts';

const SECONDS_BETWEEN_SYNCS = 5;
/** Kept free for the closing lines, and for the input of a frame or two. */
const SPARE_BYTES = 64 * 1024;

const PLAY: readonly Recordable['type'][] = ['key-down', 'button-down', 'paste', 'shot'];

export class Recorder {
  /** Whether any line that was added is one that a player might want to see again. */
  hasPlay = false;
  readonly #frameRate: number;
  /** The tape so far, header and all, is these pieces and then the rest. */
  readonly #pieces: string[] = [];
  #rest = '';
  #bytes = 0;
  /** The frame that the `wait` lines so far add up to. */
  #frame: number;
  #lastSync: number;
  /** The characters and the lines of the body so far. */
  #length: number;
  #lines: number;

  constructor(header: Header, body: string, frame: number, frameRate: number) {
    this.#frameRate = frameRate;
    this.#append(`${writeHeader(header)}\n${body}`);
    this.#frame = frame;
    this.#lastSync = frame;
    this.#length = body.length;
    this.#lines = linesIn(body);
  }

  /** Where the next line will go, counting from the start of the body. */
  get cue(): Cue {
    return { offset: this.#length, line: this.#lines, frame: this.#frame };
  }

  /** Grows with every line. */
  get bytes(): number {
    return this.#bytes;
  }

  add(frame: number, line: Recordable): void {
    if (line.type === 'disk' || line.type === 'paste' || line.type === 'scroll') this.#useNewestVersion();
    // At the very start these two would be read as header lines, so `wait 0` goes before them.
    const mustLeaveHeader = (line.type === 'file' || line.type === 'clock') && frame === 0;
    const hasWait = frame > this.#frame || mustLeaveHeader;
    const text = (hasWait ? `wait ${frame - this.#frame}\n` : '') + writeLine(line);
    this.#append(text);
    this.hasPlay ||= PLAY.includes(line.type);
    this.#length += text.length;
    this.#lines += linesIn(text);
    this.#frame = frame;
    if (line.type === 'sync') this.#lastSync = frame;
  }

  isSyncDue(frame: number): boolean {
    return frame - this.#lastSync >= SECONDS_BETWEEN_SYNCS * this.#frameRate;
  }

  /** How full the tape would be with `extra` more bytes, by size or by time, whichever is more. 1 is full. */
  fullness(frame: number, extra = 0): number {
    return Math.max((this.#bytes + extra) / (LIMITS.tapeBytes - SPARE_BYTES), frame / longestRun(this.#frameRate));
  }

  /** The whole tape as it would be if it ended now. The pieces will stay as they are, and the rest will grow. */
  text(frame: number, mark?: Mark): { pieces: readonly string[]; rest: string } {
    const wait = frame > this.#frame ? `wait ${frame - this.#frame}\n` : '';
    const closing = mark ? writeLine(mark) : '';
    return { pieces: [...this.#pieces], rest: this.#rest + wait + closing };
  }

  #append(text: string): void {
    this.#bytes += utf8Length(text);
    this.#rest += text;
    if (this.#rest.length < PIECE_LENGTH) return;
    const { pieces, rest } = cutIntoPieces(this.#rest);
    this.#pieces.push(...pieces);
    this.#rest = rest;
  }

  #useNewestVersion(): void {
    const [first] = this.#pieces;
    if (first === undefined) this.#rest = withNewestVersion(this.#rest);
    else this.#pieces[0] = withNewestVersion(first);
  }
}
