// Finds the tapes to test, and the pictures that no tape takes any more.

import { readdirSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { InputError } from '../../emulator/host.ts';
import { attempt, statOf } from '../io/files.ts';
import { isLinkArgument } from '../load-tape.ts';
import { isEvidence } from '../pictures/compare.ts';
import { folded, pictureName, tapeStem } from '../pictures/names.ts';

const isTape = (name: string): boolean => /^[^.].*\.tape$/is.test(name);
const isShot = (name: string): boolean => /^[^.].*\..+\.png$/is.test(name) && !isEvidence(name);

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
const stemOfPicture = (name: string): string => name.replace(/\.[^.]+\.png$/i, '');

export interface Found {
  readonly tapes: string[];
  /** Pictures among the tapes that are named after no tape at all. */
  readonly orphans: string[];
}

export function findTapes(paths: readonly string[]): Found {
  const tapes = new Set<string>();
  const orphans = new Set<string>();
  for (const given of paths) {
    if (isLinkArgument(given)) {
      tapes.add(given);
      continue;
    }
    const path = normalize(given);
    const found = statOf(path);
    if (!found) throw new InputError('there is no such tape or folder', { file: path });
    if (!found.isDirectory()) tapes.add(path);
    for (const folder of found.isDirectory() ? foldersUnder(path) : []) {
      const names = namesIn(folder);
      const stems = new Set(names.filter(isTape).map(tapeStem).map(folded));
      if (stems.size === 0) continue;
      for (const name of names) {
        if (isTape(name)) tapes.add(join(folder, name));
        else if (isShot(name) && !stems.has(folded(stemOfPicture(name)))) orphans.add(join(folder, name));
      }
    }
  }
  return { tapes: [...tapes], orphans: [...orphans] };
}

/**
 * The pictures beside a tape that are named after it, and the one for each shot. A name may differ in case or in how
 * its accents are stored, unless it is spelt exactly for another tape.
 */
export function picturesOf(tape: string): { all: string[]; pathOf: (shot: string) => string } {
  const [folder, stem] = [dirname(tape), tapeStem(tape)];
  const names = namesIn(folder);
  const stems = names.filter(isTape).map(tapeStem);
  const others = stems.includes(stem) ? stems.filter((other) => other !== stem) : [];
  const start = folded(stem);
  const isOwn = (named: string): boolean => folded(named) === start && !others.includes(named);
  const own = names.filter((name) => isOwn(stemOfPicture(name)) && isShot(name));
  const pathOf = (shot: string): string => {
    const exact = pictureName(tape, shot);
    return join(folder, own.includes(exact) ? exact : (own.find((name) => folded(name) === folded(exact)) ?? exact));
  };
  return { all: own.map((name) => join(folder, name)), pathOf };
}
