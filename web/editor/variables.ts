// The program's variables at the moment that the deck stands on, under a timeline to wind it by.

import type { Inspection, Json } from '../../emulator/host.ts';
import { div, h, iconButton } from '../page/dom.ts';
import { ICONS } from '../page/icons.ts';
import { computedData } from '../page/parts.ts';
import type { Playback } from '../player/playback.ts';
import { timeline } from '../player/timeline.ts';

/** An array or a string is cut off after this many characters. */
const LONGEST_VALUE = 2000;

function inWords(value: Json): string {
  if (typeof value === 'string') return `"${value}"`;
  if (!Array.isArray(value)) return String(value);
  return value.map(inWords).join(Array.isArray(value[0]) ? '\n' : ', ');
}

export function variablesPanel(playback: Playback, inspection: () => Inspection | undefined): HTMLElement {
  const rows = computedData(() =>
    (inspection()?.variables ?? []).map(({ name, value }) => {
      const words = inWords(value);
      return { name, value: words.length > LONGEST_VALUE ? `${words.slice(0, LONGEST_VALUE)}…` : words };
    }),
  );
  let before = new Map<string, string>();
  function entries(): HTMLElement[] {
    const shown = rows.value.map(({ name, value }) =>
      h(
        'div',
        {
          '.long': name.includes('(') || name.length + value.length > 15,
          '.changed': before.size > 0 && before.get(name) !== value,
        },
        h('dt', {}, name),
        h('dd', {}, value),
      ),
    );
    before = new Map(rows.value.map(({ name, value }) => [name, value]));
    // Arrays and long strings go last, so that they push nothing else out of view.
    return shown.sort((a, b) => Number(a.matches('.long')) - Number(b.matches('.long')));
  }

  const pause = iconButton(
    () => (playback.paused ? 'Play' : 'Pause'),
    () => (playback.paused ? ICONS.play : ICONS.pause),
    () => playback.togglePause(),
  );
  // While the program runs, what has changed would only flicker.
  return h(
    'div',
    { class: 'variables', '.still': () => playback.paused },
    div('winder', pause, timeline(playback).slider),
    h(
      'div',
      { class: 'values', role: 'group', 'aria-label': 'Variables', tabindex: 0 },
      h('p', { class: 'small', hidden: () => rows.value.length > 0 }, 'There are no variables at this moment.'),
      h('dl', {}, entries),
    ),
  );
}
