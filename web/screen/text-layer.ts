// The screen's text for a screen reader: each item as an invisible element over its pixels, the game's own
// description of the position, and an announcement of what is new.

import { type TextItem, withoutOverrides } from '../../emulator/host.ts';
import { div, h } from '../page/dom.ts';
import { computedData, watch } from '../page/parts.ts';
import type { Size } from './fit.ts';

interface ScreenText {
  readonly items: readonly TextItem[];
  readonly sentences: readonly string[];
}

const KEPT_ANNOUNCEMENTS = 6;

/** What is on the screen now and was not before. A second copy of a text counts as new. */
function news(before: readonly string[], now: readonly string[]): string[] {
  const known = [...before];
  return now.filter((text) => {
    const at = known.indexOf(text);
    if (at >= 0) known.splice(at, 1);
    return at < 0;
  });
}

function itemList({ width, height }: Size, items: () => readonly TextItem[]): HTMLElement {
  const list = h('div', { class: 'text-layer', role: 'list', 'aria-label': 'Text on the screen' });
  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  // Elements are reused, so that a ticking clock does not throw a reader off their line.
  watch(() => {
    items().forEach(({ text, box }, at) => {
      const element = list.children[at] ?? list.appendChild(h('div', { role: 'listitem' }));
      const words = withoutOverrides(text);
      if (element.textContent !== words) element.textContent = words;
      Object.assign((element as HTMLElement).style, {
        left: percent(box.x, width),
        top: percent(box.y, height),
        width: percent(box.width, width),
        height: percent(box.height, height),
      });
    });
    while (list.children.length > items().length) list.lastElementChild?.remove();
  });
  return list;
}

function announcer(text: () => ScreenText, mayAnnounce: () => boolean): HTMLElement {
  const log = h('div', { class: 'unseen', role: 'log', 'aria-label': 'Changes on the screen' });
  let known: readonly string[] = [];
  watch(() => {
    if (!mayAnnounce()) return;
    const { items, sentences } = text();
    const now = [...items.filter((item) => !item.ticking).map((item) => item.text), ...sentences];
    const fresh = news(known, now).filter((words) => /[\p{L}\p{N}]/u.test(words));
    known = now;
    if (fresh.length === 0) return;
    log.append(h('p', {}, fresh.join('\n')));
    if (log.children.length > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
  });
  return log;
}

/** `mayAnnounce` is false while the tape is racing or winding. Only where it has got to is announced afterwards. */
export function textLayer(
  display: Size,
  read: () => ScreenText | undefined,
  mayAnnounce: () => boolean,
): Record<'items' | 'description' | 'announcer', HTMLElement> {
  const text = computedData(() => read() ?? { items: [], sentences: [] });
  const sentences = computedData(() => text.value.sentences);
  return {
    items: itemList(display, () => text.value.items),
    description: div('unseen', () => sentences.value.map((sentence) => h('p', {}, sentence))),
    announcer: announcer(() => text.value, mayAnnounce),
  };
}
