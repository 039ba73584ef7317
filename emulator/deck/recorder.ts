// Writes live play down as a tape.

import { LIMITS } from '../core/limits.ts';
import { TAPE_VERSION } from '../tape/commands.ts';
import type { Header } from '../tape/header.ts';
import { longestRun } from '../tape/tape.ts';
import { type Recordable, writeHeader, writeLine } from '../tape/write.ts';
import { utf8Length } from '../text/encoding.ts';

const SECONDS_BETWEEN_SYNCS = 5;
/** Kept free for the closing lines, and for the input of a frame or two. */
const SPARE_BYTES = 64 * 1024;

export class Recorder {
  #header: Header;
  #headerText: string;
  readonly #frameRate: number;
  #body: string;
  #bytes: number;
  /** The frame that the `wait` lines so far add up to. */
  #frame: number;
  #lastSync: number;

  constructor(header: Header, body: string, frame: number, frameRate: number) {
    this.#header = header;
    this.#headerText = `${writeHeader(header)}\n`;
    this.#frameRate = frameRate;
    this.#body = body;
    this.#bytes = utf8Length(this.#headerText) + utf8Length(body);
    this.#frame = frame;
    this.#lastSync = frame;
  }

  /** Grows with every line. */
  get bytes(): number {
    return this.#bytes;
  }

  add(frame: number, line: Recordable): void {
    if (line.type === 'disk' || line.type === 'paste') this.#useNewestVersion();
    // At the very start these two would be read as header lines, so `wait 0` goes before them.
    const mustLeaveHeader = (line.type === 'file' || line.type === 'clock') && frame === 0;
    const text = (frame > this.#frame || mustLeaveHeader ? `wait ${frame - this.#frame}\n` : '') + writeLine(line);
    this.#body += text;
    this.#bytes += utf8Length(text);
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

  /** The whole tape as it would be if it ended now. */
  text(frame: number, closingHash?: string): string {
    const wait = frame > this.#frame ? `wait ${frame - this.#frame}\n` : '';
    return this.#headerText + this.#body + wait + (closingHash ? writeLine({ type: 'sync', hash: closingHash }) : '');
  }

  #useNewestVersion(): void {
    if (this.#header.version === TAPE_VERSION) return;
    this.#header = { ...this.#header, version: TAPE_VERSION };
    this.#headerText = `${writeHeader(this.#header)}\n`;
  }
}
