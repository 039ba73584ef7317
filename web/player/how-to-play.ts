// The label beside the machine: how to play, and which keys stand for which.

import type { Rom } from '../../emulator/host.ts';
import type { Case } from '../cases/case.ts';
import { LEAVE_KEY } from '../input/keyboard.ts';
import { button, div, h } from '../page/dom.ts';
import { showDialog } from '../page/on-demand.ts';
import { fragmentOf } from '../page/routes.ts';

function dailyButtons(rom: Rom): HTMLElement {
  return div(
    'buttons',
    h('a', { class: 'button', href: fragmentOf(`${rom.id}/today`) }, 'Today’s challenge'),
    button('Earlier days', () => showDialog(({ days }) => days([rom]))),
  );
}

export function howToPlay(rom: Rom, housing: Case): HTMLElement {
  const paragraphs = rom.howToPlay ?? (rom.summary ? [rom.summary] : []);
  return h(
    'section',
    { class: 'how-to-play', 'aria-label': 'How to play' },
    h('p', { class: 'small' }, `${housing.hint ?? ''} ${LEAVE_KEY} leaves the screen, and comes back to it.`.trim()),
    rom.challenges?.daily && dailyButtons(rom),
    h('h2', { class: 'eyebrow' }, 'How to play'),
    ...paragraphs.map((paragraph) => h('p', {}, paragraph)),
    rom.origin && h('p', { class: 'origin' }, rom.origin),
    rom.lostListing &&
      button('The lost listing, reconstructed', () => showDialog(({ lostListing }) => lostListing(rom))),
  );
}
