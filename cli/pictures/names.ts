// Which PNG belongs to which shot of which tape.

import { basename } from 'node:path';

/** `tests/first.tape` is `first`. */
export function tapeStem(tape: string): string {
  return basename(tape).replace(/\.tape$/i, '');
}

export function pictureName(tape: string, shot: string): string {
  return `${tapeStem(tape)}.${shot}.png`;
}
