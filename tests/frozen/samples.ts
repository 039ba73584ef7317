// The files beside this one were written by the first release, in version 1 of every format. They stand for what
// users have stored, so they are never edited or made again: a new version of a format gets new samples.

import { readFileSync } from 'node:fs';
import { parseBackup } from '../../web/saves/backup-format.ts';

export function frozen(name: string): Uint8Array {
  return new Uint8Array(readFileSync(new URL(name, import.meta.url)));
}

/** A game's record, with its tape and its disk, from the exported saves. */
export function frozenSave(id: string): unknown {
  return new Map(parseBackup(frozen('saves.json'), 'saves.json')).get(id);
}
