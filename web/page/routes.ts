// What an address means. Everything is in the fragment, so any static server will do, at any path:
// `#/` is the shelf, `#/<id>` a game, `#/<id>/side/<name>` one of its side tapes, and `#tape1=...` a link.

import { findRom, type Rom, type Tape } from '../../emulator/host.ts';

/** A request to play: a game, and what to put in its deck: a tape, a side tape by its key, or else the player's own game. */
export interface GameRequest {
  readonly rom: Rom;
  readonly tape?: Tape;
  /** The fragment that the tape came in. */
  readonly link?: string;
  readonly side?: string;
}

export const SHELF = '#/';
export const EMBEDDED = new URLSearchParams(globalThis.location?.search).has('embed');

/** For a game's id, or the key of a side tape. */
export function fragmentOf(key: string): string {
  return `#/${key}`;
}

/** An address that can be sent to someone else. */
export function fullAddress(fragment: string, query = ''): string {
  return `${location.origin}${location.pathname}${query}${fragment}`;
}

/** Undefined for the shelf. Throws an InputError if the fragment means nothing. */
export async function readFragment(fragment: string, roms: readonly Rom[]): Promise<GameRequest | undefined> {
  if (/^#tape/i.test(fragment) && !roms.some(({ id }) => fragment === `#${id}`)) {
    const { readLink } = await import('./link-reader.ts');
    const tape = readLink(fragment, roms);
    return { rom: tape.header.rom, tape, link: fragment };
  }
  const [id, kind, name] = fragment.replace(/^#\/?/, '').split('/');
  if (!id) return undefined;
  const rom = findRom(roms, id);
  return kind === 'side' && name ? { rom, side: `${rom.id}/side/${name}` } : { rom };
}
