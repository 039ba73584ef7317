// The page's addresses. Everything is in the fragment, so any static server will do, at any path.

import { signal } from '@preact/signals-core';
import type { Rom, Session } from '../../emulator/host.ts';
import type { Playback } from '../player/playback.ts';
import { PUBLISHED } from './published.ts';

/** A request to show a game's page, with something in its deck. */
export interface GameRequest {
  readonly rom: Rom;
  /** Without this, the deck gets the player's own game. */
  insert?(session: Session): Promise<unknown>;
  /** Where that came from, for the ribbon: "a link", or the name of a file. */
  readonly source?: string;
  /** The fragment to show in place of the usual one, for as long as the deck holds it. It may read signals. */
  address?(): string | undefined;
  /** Called once the page is on show with it. */
  shown?(playback: Playback): void;
}

export const SHELF = '#/';
export const EMBEDDED = new URLSearchParams(globalThis.location?.search).has('embed');
/** A host such as itch.io shows a published site in a frame that may not scroll, and does not ask for `?embed`. */
export const IN_FRAME = PUBLISHED ? EMBEDDED || self !== top : EMBEDDED;
/** The query of a tab that a frame's Open in Inkey has opened. */
export const FROM_FRAME = '?from-frame';

/** For a game's id, a key of the store, or any other path. */
export function fragmentOf(path: string): string {
  return `#/${path}`;
}

/** It does not use `location.origin`, which Firefox gives as "null" for a file. */
export function fullAddress(fragment: string, query = ''): string {
  return location.href.replace(/[?#].*/, '') + query + fragment;
}

/** Takes out of the address whatever a tracker put in its query, so that no link on the page inherits it. */
export function tidyQuery(): void {
  if (location.search) history.replaceState(null, '', fullAddress(location.hash, EMBEDDED ? '?embed' : ''));
}

/** The last address that could not be opened. A newer release may know what it means. */
export const refusedAddress = signal<{ readonly fragment: string }>();

/** Call this before the address is put back. */
export function noteRefusedAddress(): void {
  refusedAddress.value = { fragment: location.hash };
}
