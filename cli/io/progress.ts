// One line on a terminal that shows how far long work has got. Quick work, and a pipe, see nothing.

import { printable } from '../../emulator/host.ts';

const QUIET_MS = 500;
const REDRAW_MS = 100;
const ERASE_LINE = '\r\x1b[K';

let showing = false;

export function clearProgress(): void {
  if (showing) process.stderr.write(ERASE_LINE);
  showing = false;
}

/** Gives a function to call as often as is convenient, with the fraction done. */
export function progress(label: string): (done: number) => void {
  let due = Date.now() + QUIET_MS;
  return (done) => {
    if (Date.now() < due) return;
    due = Date.now() + REDRAW_MS;
    if (!process.stderr.isTTY) return;
    const line = `${Math.floor(done * 100)}% ${printable(label).replaceAll('\n', ' ')}`;
    process.stderr.write(ERASE_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    showing = true;
  };
}
