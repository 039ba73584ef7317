// The tape deck: a cassette that shows what is happening, the transport, and the things to do with a tape.

import { ownKey } from '../../emulator/host.ts';
import { button, div, drawing, h, iconButton } from '../page/dom.ts';
import { ICONS } from '../page/icons.ts';
import { attempt } from '../page/notices.ts';
import { watch } from '../page/parts.ts';
import { duration } from '../page/time.ts';
import type { DeckAction } from './deck-actions.ts';
import type { Playback } from './playback.ts';
import { timeline, windTo } from './timeline.ts';
import './deck.css';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SPEED_NAMES: Readonly<Record<number, string>> = { 0.25: '¼', 0.5: '½' };
const DEGREES_A_SECOND = 50;
/** A live tape has no end, so its reels fill as if it ran this long. */
const NOMINAL_SECONDS = 900;

function cassette(playback: Playback): HTMLElement {
  const isOwn = (): boolean => !playback.isReplay && playback.session.key === ownKey(playback.session.rom);
  const side = (): string => (isOwn() ? 'A' : 'B');
  const seconds = (): number => playback.position / playback.deck.frameRate;
  const length = (): number => playback.deck.length / playback.deck.frameRate;

  function name(): string {
    if (playback.isReplay) return 'Replay';
    return isOwn() ? 'My game' : 'Another game';
  }

  function status(): string {
    if (playback.busy) return 'Winding';
    if (playback.deck.failure) return 'Stopped';
    if (playback.paused) return 'Paused';
    return playback.deck.live ? 'Recording' : 'Playing';
  }

  function counter(): string {
    const time = playback.deck.live ? duration(seconds()) : `${duration(seconds())} / ${duration(length())}`;
    return playback.paused ? `frame ${playback.position} · ${time}` : time;
  }

  return h(
    'div',
    {
      class: 'cassette',
      'data-status': status,
      'data-side': side,
      '--turn': () => `${Math.round(seconds() * DEGREES_A_SECOND) % 360}deg`,
      '--wound': () => (seconds() / (playback.deck.live ? seconds() + NOMINAL_SECONDS : length() || 1)).toFixed(2),
    },
    div(
      'sticker',
      div('title', h('b', {}, side), h('span', {}, name)),
      div('reels', div('reel'), div('spools'), div('reel')),
      div('readout', h('span', { class: 'status' }, status), h('span', { class: 'counter' }, counter)),
    ),
  );
}

function speedList(playback: Playback): HTMLElement {
  const options = SPEEDS.map((speed) => h('option', { value: speed }, `${SPEED_NAMES[speed] ?? speed}×`));
  const list = h('select', { class: 'field', 'aria-label': 'Speed' }, ...options);
  list.addEventListener('change', () => (playback.speed = Number(list.value)));
  watch(() => (list.value = String(playback.speed)));
  return list;
}

/** After a rewind, going to the end returns to the live game. */
function toTheEnd(playback: Playback): Promise<void> {
  if (!playback.session.rewound) return windTo(playback, playback.deck.length);
  return attempt('The game did not resume.', () => playback.change((session) => session.endRewind()));
}

export function deckPanel(playback: Playback, actions: readonly DeckAction[]): { element: HTMLElement; focus(): void } {
  const { slider, chapterList } = timeline(playback);
  const pause = iconButton(
    () => (playback.paused ? 'Play' : 'Pause'),
    () => (playback.paused ? ICONS.play : ICONS.pause),
    () => playback.togglePause(),
  );
  const transport = div(
    'transport',
    iconButton('To the start', ICONS.start, () => windTo(playback, 0)),
    iconButton('Back a frame', ICONS.stepBack, () => windTo(playback, playback.position - 1)),
    pause,
    iconButton('On a frame', ICONS.step, () => playback.step()),
    iconButton('To the end', ICONS.end, () => toTheEnd(playback), { disabled: () => playback.deck.live }),
  );
  const mark = iconButton('Mark a chapter', ICONS.mark, () => playback.edit(({ deck }) => deck.mark()), {
    disabled: () => !playback.deck.live,
  });
  const buttons = actions.map(({ label, icon, run }) => button([drawing(icon), label], run, { class: 'deck-action' }));
  const element = h(
    'section',
    { class: 'deck', 'aria-label': 'Tape deck' },
    cassette(playback),
    slider,
    div('deck-row', transport, speedList(playback)),
    div('deck-row', chapterList, mark),
    div('deck-actions', ...buttons),
  );
  return { element, focus: () => pause.focus() };
}
