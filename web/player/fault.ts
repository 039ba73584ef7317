// When a game throws, or a replay fails a check: the message, and the tape as the bug report.

import { button, div, h, PRIMARY } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import type { Playback } from './playback.ts';
import { saveTape } from './save-tape.ts';

export function faultCard(playback: Playback): HTMLElement {
  const restart = (): Promise<void> =>
    attempt('The game did not restart.', () => playback.change((session) => session.restart()));
  const heading = (): string => (playback.deck.live ? 'The game has stopped' : 'The replay stops here');
  return h(
    'div',
    { class: 'fault', role: 'alert', hidden: () => !playback.deck.failure },
    h('h2', {}, () => playback.deck.failure && heading()),
    h('p', { class: 'reason' }, () => playback.deck.failure?.message.split('\n', 1).join()),
    h(
      'div',
      { class: 'remedy', hidden: () => !playback.deck.live },
      h('p', {}, 'Its disk is intact. The tape replays up to the fault, so it is the whole bug report.'),
      div(
        'buttons',
        button('Save the tape', () => saveTape(playback.deck), PRIMARY),
        button('Restart from the disk', restart),
      ),
    ),
  );
}
