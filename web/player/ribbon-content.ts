// What the ribbon says, and its buttons.

import { computed, signal } from '@preact/signals-core';
import { type Files, Library, type LibraryEntry, ownKey, type Session, toFiles } from '../../emulator/host.ts';
import { openDialogs } from '../page/browser.ts';
import { type Attributes, button, h, iconButton, PRIMARY, set } from '../page/dom.ts';
import { ICONS } from '../page/icons.ts';
import { attempt, notifyBriefly } from '../page/notices.ts';
import { lifetime, watch } from '../page/parts.ts';
import { preference, setPreference } from '../page/preferences.ts';
import { makeMine } from './make-mine.ts';
import type { Playback } from './playback.ts';
import './ribbon.css';

/** The game that was last put aside, unless the player has waved it away. It is in Recordings either way. */
function putAsideGame(playback: Playback): () => LibraryEntry | undefined {
  const newest = signal<LibraryEntry>();
  const { archive } = playback.session;
  watch(async () => {
    // Games are put aside while the deck is busy, and deleted in a dialog.
    if (playback.busy || openDialogs.value > 0) return;
    const run = lifetime();
    const entries = await new Library(archive).list();
    if (!run.aborted) newest.value = entries.find(({ kind }) => kind === 'put-aside');
  });
  return () => (newest.value?.key === preference(`unwanted.${ownKey(archive.rom)}`) ? undefined : newest.value);
}

/** What a game without challenges can share just now. Nothing else of a link's may reach the player's own disk. */
function filesToCopy(playback: Playback): Files {
  const shares = playback.ask((deck) => (deck.failure || deck.rom.challenges ? [] : deck.shares())) ?? [];
  return new Map(shares.flatMap(({ files }) => [...toFiles(files)]));
}

async function copyToOwn(session: Session, files: Files): Promise<void> {
  await session.playOwn();
  const names = Array.from(files, ([name, bytes]) => session.dropFile(name, bytes));
  await session.persist();
  notifyBriefly(`${names.join(', ')} is now on your own disk.`);
}

export function fillRibbon(ribbon: HTMLElement, playback: Playback, source: () => string | undefined): void {
  const { rom } = playback.session;
  const putAside = putAsideGame(playback);
  const state = computed(() => {
    const { mode, rewound } = playback.session;
    if (mode === 'own') return putAside() && 'put-aside';
    return rewound ? 'rewound' : mode;
  });
  const HEADINGS = { 'put-aside': 'Put aside.', rewound: 'Rewound.', watching: 'Replay.', side: 'Another game.' };
  const heading = (): string | undefined => state.value && HEADINGS[state.value];
  const onlyFor = (...states: string[]): Attributes => ({ hidden: () => !states.includes(state.value ?? '') });

  function detail(): string | undefined {
    if (state.value === 'put-aside') return `${putAside()?.title ?? 'Your game'} is waiting.`;
    return state.value && (state.value !== 'rewound' && source() ? `From ${source()}.` : 'Your game is safe.');
  }

  /** A press while the deck is changing would act on whatever comes next. */
  const doing = (failure: string, work: () => Promise<void>) => () => void (playback.busy || attempt(failure, work));
  const change = (work: (session: Session) => unknown) => () => playback.change(work);
  const comeBack = (): Promise<void> => {
    const key = putAside()?.key;
    return playback.change((session) => session.makeMine(key));
  };
  const copy = (): Promise<void> => {
    const files = filesToCopy(playback);
    return playback.change((session) => copyToOwn(session, files));
  };
  const waveAway = (): void => setPreference(`unwanted.${ownKey(rom)}`, putAside()?.key ?? '');

  set(ribbon, { hidden: () => !state.value }).append(
    h('p', { role: 'status' }, h('strong', {}, heading), ' ', h('span', { title: detail }, detail)),
    button('Play from here', () => attempt('This tape cannot be played on.', () => playback.playFromHere()), {
      ...PRIMARY,
      ...onlyFor('watching', 'rewound'),
    }),
    button('Copy to my disk', doing('Nothing was copied.', copy), {
      hidden: () => state.value !== 'side' || filesToCopy(playback).size === 0,
    }),
    button('Make it my game', doing('Nothing was changed.', change(makeMine)), onlyFor('side')),
    button(
      'Back to my game',
      () =>
        attempt(
          'Your game did not open.',
          change((session) => session.playOwn()),
        ),
      onlyFor('watching', 'rewound', 'side'),
    ),
    button('Go back to it', doing('That game did not open.', comeBack), onlyFor('put-aside')),
    iconButton('Leave it in Recordings', ICONS.close, waveAway, onlyFor('put-aside')),
  );
}
