// Passes pasted text to the game. It is loaded on demand, since most visits paste nothing.

import { type Edge, pasting } from '../../emulator/host.ts';
import { notify } from '../page/notices.ts';
import type { Playback } from './playback.ts';

export function paste(playback: Playback, text: string, send: (edge: Edge) => void): void {
  const { edges = [], notice } = playback.ask((deck) => (deck.live ? pasting(deck, text) : undefined)) ?? {};
  for (const edge of edges) send(edge);
  if (notice) notify(notice);
}
