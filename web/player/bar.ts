// The bar above the machine: the way home, the game's name, and the switches.

import { signal } from '@preact/signals-core';
import type { Rom } from '../../emulator/host.ts';
import { modelLine } from '../cases/models.ts';
import { isFullScreen } from '../page/browser.ts';
import { div, drawing, h, iconButton, set } from '../page/dom.ts';
import { ICONS } from '../page/icons.ts';
import { attempt } from '../page/notices.ts';
import { showDialog } from '../page/on-demand.ts';
import { PUBLISHED } from '../page/published.ts';
import { EMBEDDED, FROM_FRAME, fragmentOf, fullAddress, SHELF } from '../page/routes.ts';
import { ONLY_GAME, SITE_TITLE } from '../page/site.ts';
import { themeButton } from '../page/theme.ts';
import type { Layout } from './layout.ts';
import type { Switch } from './panels.ts';
import type { PlayArea } from './play-area.ts';
import type { Playback } from './playback.ts';
import type { Speaker } from './speaker.ts';

function homeLink(rom: Rom): HTMLElement | undefined {
  const name = h('span', { class: 'wordmark' }, SITE_TITLE);
  if (ONLY_GAME && !EMBEDDED) return undefined;
  if (!EMBEDDED)
    return h('a', { class: 'home', href: SHELF, 'aria-label': `${SITE_TITLE}: all games` }, drawing(ICONS.back), name);
  const href = fullAddress(fragmentOf(rom.id), FROM_FRAME);
  // The new tab asks its opener for the game: see embed/hand-over.ts.
  return h(
    'a',
    { class: 'home', href, target: '_blank', rel: 'opener', 'aria-label': `Open in ${SITE_TITLE}` },
    drawing(ICONS.away),
    name,
  );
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

function switchButton(label: string, icon: string, { isOffered, isOn, toggle }: Switch): HTMLElement {
  return iconButton(label, icon, toggle, { hidden: () => !isOffered(), 'aria-pressed': isOn });
}

export function bar(
  playback: Playback,
  area: PlayArea,
  { switches }: Layout,
  speaker: Speaker,
  ribbon: HTMLElement,
): HTMLElement {
  const { rom } = playback.session;
  const { terminal, view } = area;
  const showsMore = signal(false);
  const often = div(
    'often',
    switchButton('Keys', ICONS.keys, switches.keys),
    switchButton('Tape', ICONS.tapes, switches.tape),
    switchButton('How to play', ICONS.help, switches.help),
  );
  const seldom = div(
    'seldom',
    switchButton('Close-up', ICONS.zoomIn, switches.closeUp),
    ...(view.case.tools ?? []),
    !PUBLISHED &&
      view.machine.characterScreen &&
      iconButton('Terminal view', ICONS.terminal, terminal.toggle, { 'aria-pressed': terminal.isShown }),
    switchButton('Screen only', ICONS.screen, switches.screenOnly),
    document.fullscreenEnabled && fullScreenButton(),
    iconButton('Options', ICONS.options, () => showDialog((dialogs) => dialogs.options(playback))),
  );
  seldom.addEventListener('click', () => (showsMore.value = false));
  const tools = div(
    'tools',
    often,
    seldom,
    iconButton(
      'Mute',
      () => (speaker.muted ? ICONS.muted : ICONS.sound),
      () => (speaker.muted = !speaker.muted),
      { class: 'tool mute', 'aria-pressed': () => speaker.muted },
    ),
    set(themeButton(), { '.roomy': true }),
    iconButton('More', ICONS.more, () => (showsMore.value = !showsMore.value), {
      class: 'tool more',
      'aria-pressed': () => showsMore.value,
    }),
  );
  const model = h('p', { class: 'eyebrow' }, modelLine(rom.machine));
  const title = h('h1', {}, ONLY_GAME ? SITE_TITLE : rom.title);
  return h(
    'header',
    { class: 'bar', '.shows-more': () => showsMore.value },
    homeLink(rom),
    title,
    model,
    ribbon,
    tools,
  );
}
