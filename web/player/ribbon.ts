// Says plainly when the deck holds anything but the player's own game, and offers the way back.

import type { ReadonlySignal } from '@preact/signals-core';
import { type Files, type Tape, toFiles } from '../../emulator/host.ts';
import { button, h, PRIMARY } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import type { GameRequest } from '../page/routes.ts';
import type { Playback } from './playback.ts';
import { copyToOwn } from './transfers.ts';

/** The options and files that a link brought, by name. */
function carriedBy({ header }: Tape): string {
  const { open, pointer: _, ...others } = header.options;
  const named = Object.entries(others).map((option) => option.join(' '));
  return [...new Set([open, ...named, ...header.files.keys()])].filter(Boolean).join(', ');
}

/** `origin` is the request that put the present tape in the deck, if one did. */
export function ribbon(playback: Playback, origin: ReadonlySignal<GameRequest | undefined>): HTMLElement {
  const mode = (): string => playback.session.mode;

  function heading(): string | undefined {
    if (mode() === 'own') return undefined;
    return mode() === 'side' ? 'Side tape.' : playback.session.rewound ? 'Rewound.' : 'Replay.';
  }

  function detail(): string | undefined {
    if (mode() === 'own') return undefined;
    const { tape, link } = origin.value ?? {};
    const source = link ? 'a link' : tape?.file;
    if (!source || playback.session.rewound) return 'Your own game is safe.';
    const carried = tape?.headerOnly && carriedBy(tape);
    return `From ${source}${carried ? `: ${carried}` : ''}.`;
  }

  /** The files that the game can share just now, such as a puzzle or a chain, or else those that the link brought. */
  function filesToCopy(): Files {
    const shares = playback.ask((deck) => (deck.failure ? [] : deck.shares())) ?? [];
    const shared = new Map(shares.flatMap(({ files }) => [...toFiles(files)]));
    const tape = origin.value?.tape;
    return shared.size === 0 && tape?.headerOnly ? tape.header.files : shared;
  }

  return h(
    'div',
    { class: 'ribbon', hidden: () => mode() === 'own' },
    h('p', { role: 'status' }, h('strong', {}, heading), ' ', h('span', { title: detail }, detail)),
    button('Play from here', () => attempt('This tape cannot be played on.', () => playback.playFromHere()), {
      ...PRIMARY,
      hidden: () => mode() !== 'watching',
    }),
    button('Copy to my disk', () => copyToOwn(playback, filesToCopy()), {
      hidden: () => mode() !== 'side' || filesToCopy().size === 0,
    }),
    button('Back to my game', () =>
      attempt('Your game did not open.', () => playback.change((session) => session.playOwn())),
    ),
  );
}
