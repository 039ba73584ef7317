// Which PNG belongs to which shot of which tape.

import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** `tests/first.tape` is `first`. */
export function tapeStem(tape: string): string {
  return basename(tape).replace(/\.tape$/i, '');
}

export function pictureName(tape: string, shot: string): string {
  return `${tapeStem(tape)}.${shot}.png`;
}

/** macOS and Windows ignore the case of a name, and macOS may store an accent apart from its letter. */
export function folded(name: string): string {
  return name.normalize().toLowerCase();
}

/** A path as it is spelt on the disk, where macOS would find it. If nothing is there, the missing part is as given. */
export function spellingOnDisk(path: string): string {
  if (existsSync(path) || dirname(path) === path) return path;
  const [folder, name] = [spellingOnDisk(dirname(path)), basename(path)];
  const names = existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder).sort() : [];
  const found = names.includes(name) ? name : names.find((other) => folded(other) === folded(name));
  return join(folder, found ?? name);
}
