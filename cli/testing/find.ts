// Finds the tapes to test, and the pictures that no tape takes any more.

import { readdirSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { InputError } from '../../emulator/host.ts';
import { attempt, statOf } from '../io/files.ts';
import { isEvidence } from '../pictures/compare.ts';
import { tapeStem } from '../pictures/names.ts';

const isTape = (name: string): boolean => /^[^.].*\.tape$/is.test(name);
const isShot = (name: string): boolean => /^[^.].*\..+\.png$/s.test(name) && !isEvidence(name);

function namesIn(folder: string): string[] {
  return attempt('read it', folder, () => readdirSync(folder)).sort();
}

/** The folder and all below it. Links to folders are not followed, so no loop of them can trap the search. */
function foldersUnder(folder: string): string[] {
  const inner = attempt('read it', folder, () => readdirSync(folder, { withFileTypes: true }))
    .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules' && !entry.name.startsWith('.'))
    .map(({ name }) => join(folder, name));
  return [folder, ...inner.sort().flatMap(foldersUnder)];
}

/** A shot's name has no dot in it, so `a.b.c.png` is the shot `c` of `a.b.tape`. */
const stemOfPicture = (name: string): string => name.replace(/\.[^.]+\.png$/, '');

export interface Found {
  readonly tapes: string[];
  /** Pictures among the tapes that are named after no tape at all. */
  readonly orphans: string[];
}

export function findTapes(paths: readonly string[]): Found {
  const tapes = new Set<string>();
  const orphans = new Set<string>();
  for (const path of paths.map((given) => normalize(given))) {
    const found = statOf(path);
    if (!found) throw new InputError('there is no such tape or folder', { file: path });
    if (!found.isDirectory()) tapes.add(path);
    for (const folder of found.isDirectory() ? foldersUnder(path) : []) {
      const names = namesIn(folder);
      const stems = new Set(names.filter(isTape).map(tapeStem));
      if (stems.size === 0) continue;
      for (const name of names) {
        if (isTape(name)) tapes.add(join(folder, name));
        else if (isShot(name) && !stems.has(stemOfPicture(name))) orphans.add(join(folder, name));
      }
    }
  }
  return { tapes: [...tapes], orphans: [...orphans] };
}

/** The pictures beside a tape that are named after it. */
export function picturesOf(tape: string): string[] {
  const own = namesIn(dirname(tape)).filter((name) => isShot(name) && stemOfPicture(name) === tapeStem(tape));
  return own.map((name) => join(dirname(tape), name));
}
