// The bar above the machine: the way home, the game's name, and the switches.

import type { Rom } from '../../emulator/host.ts';
import { modelLine } from '../cases/case.ts';
import { div, drawing, h, iconButton, relabel, setAttribute, setShown } from '../page/dom.ts';
import { ICONS } from '../page/icons.ts';
import { attempt } from '../page/notices.ts';
import { setPreference } from '../page/preferences.ts';
import { EMBEDDED, fragmentOf, fullAddress, SHELF } from '../page/routes.ts';
import { themeButton } from '../page/theme.ts';
import type { Speaker } from './speaker.ts';
import type { Stage } from './stage.ts';

export interface BarSetup {
  readonly rom: Rom;
  readonly stage: Stage;
  readonly speaker: Speaker;
  readonly ribbon: HTMLElement;
  showOptions(): void;
}

function homeLink(rom: Rom): HTMLElement {
  const name = h('span', { class: 'wordmark' }, 'Inkey');
  if (!EMBEDDED)
    return h('a', { class: 'home', href: SHELF, 'aria-label': 'Inkey: all games' }, drawing(ICONS.back), name);
  const href = fullAddress(fragmentOf(rom.id));
  return h('a', { class: 'home', href, target: '_blank', 'aria-label': 'Open in Inkey' }, drawing(ICONS.away), name);
}

function toggleFullScreen(): Promise<void> {
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}

export function buildBar({ rom, stage, speaker, ribbon, showOptions }: BarSetup): {
  element: HTMLElement;
  update(): void;
} {
  const { closeUp, monitor } = stage;
  const zoom = iconButton('Close-up', ICONS.zoomIn, () => {
    closeUp.wanted = !closeUp.shown;
  });
  const terminal = iconButton('Terminal view', ICONS.terminal, () =>
    attempt('The terminal view did not load.', async () => {
      await stage.useTerminal(!stage.inTerminal);
      setPreference('view', stage.inTerminal ? 'terminal' : 'canvas');
    }),
  );
  const mute = iconButton('Mute', ICONS.sound, () => {
    speaker.muted = !speaker.muted;
    showMute();
  });
  const fullScreen = iconButton('Full screen', ICONS.fullScreen, () =>
    attempt('Full screen was refused.', toggleFullScreen),
  );
  const theme = themeButton();
  theme.classList.add('roomy');

  function showMute(): void {
    mute.replaceChildren(drawing(speaker.muted ? ICONS.muted : ICONS.sound));
    mute.setAttribute('aria-pressed', String(speaker.muted));
  }
  showMute();

  const tools = div(
    'tools',
    zoom,
    ...(monitor.case.tools ?? []),
    monitor.machine.characterScreen && terminal,
    mute,
    document.fullscreenEnabled && fullScreen,
    iconButton('Options', ICONS.options, showOptions),
    theme,
  );
  const model = h('p', { class: 'eyebrow' }, modelLine(rom.machine));
  return {
    element: h('header', { class: 'bar' }, homeLink(rom), h('h1', {}, rom.title), model, ribbon, tools),
    update() {
      setShown(zoom, closeUp.possible);
      setAttribute(zoom, 'aria-pressed', closeUp.shown);
      setAttribute(terminal, 'aria-pressed', stage.inTerminal);
      if (document.fullscreenElement) relabel(fullScreen, 'Leave full screen', ICONS.windowed);
      else relabel(fullScreen, 'Full screen', ICONS.fullScreen);
    },
  };
}
