// The bar above the machine: the way home, the game's name, and the switches.

import type { Rom } from '../../emulator/host.ts';
import { modelLine } from '../cases/models.ts';
import { isFullScreen } from '../page/browser.ts';
import { div, drawing, h, iconButton, set } from '../page/dom.ts';
import { ICONS } from '../page/icons.ts';
import { attempt } from '../page/notices.ts';
import { EMBEDDED, fragmentOf, fullAddress, SHELF } from '../page/routes.ts';
import { themeButton } from '../page/theme.ts';
import { showDialog } from './deck-actions.ts';
import type { PlayArea } from './play-area.ts';
import type { Playback } from './playback.ts';
import type { Speaker } from './speaker.ts';

function homeLink(rom: Rom): HTMLElement {
  const name = h('span', { class: 'wordmark' }, 'Inkey');
  if (!EMBEDDED)
    return h('a', { class: 'home', href: SHELF, 'aria-label': 'Inkey: all games' }, drawing(ICONS.back), name);
  const href = fullAddress(fragmentOf(rom.id));
  return h('a', { class: 'home', href, target: '_blank', 'aria-label': 'Open in Inkey' }, drawing(ICONS.away), name);
}

function fullScreenButton(): HTMLElement {
  const toggle = (): Promise<void> =>
    isFullScreen() ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return iconButton(
    () => (isFullScreen() ? 'Leave full screen' : 'Full screen'),
    () => (isFullScreen() ? ICONS.windowed : ICONS.fullScreen),
    () => attempt('Full screen was refused.', toggle),
  );
}

export function bar(playback: Playback, area: PlayArea, speaker: Speaker, ribbon: HTMLElement): HTMLElement {
  const { rom } = playback.session;
  const { closeUp, terminal, view } = area;
  const tools = div(
    'tools',
    iconButton('Close-up', ICONS.zoomIn, closeUp.toggle, {
      hidden: () => !closeUp.isPossible(),
      'aria-pressed': closeUp.isShown,
    }),
    ...(view.case.tools ?? []),
    view.machine.characterScreen &&
      iconButton('Terminal view', ICONS.terminal, terminal.toggle, { 'aria-pressed': terminal.isShown }),
    iconButton(
      'Mute',
      () => (speaker.muted ? ICONS.muted : ICONS.sound),
      () => (speaker.muted = !speaker.muted),
      { 'aria-pressed': () => speaker.muted },
    ),
    document.fullscreenEnabled && fullScreenButton(),
    iconButton('Options', ICONS.options, () => showDialog((dialogs) => dialogs.options(playback))),
    set(themeButton(), { '.roomy': true }),
  );
  const model = h('p', { class: 'eyebrow' }, modelLine(rom.machine));
  return h('header', { class: 'bar' }, homeLink(rom), h('h1', {}, rom.title), model, ribbon, tools);
}
