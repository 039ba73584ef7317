// Says plainly when the deck holds anything but the player's own game, and offers the way back.

import type { Files, Tape } from '../../emulator/host.ts';
import { button, h, setShown, setText } from '../page/dom.ts';
import { attempt, notifyBriefly } from '../page/notices.ts';
import type { Visit } from '../page/routes.ts';
import type { Playback } from './playback.ts';

/** A tape that came from outside, and the key under which the session knows it. */
export interface Guest extends Visit {
  readonly tape: Tape;
  readonly key: string;
}

function carriedBy({ header }: Tape): string {
  const { open, pointer: _, ...others } = header.options;
  const named = Object.entries(others).map((option) => option.join(' '));
  return [...new Set([open, ...named, ...header.files.keys()])].filter(Boolean).join(', ');
}

export async function copyToOwn(playback: Playback, files: Files): Promise<void> {
  await attempt('Nothing was copied.', () =>
    playback.change(async (session) => {
      const names = await session.copyToOwn(files);
      notifyBriefly(`${names.join(', ')} is now on your own disk.`);
    }),
  );
}

export class Ribbon {
  readonly element: HTMLElement;
  readonly #playback: Playback;
  readonly #heading = h('strong');
  readonly #detail = h('span');
  readonly #playOn: HTMLElement;
  readonly #copy: HTMLElement;
  #keepsakes: Files = new Map();

  constructor(playback: Playback) {
    this.#playback = playback;
    this.#playOn = button(
      'Play from here',
      () => attempt('This tape cannot be played on.', () => playback.playFromHere()),
      'button primary',
    );
    this.#copy = button('Copy to my disk', () => copyToOwn(playback, this.#keepsakes));
    const back = button('Back to my game', () =>
      attempt('Your game did not open.', () => playback.change((session) => session.playOwn())),
    );
    const words = h('p', { role: 'status' }, this.#heading, ' ', this.#detail);
    this.element = h('div', { class: 'ribbon', hidden: true }, words, this.#playOn, this.#copy, back);
  }

  /** `shared` are the files of whatever the game can share just now: a puzzle, or a chain as it stands. */
  update(guest: Guest | undefined, shared: Files): void {
    const { mode, rewound } = this.#playback.session;
    setShown(this.element, mode !== 'own');
    if (mode === 'own') return;
    const brought = guest?.tape.headerOnly ? guest.tape.header.files : undefined;
    this.#keepsakes = shared.size === 0 && brought ? brought : shared;
    setShown(this.#playOn, mode === 'watching');
    setShown(this.#copy, mode === 'side' && this.#keepsakes.size > 0);

    const source = guest && (guest.link ? 'a link' : guest.tape.file);
    const carried = guest?.tape.headerOnly && carriedBy(guest.tape);
    const from = source && `From ${source}${carried ? `: ${carried}` : ''}.`;
    setText(this.#heading, mode === 'side' ? 'Side tape.' : rewound ? 'Rewound.' : 'Replay.');
    setText(this.#detail, (!rewound && from) || 'Your own game is safe.');
    if (this.#detail.title !== this.#detail.textContent) this.#detail.title = this.#detail.textContent ?? '';
  }
}
