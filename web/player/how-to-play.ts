// The label beside the machine: how to play, and which keys stand for which.

import type { Rom } from '../../emulator/host.ts';
import type { Case } from '../cases/case.ts';
import { LEAVE_KEY } from '../input/keyboard.ts';
import { h } from '../page/dom.ts';

export function howToPlay(rom: Rom, housing: Case): HTMLElement {
  const paragraphs = rom.howToPlay ?? (rom.summary ? [rom.summary] : []);
  return h(
    'section',
    { class: 'how-to-play', 'aria-label': 'How to play' },
    h('p', { class: 'small' }, `${housing.hint ?? ''} ${LEAVE_KEY} leaves the screen, and comes back to it.`.trim()),
    h('h2', { class: 'eyebrow' }, 'How to play'),
    ...paragraphs.map((paragraph) => h('p', {}, paragraph)),
    rom.origin && h('p', { class: 'origin' }, rom.origin),
  );
}
