// Where the keyboard, the pointer and the case's keys lead: to the game, or during a replay to the deck.

import { type Edge, type Press, StrayPresses } from '../../emulator/host.ts';
import { shareClipboard } from '../input/clipboard.ts';
import type { Controls } from '../input/controls.ts';
import { attempt, notifyBriefly } from '../page/notices.ts';
import { watch } from '../page/parts.ts';
import type { Playback } from './playback.ts';

export interface GameControls extends Controls {
  /** Whether a press would be dropped just now. A test that is quicker than any hand waits for this. */
  isStray(press: Press): boolean;
}

/** `pressed` hears of every key and button that reaches the game, going down or coming up. */
export function controlsOf(playback: Playback, pressed: () => void): GameControls {
  let strays: StrayPresses | undefined;

  function askFilter<Answer>(question: (filter: StrayPresses, time: number) => Answer): Answer | undefined {
    return playback.ask((deck) => {
      if (!deck.live || deck.failure) return undefined;
      if (strays?.deck !== deck) strays = new StrayPresses(deck);
      return question(strays, performance.now());
    });
  }

  function send(edge: Edge, label?: string): void {
    if (askFilter((filter, time) => filter.admits(edge, time, label))) playback.send(edge);
  }

  function press(edge: Edge, down: boolean, label?: string): void {
    if (playback.deck.live) {
      send(edge, label);
      pressed();
    } else if (down && 'key' in edge && edge.key === 'Space') playback.togglePause();
    else if (down) notifyBriefly('This is a replay. Choose "Play from here" to take over.');
  }

  function paste(text: string): void {
    void attempt('Nothing was pasted.', async () =>
      (await import('./paste.ts')).paste(playback, text, (edge) => press(edge, true)),
    );
  }

  watch(() => askFilter((filter, time) => filter.look(time)));
  // An answer that comes after the text field has closed must not be typed into whatever took its place.
  playback.onClipboardCall = shareClipboard((text) => playback.ask((deck) => deck.takesPaste()) && paste(text));

  return {
    paste,
    key: (key, down, label) => press({ type: down ? 'key-down' : 'key-up', key }, down, label),
    button: (button, down) => press({ type: down ? 'button-down' : 'button-up', button }, down),
    move: ({ x, y }) => send({ type: 'move', x, y }),
    scroll: ({ x, y }, rows) => send({ type: 'scroll', x, y, rows }),
    scrollingAt: (at) => playback.ask((deck) => (deck.live ? deck.scrollingAt(at) : undefined)),
    suspend: () => send({ type: 'suspend' }),
    isStray: (meant) =>
      askFilter((filter, time) => {
        filter.look(time);
        return filter.isStray(meant, time);
      }) ?? false,
  };
}
