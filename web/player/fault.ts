// When a game throws, or a replay fails a check: the message, and the tape as the bug report.

import type { Deck } from '../../emulator/host.ts';
import { button, div, h, setShown, setText } from '../page/dom.ts';
import { download } from '../page/files.ts';
import { attempt } from '../page/notices.ts';
import { datedName } from '../page/time.ts';
import type { Playback } from './playback.ts';

export function saveTape(deck: Deck): Promise<void> {
  return attempt('The tape was not saved.', () => download(datedName(deck.rom.id, 'tape'), deck.tape()));
}

export class FaultCard {
  readonly element: HTMLElement;
  readonly #playback: Playback;
  readonly #heading = h('h2');
  readonly #reason = h('p', { class: 'reason' });
  readonly #live: HTMLElement;

  constructor(playback: Playback) {
    this.#playback = playback;
    const restart = (): Promise<void> =>
      attempt('The game did not restart.', () => playback.change((session) => session.restart()));
    this.#live = div(
      'remedy',
      h('p', {}, 'Its disk is intact. The tape replays up to the fault, so it is the whole bug report.'),
      div(
        'buttons',
        button('Save the tape', () => saveTape(playback.deck), 'button primary'),
        button('Restart from the disk', restart),
      ),
    );
    this.element = h('div', { class: 'fault', role: 'alert', hidden: true }, this.#heading, this.#reason, this.#live);
  }

  update(): void {
    const { failure, live } = this.#playback.deck;
    setShown(this.element, failure !== undefined);
    if (!failure) return;
    setText(this.#heading, live ? 'The game has stopped' : 'The replay stops here');
    setText(this.#reason, failure.message.split('\n', 1).join());
    setShown(this.#live, live);
  }
}
