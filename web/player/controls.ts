// Where the keyboard, the pointer and the case's keys lead: to the game, or during a replay to the deck.

import { type Edge, pasting } from '../../emulator/host.ts';
import { shareClipboard } from '../input/clipboard.ts';
import type { Controls } from '../input/controls.ts';
import { notify, notifyBriefly } from '../page/notices.ts';
import type { Playback } from './playback.ts';

/** `pressed` hears of every key and button that reaches the game, going down or coming up. */
export function controlsOf(playback: Playback, pressed: () => void): Controls {
  function press(edge: Edge, down: boolean): void {
    if (playback.deck.live) {
      playback.send(edge);
      pressed();
    } else if (down && 'key' in edge && edge.key === 'Space') playback.togglePause();
    else if (down) notifyBriefly('This is a replay. Choose "Play from here" to take over.');
  }

  function paste(text: string): void {
    const { edges = [], notice } = playback.ask((deck) => (deck.live ? pasting(deck, text) : undefined)) ?? {};
    for (const edge of edges) press(edge, true);
    if (notice) notify(notice);
  }

  // An answer that comes after the text field has closed must not be typed into whatever took its place.
  playback.onClipboardCall = shareClipboard((text) => playback.ask((deck) => deck.takesPaste()) && paste(text));

  return {
    paste,
    key: (key, down) => press({ type: down ? 'key-down' : 'key-up', key }, down),
    button: (button, down) => press({ type: down ? 'button-down' : 'button-up', button }, down),
    move: ({ x, y }) => playback.send({ type: 'move', x, y }),
    suspend: () => playback.send({ type: 'suspend' }),
  };
}
