// The front page: today's challenges, every game on its machine, and a few words on tapes and saves.

import { signal } from '@preact/signals-core';
import { matches, tabHidden } from '../page/browser.ts';
import { ROMS } from '../page/catalogue.ts';
import { button, div, h, iconButton } from '../page/dom.ts';
import { ICONS } from '../page/icons.ts';
import { namedTool } from '../page/named-tool.ts';
import { attempt } from '../page/notices.ts';
import { showDialog } from '../page/on-demand.ts';
import type { Page, Shell } from '../page/page.ts';
import { onEnd, watch, within } from '../page/parts.ts';
import { preference } from '../page/preferences.ts';
import { PUBLISHED } from '../page/published.ts';
import { SITE_TITLE } from '../page/site.ts';
import { themeButton } from '../page/theme.ts';
import { PROGRAM_ICONS } from '../programs/icons.ts';
import { takesPrograms } from '../programs/kinds.ts';
import { exportSaves } from '../saves/store.ts';
import { readSummaries, type Summaries } from '../saves/summaries.ts';
import { programShelf } from './programs.ts';
import { shelfItem } from './shelf-item.ts';
import { todayPanel } from './today.ts';
import './shelf.css';

/** Where the visitor left the shelf, so that Back returns to the same spot. */
let left: { readonly scroll: number; readonly focus: number } | undefined;

const TRADE_NAMES = 'The names of the machines belong to their makers.';

function colophon(shell: Shell): HTMLElement {
  const section = (title: string, words: string, ...buttons: HTMLElement[]): HTMLElement =>
    h('section', {}, h('h2', { class: 'eyebrow' }, title), h('p', {}, words), div('buttons', ...buttons));
  const hasChallenges = ROMS.some(({ challenges }) => challenges);
  const offline = PUBLISHED?.worksOffline === false ? '' : ' After one visit, they work without a connection.';
  return h(
    'footer',
    { class: 'colophon' },
    section(
      'Always recording',
      `Every game is taped as you play. Wind it back, play on from any moment, or watch it again under Recordings. Share sends a friend ${hasChallenges ? 'the same game as a challenge' : 'a replay'}.`,
    ),
    section(
      'Yours to keep',
      `Games are saved in this browser and nowhere else.${offline}`,
      button('Export saves', () => attempt('Nothing was exported.', exportSaves)),
      button('Import saves', () => showDialog(({ open }) => open(shell))),
    ),
    import.meta.env.KIT
      ? section('Made with Inkey', `The machines are imitations, with no original ROM or font. ${TRADE_NAMES}`)
      : section('Made anew', `No original program, ROM or font is used, and no processor is emulated. ${TRADE_NAMES}`),
  );
}

function motto(): HTMLElement {
  const lead = h('em', {}, 'Five lost games, switched on again.');
  const more = 'Each survived only as a document, and is rebuilt here on a small virtual machine.';
  return h('p', {}, lead, more);
}

function masthead(...tools: HTMLElement[]): HTMLElement {
  return h(
    'header',
    { class: 'masthead' },
    h('h1', { class: 'wordmark' }, SITE_TITLE),
    !import.meta.env.KIT && motto(),
    div('buttons', ...tools),
  );
}

function shelf(shell: Shell, end: AbortSignal): Page {
  const moving = signal(!matches('(prefers-reduced-motion: reduce)'));
  const motion = iconButton(
    () => (moving.value ? 'Pause the demos' : 'Play the demos'),
    () => (moving.value ? ICONS.pause : ICONS.play),
    () => (moving.value = !moving.value),
  );
  const summaries = signal<Summaries>(new Map());
  const refresh = async (): Promise<Summaries> => (summaries.value = await readSummaries(ROMS));
  // Another tab may have played meanwhile.
  watch(() => tabHidden.value || refresh());
  const games = ROMS.filter((rom) => !takesPrograms(rom)).map((rom) =>
    shelfItem(
      rom,
      () => moving.value,
      () => summaries.value.get(rom),
    ),
  );
  const basics = import.meta.env.KIT ? undefined : programShelf(ROMS, shell, () => moving.value);
  const items = [...games, ...(basics?.items ?? [])];
  const tools = [
    ...(basics ? [namedTool('BASIC', PROGRAM_ICONS.listing, basics.goTo)] : []),
    namedTool('Recordings', ICONS.tapes, () => showDialog(({ recordings }) => recordings(shell))),
    namedTool('Open', ICONS.open, () => showDialog(({ open }) => open(shell))),
    motion,
    themeButton(),
  ];
  onEnd(() => (left = { scroll: scrollY, focus: items.findIndex(({ link }) => link === document.activeElement) }));

  async function shown(): Promise<void> {
    // The cases are small, and settle the page's height, so they all load at once.
    await attempt('The machines did not load.', () => Promise.all(items.map((item) => item.showMachine())));
    await basics?.ready;
    if (end.aborted) return;
    if (left) scrollTo(0, left.scroll);
    items[left?.focus ?? -1]?.link.focus({ preventScroll: true });
    for (const item of items) item.startDemo();
    // If this cannot load just now, it is tried again on the next visit to the shelf.
    if (preference('persistence') === 'refused')
      import('../saves/persistence.ts').then(({ adviseExport }) => end.aborted || adviseExport()).catch(() => {});
  }

  const list = h('ul', { class: 'shelf-items' }, ...games.map(({ element }) => element));
  return {
    element: div(
      'gallery',
      masthead(...tools),
      h(
        'main',
        {},
        todayPanel(ROMS, () => summaries.value),
        list,
        basics?.element,
      ),
      colophon(shell),
    ),
    title: import.meta.env.KIT ? SITE_TITLE : 'Inkey: five lost games, switched on again',
    shown,
  };
}

/** `end` is aborted when the page closes. */
export function openShelf(shell: Shell, end: AbortSignal): Page {
  return within(end, () => shelf(shell, end));
}
