// The screen's text as elements, each unseen over its pixels, and an announcement of what is new.

import type { TextItem } from '../../emulator/host.ts';
import { h } from '../page/dom.ts';
import type { Size } from './fit.ts';

/** What is on the screen now and was not before, leaving out clocks. A text that shows once more is new too. */
export function news(before: readonly string[], now: readonly string[]): string[] {
  const known = [...before];
  return now.filter((text) => {
    const at = known.indexOf(text);
    if (at >= 0) known.splice(at, 1);
    return at < 0;
  });
}

const KEPT_ANNOUNCEMENTS = 6;

export class TextLayer {
  readonly items = h('div', { class: 'text-layer', role: 'list', 'aria-label': 'Text on the screen' });
  readonly description = h('div', { class: 'unseen' });
  readonly announcer = h('div', { class: 'unseen', role: 'log', 'aria-label': 'Changes on the screen' });
  readonly #display: Size;
  #spoken: readonly string[] = [];
  #shown = '';

  constructor(display: Size) {
    this.#display = display;
  }

  show(items: readonly TextItem[], sentences: readonly string[], announce: boolean): void {
    const summary = JSON.stringify([items, sentences, announce]);
    if (summary === this.#shown) return;
    this.#shown = summary;
    // Elements are reused, so that a ticking clock does not throw a reader off their line.
    items.forEach((item, at) => {
      const element = this.items.children[at] ?? this.items.appendChild(h('div', { role: 'listitem' }));
      this.#place(element as HTMLElement, item);
    });
    while (this.items.children.length > items.length) this.items.lastElementChild?.remove();
    if (this.description.textContent !== sentences.join('')) {
      this.description.replaceChildren(...sentences.map((sentence) => h('p', {}, sentence)));
    }

    // What came and went meanwhile is passed over, and where the tape has got to is told once it slows down.
    if (!announce) return;
    const spoken = [...items.filter((item) => !item.ticking).map((item) => item.text), ...sentences];
    const fresh = news(this.#spoken, spoken).filter((text) => /[\p{L}\p{N}]/u.test(text));
    this.#spoken = spoken;
    if (fresh.length === 0) return;
    this.announcer.append(h('p', {}, fresh.join('\n')));
    if (this.announcer.children.length > KEPT_ANNOUNCEMENTS) this.announcer.firstElementChild?.remove();
  }

  #place(element: HTMLElement, { text, box }: TextItem): void {
    const { width, height } = this.#display;
    const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
    if (element.textContent !== text) element.textContent = text;
    Object.assign(element.style, {
      left: percent(box.x, width),
      top: percent(box.y, height),
      width: percent(box.width, width),
      height: percent(box.height, height),
    });
  }
}
