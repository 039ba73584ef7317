// Where the keyboard, the pointer and the case's keys lead: to the game, or during a replay to the deck.

import type { Edge } from '../../emulator/host.ts';
import type { Controls } from '../input/controls.ts';
import { notifyBriefly } from '../page/notices.ts';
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
  return {
    key: (key, down) => press({ type: down ? 'key-down' : 'key-up', key }, down),
    button: (button, down) => press({ type: down ? 'button-down' : 'button-up', button }, down),
    move: ({ x, y }) => playback.send({ type: 'move', x, y }),
    suspend: () => playback.send({ type: 'suspend' }),
  };
}
