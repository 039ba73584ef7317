// The tape from end to end: a slider to scrub, ticks for its chapters, and a list to jump by.

import type { Chapter } from '../../emulator/host.ts';
import { div, h } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { computedData, watch } from '../page/parts.ts';
import { duration } from '../page/time.ts';
import type { Playback } from './playback.ts';

/** More ticks than this would be one smear. */
const MOST_TICKS = 120;
const MOST_LISTED = 1200;
const SECONDS_A_KEY: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

export function windTo(playback: Playback, frame: number): Promise<void> {
  return attempt('The tape did not wind.', () => playback.seek(frame));
}

function slider(playback: Playback, chapters: () => readonly Chapter[]): HTMLElement {
  function ticks(): HTMLElement[] {
    const stride = Math.ceil(chapters().length / MOST_TICKS);
    return chapters().flatMap(({ frame }, at) => (at % stride === 0 ? h('i', { '--frame': frame }) : []));
  }

  const input = h('input', { type: 'range', min: 0, 'aria-label': 'Timeline' });
  const element = div('timeline', div('ticks', ticks), input);
  // These are set together, because an input clamps its value to the `max` that it has at the time.
  watch(() => {
    const { deck, position, busy } = playback;
    const length = Math.max(1, deck.length);
    const time = (frame: number): string => duration(frame / deck.frameRate);
    input.max = String(length);
    input.valueAsNumber = deck.live && !busy ? length : position;
    input.setAttribute('aria-valuetext', `${time(position)} of ${time(length)}`);
    element.style.setProperty('--length', String(length));
    element.style.setProperty('--played', String(input.valueAsNumber / length));
  });
  input.addEventListener('input', () => windTo(playback, input.valueAsNumber));
  // A slider's own step is one frame, which is far too fine for a long tape.
  input.addEventListener('keydown', (event) => {
    const seconds = SECONDS_A_KEY[event.key];
    if (!seconds) return;
    event.preventDefault();
    void windTo(playback, playback.position + Math.round(seconds * playback.deck.frameRate));
  });
  return element;
}

function chapterList(playback: Playback, chapters: () => readonly Chapter[]): HTMLElement {
  const { frameRate } = playback.deck;
  const option = ({ name, frame }: Chapter): HTMLElement =>
    h('option', { value: frame }, `${duration(frame / frameRate)} ${name}`);
  const list = h(
    'select',
    { class: 'field chapters', 'aria-label': 'Go to a chapter', disabled: () => chapters().length === 0 },
    h('option', { value: '' }, () => (chapters().length > 0 ? 'Chapters' : 'No chapters')),
    () => chapters().slice(-MOST_LISTED).map(option),
  );
  list.addEventListener('change', () => list.value && windTo(playback, Number(list.value)));
  list.addEventListener('blur', () => (list.value = ''));
  return list;
}

export function timeline(playback: Playback): { slider: HTMLElement; chapterList: HTMLElement } {
  const passed = computedData(
    () => {
      // A game may begin a chapter at any frame.
      void playback.position;
      return playback.deck.chapters;
    },
    (all) => [all.length, all[0], all.at(-1)],
  );
  const chapters = (): readonly Chapter[] => passed.value;
  return { slider: slider(playback, chapters), chapterList: chapterList(playback, chapters) };
}
