// The files beside this one are a sample of each version of each format. They stand for what users have stored, so they
// are never edited or made again: a new version of a format gets new samples.

import { readFileSync } from 'node:fs';
import { parseBackup } from '../../web/saves/backup-format.ts';

export function frozen(name: string): Uint8Array {
  return new Uint8Array(readFileSync(new URL(name, import.meta.url)));
}

/** The games of the first release, each of which has a tape, a link, a save and a challenge here. */
export const FIRST_GAMES = ['scrambled-words', 'sild', 'gridscrabble', 'wordblock', 'wordbox'];

export function frozenText(name: string): string {
  return Buffer.from(frozen(name)).toString();
}

export function frozenChallenge(id: string): string {
  return id === 'scrambled-words'
    ? JSON.parse(frozenText(`${id}-challenge.json`)).link
    : frozenText(`${id}-challenge.link`);
}

/** The export that has saves of version 2, and every other kind of record. */
export function frozenRecords(): Map<string, unknown> {
  return new Map(parseBackup(frozen('saves-2.json'), 'saves-2.json'));
}

/** A game's record, with its tape and its disk, from the exported saves. */
export function frozenSave(id: string): unknown {
  return new Map(parseBackup(frozen('saves.json'), 'saves.json')).get(id);
}
