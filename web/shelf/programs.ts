// The shelf's machines that run BASIC, each with a rack of cassettes: the player's programs, and those that come with it.

import { signal } from '@preact/signals-core';
import type { Program, Rom } from '../../emulator/host.ts';
import { tabHidden } from '../page/browser.ts';
import { button, div, h, iconButton, PRIMARY } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { showDialog } from '../page/on-demand.ts';
import type { Shell } from '../page/page.ts';
import { listen, watch } from '../page/parts.ts';
import { fragmentOf } from '../page/routes.ts';
import { momentInWords } from '../page/today.ts';
import { PROGRAM_ICONS } from '../programs/icons.ts';
import { programsOf, setEditorOpen, takesPrograms } from '../programs/kinds.ts';
import { openPasted } from '../programs/pasting.ts';
import { hasBeenRun } from '../programs/running.ts';
import { type ShelfItem, shelfItem } from './shelf-item.ts';
import './programs.css';

interface Entry {
  readonly program: Program;
  readonly hasSave: boolean;
}

export interface ProgramShelf {
  readonly element: HTMLElement;
  readonly items: readonly ShelfItem[];
  /** Settles when the racks are full, and so the page has its height. */
  readonly ready: Promise<unknown>;
  goTo(): void;
}

const STRIPES = ['#b5472a', '#e0a43a', '#4d8a4a', '#2f7480', '#6a5394', '#b8527c'];

function cassette({ program, hasSave }: Entry, at: number): HTMLElement {
  const { rom, key, listing, source } = program;
  const isDeleted = signal(source.deletedAt !== undefined);
  const setDeleted = (deleted: boolean): Promise<void> =>
    attempt('Nothing was changed.', async () => {
      await (deleted ? programsOf(rom).delete(program) : programsOf(rom).undelete(program));
      isDeleted.value = deleted;
      (deleted ? undo : remove).focus({ preventScroll: true });
    });
  const remove = iconButton(`Delete ${rom.title}`, PROGRAM_ICONS.bin, () => setDeleted(true), {
    hidden: () => isDeleted.value,
  });
  const undo = button('Undo', () => setDeleted(false), { hidden: () => !isDeleted.value });
  const about = listing?.summary ?? `${source.file} · ${momentInWords(source.savedAt)}`;
  const call = source.isUnfinished ? 'Mend' : hasSave ? 'Continue' : 'Run';
  const link = h(
    'a',
    { href: () => (isDeleted.value ? undefined : fragmentOf(key)) },
    h('span', { class: 'name' }, rom.title),
    h('span', { class: 'small' }, () => (isDeleted.value ? 'Deleted. You have a day to undo that.' : about)),
    h('span', { class: 'invitation', hidden: () => isDeleted.value }, call),
  );
  link.addEventListener('click', () => source.isUnfinished && setEditorOpen(rom, true));
  const look = { class: 'program', '.deleted': () => isDeleted.value, '--stripe': STRIPES[at % STRIPES.length] };
  return h('li', look, link, !listing && remove, !listing && undo);
}

function rack(rom: Rom): { element: HTMLElement; ready: Promise<void> } {
  const programs = programsOf(rom);
  const entries = signal<readonly Entry[]>([]);
  async function fill(): Promise<void> {
    const all = await programs.all();
    entries.value = await Promise.all(all.map(async (program) => ({ program, hasSave: await hasBeenRun(program) })));
  }
  const ready = attempt('The programs did not load.', () => programs.tidy().then(fill));
  let isFirst = true;
  // Another tab may have added one meanwhile.
  watch(() => {
    if (!tabHidden.value && !isFirst) void attempt('The programs did not load.', fill);
    isFirst = false;
  });

  const those = (isWanted: (program: Program) => unknown) => () =>
    entries.value.filter(({ program }) => isWanted(program));
  const list = (chosen: () => Entry[]): HTMLElement => h('ul', {}, () => chosen().map(cassette));
  const own = those(({ listing, source }) => !listing && !source.deletedAt);
  const deleted = those(({ source }) => source.deletedAt);
  const write = h('a', { class: 'button', href: fragmentOf(rom.id) }, 'Write a program');
  write.addEventListener('click', () => setEditorOpen(rom, true));
  const element = h(
    'div',
    { class: 'rack', role: 'group', 'aria-label': `Programs in ${rom.title}` },
    h('h3', { class: 'eyebrow', hidden: () => own().length === 0 }, 'Your programs'),
    list(own),
    h(
      'details',
      { hidden: () => deleted().length === 0 },
      h('summary', { class: 'small' }, 'Deleted in the last day'),
      list(deleted),
    ),
    div('buttons', write),
    h('h3', { class: 'eyebrow' }, 'To try'),
    list(those(({ listing }) => listing)),
  );
  return { element, ready };
}

/** Undefined if none of the ROMs runs programs. */
export function programShelf(roms: readonly Rom[], shell: Shell, isMoving: () => boolean): ProgramShelf | undefined {
  const machines = roms
    .filter(takesPrograms)
    .map((rom) => ({ item: shelfItem(rom, isMoving, () => undefined), ...rack(rom) }));
  if (machines.length === 0) return undefined;
  listen<ClipboardEvent>(document, 'paste', ({ clipboardData }) => {
    const text = clipboardData?.getData('text/plain');
    if (text && !document.querySelector('dialog[open]')) void openPasted(text, shell);
  });
  const heading = h(
    'header',
    {},
    h('h2', {}, 'Sinclair BASIC'),
    h(
      'p',
      {},
      'These run the listings of the 1980s as they were printed. Open, drop or paste one, or write your own. ',
      h('strong', {}, 'They run BASIC, and not machine code:'),
      ' most listings have none, and most shop-bought tapes do.',
    ),
    button('Open a program', () => showDialog(({ open }) => open(shell)), PRIMARY),
  );
  const columns = machines.map(({ item, element }) => div('basic-machine', h('ul', {}, item.element), element));
  const element = h('section', { class: 'basics', 'aria-label': 'BASIC', tabindex: -1 }, heading, ...columns);
  return {
    element,
    goTo() {
      element.scrollIntoView();
      element.focus({ preventScroll: true });
    },
    items: machines.map(({ item }) => item),
    ready: Promise.all(machines.map(({ ready }) => ready)),
  };
}
