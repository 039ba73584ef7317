// Takes over the terminal, and gives it back as it was: on exit, on a signal, on Ctrl+Z and after a crash.

import { writeSync } from 'node:fs';
import { constants } from 'node:os';
import { InputError } from '../../emulator/host.ts';
import { holdLog, releaseLog } from '../io/log.ts';
import { InputDecoder, type TerminalEvent } from './input.ts';

export interface TerminalListener {
  input(event: TerminalEvent): void;
  /** The window has a new size, or has come back from Ctrl+Z: nothing on it can be trusted. */
  redraw(): void;
  quit(): void;
}

/** The alternate screen, no cursor, no wrapping, and marks around pasted text. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
/** Reports of buttons, drags and movement, in the SGR form. A terminal takes the last that it knows. */
const MOUSE_ON = '\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1006h';
const LEAVE = `${MOUSE_ON.replaceAll('h', 'l')}\x1b[?2004l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l`;
/** How long a lone ESC waits to turn out to be the start of a sequence. */
const ESCAPE_MS = 50;
/** How long a paste may stall before it is taken to be over, so that Ctrl+C works again. */
const PASTE_MS = 2000;
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** `instead` says what to do without one. */
export function needTerminal(streams: readonly ('stdin' | 'stdout')[], what: string, instead: string): void {
  if (streams.every((stream) => process[stream].isTTY) && process.env.TERM !== 'dumb') return;
  throw new InputError(`${what} needs a terminal; ${instead}`);
}

export class Terminal {
  readonly trueColour = /^(truecolor|24bit)$/.test(process.env.COLORTERM ?? '');
  readonly #listener: TerminalListener;
  readonly #modes: string;
  readonly #decoder = new InputDecoder();
  readonly #unlisten: (() => void)[] = [];
  #escapeTimer: NodeJS.Timeout | undefined;
  #isTaken = false;

  constructor(listener: TerminalListener, { mouse }: { mouse: boolean }) {
    this.#listener = listener;
    this.#modes = ENTER + (mouse ? MOUSE_ON : '');
    const { stdin, stdout } = process;
    for (const signal of ENDING_SIGNALS) {
      this.#on(process, signal, () => {
        if (signal !== 'SIGINT') process.exitCode = 128 + constants.signals[signal];
        listener.quit();
      });
    }
    this.#on(process, 'exit', () => this.#giveBack());
    this.#on(process, 'uncaughtExceptionMonitor', () => this.#giveBack());
    this.#on(process, 'SIGTSTP', () => this.#suspend());
    this.#on(stdout, 'resize', () => listener.redraw());
    // These stay after `close`: a window that has gone fails whatever is still on its way there.
    for (const stream of [stdin, stdout]) stream.on('error', () => listener.quit());
    if (stdin.isTTY) {
      // A question that was asked before play leaves the stream paused.
      this.#on(stdin.setEncoding('utf8').resume(), 'data', (text) => this.#read(text));
      this.#on(stdin, 'end', () => listener.quit());
    }
    this.#take();
  }

  get columns(): number {
    return process.stdout.columns || 80;
  }

  get rows(): number {
    return process.stdout.rows || 24;
  }

  write(text: string): void {
    if (text !== '' && this.#isTaken) process.stdout.write(text);
  }

  close(): void {
    clearTimeout(this.#escapeTimer);
    this.#giveBack();
    for (const unlisten of this.#unlisten.splice(0)) unlisten();
    process.stdin.pause();
  }

  #on(emitter: NodeJS.EventEmitter, event: string, handler: (text: string) => void): void {
    emitter.on(event, handler);
    this.#unlisten.push(() => emitter.off(event, handler));
  }

  #take(): void {
    this.#isTaken = true;
    holdLog();
    if (process.stdin.isTTY) process.stdin.setRawMode(true);
    this.write(this.#modes);
  }

  #giveBack(): void {
    if (!this.#isTaken) return;
    this.#isTaken = false;
    try {
      writeSync(process.stdout.fd, LEAVE);
      if (process.stdin.isTTY) process.stdin.setRawMode(false);
      releaseLog();
    } catch {
      // The window has been closed, so there is nothing to restore.
    }
  }

  /** Stops the whole job, npm included, as Ctrl+Z does outside raw mode. It returns when the shell resumes it. */
  #suspend(): void {
    if (process.platform === 'win32') return;
    const handlers = process.listeners('SIGTSTP');
    this.#giveBack();
    process.removeAllListeners('SIGTSTP').kill(0, 'SIGTSTP');
    for (const handler of handlers) process.on('SIGTSTP', handler);
    this.#take();
    this.#listener.redraw();
  }

  #read(text: string): void {
    clearTimeout(this.#escapeTimer);
    this.#deliver(this.#decoder.read(text));
    const { isHolding, isPasting } = this.#decoder;
    const giveUp = (): void => this.#deliver(this.#decoder.flush());
    if (isHolding || isPasting) this.#escapeTimer = setTimeout(giveUp, isPasting ? PASTE_MS : ESCAPE_MS);
  }

  #deliver(events: readonly TerminalEvent[]): void {
    for (const event of events) {
      const key = event.type === 'key' && event.key;
      if (key === 'Ctrl+C') this.#listener.quit();
      else if (key === 'Ctrl+Z') this.#suspend();
      else if (key === 'Ctrl+L') this.#listener.redraw();
      else this.#listener.input(event);
    }
  }
}
