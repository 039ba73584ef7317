// The tape deck: a cassette that shows what is happening, the transport, and the things to do with a tape.

import { button, div, drawing, h, iconButton, relabel, setAttribute, setText } from '../page/dom.ts';
import { ICONS } from '../page/icons.ts';
import { attempt } from '../page/notices.ts';
import { duration } from '../page/wording.ts';
import type { Playback } from './playback.ts';
import { Timeline } from './timeline.ts';
import './deck.css';

export interface Errand {
  readonly label: string;
  readonly icon: string;
  run(): void;
}

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SPEED_NAMES: Readonly<Record<number, string>> = { 0.25: '¼', 0.5: '½' };
const DEGREES_A_SECOND = 50;
/** A live tape has no end, so its reels fill as if it ran this long. */
const NOMINAL_SECONDS = 900;

function statusOf({ deck, paused, busy }: Playback): string {
  if (busy) return 'Winding';
  if (deck.failure) return 'Stopped';
  if (paused) return 'Paused';
  return deck.live ? 'Recording' : 'Playing';
}

function errandButton({ label, icon, run }: Errand): HTMLElement {
  const element = button('', run, 'errand');
  element.append(drawing(icon), label);
  return element;
}

export class DeckPanel {
  readonly element: HTMLElement;
  readonly #playback: Playback;
  readonly #timeline: Timeline;
  readonly #cassette: HTMLElement;
  readonly #side = h('b');
  readonly #name = h('span');
  readonly #status = h('span', { class: 'status' });
  readonly #counter = h('span', { class: 'counter' });
  readonly #speed = h('select', { class: 'field', 'aria-label': 'Speed' });
  readonly #pause: HTMLButtonElement;
  readonly #end: HTMLButtonElement;
  readonly #mark: HTMLButtonElement;

  constructor(playback: Playback, errands: readonly Errand[]) {
    const timeline = new Timeline(playback);
    this.#playback = playback;
    this.#timeline = timeline;
    this.#pause = iconButton('Pause', ICONS.pause, () => playback.togglePause());
    this.#end = iconButton('To the end', ICONS.end, () => this.#toTheEnd());
    this.#mark = iconButton('Mark a chapter', ICONS.mark, () => playback.deck.mark());
    this.#speed.append(...SPEEDS.map((speed) => h('option', { value: speed }, `${SPEED_NAMES[speed] ?? speed}×`)));
    this.#speed.addEventListener('change', () => {
      playback.speed = Number(this.#speed.value);
    });

    const reels = div('reels', div('reel'), div('spools'), div('reel'));
    this.#cassette = div(
      'cassette',
      div('sticker', div('title', this.#side, this.#name), reels, div('readout', this.#status, this.#counter)),
    );
    const transport = div(
      'transport',
      iconButton('To the start', ICONS.start, () => timeline.seek(0)),
      iconButton('Back a frame', ICONS.stepBack, () => timeline.seek(playback.position - 1)),
      this.#pause,
      iconButton('On a frame', ICONS.step, () => playback.step()),
      this.#end,
    );
    this.element = h(
      'section',
      { class: 'deck', 'aria-label': 'Tape deck' },
      this.#cassette,
      timeline.element,
      div('deck-row', transport, this.#speed),
      div('deck-row', timeline.chapterList, this.#mark),
      div('errands', ...errands.map(errandButton)),
    );
    this.element.addEventListener('click', () => this.update());
  }

  focus(): void {
    this.#pause.focus();
  }

  update(): void {
    const playback = this.#playback;
    const { deck, session, position, paused } = playback;
    const [seconds, length] = [position / deck.frameRate, deck.length / deck.frameRate];
    const isOwn = session.key === session.rom.id;
    const status = statusOf(playback);
    setText(this.#side, isOwn ? 'A' : 'B');
    setText(this.#name, isOwn ? 'My game' : deck.live || session.rewound ? 'Side tape' : 'Replay');
    setText(this.#status, status);
    setAttribute(this.#cassette, 'data-status', status);
    setAttribute(this.#cassette, 'data-side', isOwn ? 'A' : 'B');
    const time = deck.live ? duration(seconds) : `${duration(seconds)} / ${duration(length)}`;
    setText(this.#counter, paused ? `frame ${position} · ${time}` : time);
    this.#cassette.style.setProperty('--turn', `${Math.round(seconds * DEGREES_A_SECOND) % 360}deg`);
    this.#cassette.style.setProperty(
      '--wound',
      (seconds / (deck.live ? seconds + NOMINAL_SECONDS : length || 1)).toFixed(2),
    );

    if (paused) relabel(this.#pause, 'Play', ICONS.play);
    else relabel(this.#pause, 'Pause', ICONS.pause);
    this.#end.disabled = deck.live;
    this.#mark.disabled = !deck.live;
    if (Number(this.#speed.value) !== playback.speed) this.#speed.value = String(playback.speed);
    this.#timeline.update();
  }

  /** The end of a rewind is the game itself. */
  #toTheEnd(): void {
    const playback = this.#playback;
    if (!playback.session.rewound) this.#timeline.seek(playback.deck.length);
    else void attempt('The game did not resume.', () => playback.change((session) => session.endRewind()));
  }
}
