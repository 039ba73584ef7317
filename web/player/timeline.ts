// The tape from end to end: a slider to scrub, ticks for its chapters, and a list to jump by.

import type { Chapter } from '../../emulator/host.ts';
import { div, h, setAttribute } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { duration } from '../page/wording.ts';
import type { Playback } from './playback.ts';

/** More ticks than this would be one smear. */
const MOST_TICKS = 120;
const SECONDS_A_KEY: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

export class Timeline {
  readonly element: HTMLElement;
  readonly chapterList = h('select', { class: 'field chapters', 'aria-label': 'Go to a chapter' });
  readonly #playback: Playback;
  readonly #slider = h('input', { type: 'range', min: 0, max: 1, 'aria-label': 'Timeline' });
  readonly #ticks = div('ticks');
  #listed: string | undefined;

  constructor(playback: Playback) {
    this.#playback = playback;
    this.element = div('timeline', this.#ticks, this.#slider);
    this.#slider.addEventListener('input', () => this.seek(this.#slider.valueAsNumber));
    // A slider's own step is one frame, which would make an hour take all day.
    this.#slider.addEventListener('keydown', (event) => {
      const seconds = SECONDS_A_KEY[event.key];
      if (!seconds) return;
      event.preventDefault();
      this.seek(playback.position + Math.round(seconds * playback.deck.frameRate));
    });
    this.chapterList.addEventListener('change', () => {
      if (this.chapterList.value) this.seek(Number(this.chapterList.value));
    });
    this.chapterList.addEventListener('blur', () => {
      this.chapterList.value = '';
    });
  }

  seek(frame: number): void {
    void attempt('The tape did not wind.', () => this.#playback.seek(frame));
  }

  update(): void {
    const { deck, position } = this.#playback;
    const length = Math.max(1, deck.length);
    setAttribute(this.#slider, 'max', length);
    setAttribute(
      this.#slider,
      'aria-valuetext',
      `${duration(position / deck.frameRate)} of ${duration(length / deck.frameRate)}`,
    );
    this.#slider.valueAsNumber = deck.live && !this.#playback.busy ? length : position;
    this.element.style.setProperty('--length', String(length));
    this.element.style.setProperty('--played', String(this.#slider.valueAsNumber / length));
    this.#showChapters(deck.chapters, deck.frameRate);
  }

  #showChapters(chapters: readonly Chapter[], frameRate: number): void {
    const listed = JSON.stringify([chapters.length, chapters[0], chapters.at(-1)]);
    if (listed === this.#listed) return;
    this.#listed = listed;
    const stride = Math.ceil(chapters.length / MOST_TICKS);
    const some = chapters.filter((_, at) => at % stride === 0);
    this.#ticks.replaceChildren(...some.map(({ frame }) => h('i', { style: `--frame: ${frame}` })));
    this.chapterList.replaceChildren(
      h('option', { value: '' }, chapters.length > 0 ? 'Chapters' : 'No chapters'),
      ...chapters
        .slice(-MOST_TICKS * 10)
        .map(({ name, frame }) => h('option', { value: frame }, `${duration(frame / frameRate)} ${name}`)),
    );
    this.chapterList.disabled = chapters.length === 0;
  }
}
