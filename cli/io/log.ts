// Where a game's `console.log` goes: to stderr, so that it cannot spoil a result on stdout.

import { Console } from 'node:console';
import { Writable } from 'node:stream';
import { plural } from '../../emulator/host.ts';
import { tell } from './output.ts';

/** A game may log on every frame for hours. */
const MOST_HELD = 1000;

let held: { readonly messages: string[]; dropped: number } | undefined;

function log(message: string): void {
  if (!held) tell(message);
  else if (held.messages.push(message) > MOST_HELD) {
    held.messages.shift();
    held.dropped++;
  }
}

export function redirectConsole(): void {
  const write = (text: Buffer, _encoding: string, done: () => void): void => {
    log(String(text).replace(/\n$/, ''));
    done();
  };
  globalThis.console = new Console(new Writable({ write }));
}

/** While a game fills the terminal, its log would be written over its screen. A log that goes to a file need not wait. */
export function holdLog(): void {
  if (process.stderr.isTTY) held = { messages: [], dropped: 0 };
}

export function releaseLog(): void {
  const { messages = [], dropped = 0 } = held ?? {};
  held = undefined;
  if (dropped > 0) tell(`The game logged ${plural(dropped, 'message')} before these. Add 2>game.log to keep them all.`);
  for (const message of messages) tell(message);
}
