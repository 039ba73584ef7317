// The front page: every game on its machine, and a few words on tapes and saves.

import { button, div, h, iconButton, matches, relabel } from '../page/dom.ts';
import { chooseFile } from '../page/files.ts';
import { everyAnimationFrame, onPixelRatioChange } from '../page/frames.ts';
import { ICONS } from '../page/icons.ts';
import { attempt } from '../page/notices.ts';
import type { Page, Shell } from '../page/page.ts';
import { themeButton } from '../page/theme.ts';
import { Exhibit } from './exhibit.ts';
import './shelf.css';

/** So that Back returns to the same spot. */
let left: { readonly scroll: number; readonly focus: number } | undefined;

function colophon(shell: Shell): HTMLElement {
  const section = (title: string, words: string, ...buttons: HTMLElement[]): HTMLElement =>
    h('section', {}, h('h2', { class: 'eyebrow' }, title), h('p', {}, words), div('buttons', ...buttons));
  const exportSaves = (): Promise<void> =>
    attempt('Nothing was exported.', async () => (await import('../saves/backup.ts')).exportSaves());
  return h(
    'footer',
    { class: 'colophon' },
    section(
      'Always recording',
      'Every game is taped as you play. Wind it back, play on from any moment, or send it to a friend as a link.',
      button('Open a tape', () => chooseFile((file) => shell.openTape(file))),
    ),
    section(
      'Yours to keep',
      'Games are saved in this browser and nowhere else. After one visit, Inkey works without a connection.',
      button('Export saves', exportSaves),
      button('Import saves', () => chooseFile((file) => shell.importSaves(file))),
    ),
    section(
      'Made anew',
      'No original program, ROM or font is used, and no processor is emulated. The names of the machines belong to their makers.',
    ),
  );
}

function masthead(...tools: HTMLElement[]): HTMLElement {
  const lead = h('em', {}, 'Five lost games, switched on again.');
  const more = 'Each survived only as a document, and is rebuilt here on a small virtual machine.';
  return h(
    'header',
    { class: 'masthead' },
    h('h1', { class: 'wordmark' }, 'Inkey'),
    h('p', {}, lead, more),
    div('buttons', ...tools),
  );
}

export function openShelf(shell: Shell): Page {
  const life = new AbortController();
  const { signal } = life;
  const exhibits = shell.roms.map((rom) => new Exhibit(rom));
  const watcher = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        void exhibits.find(({ element }) => element === target)?.setInView(isIntersecting);
      }
    },
    { rootMargin: '200px 0px' },
  );

  let moving = !matches('(prefers-reduced-motion: reduce)');
  const motion = iconButton('', '', () => setMoving(!moving));
  function setMoving(wanted: boolean): void {
    moving = wanted;
    relabel(motion, moving ? 'Pause the demos' : 'Play the demos', moving ? ICONS.pause : ICONS.play);
  }
  setMoving(moving);

  async function shown(): Promise<void> {
    await attempt('The machines did not load.', () => Promise.all(exhibits.map((exhibit) => exhibit.build())));
    if (signal.aborted) return;
    if (left) scrollTo(0, left.scroll);
    exhibits[left?.focus ?? -1]?.link.focus({ preventScroll: true });
    for (const { element } of exhibits) watcher.observe(element);
    const arrange = (): void => {
      for (const exhibit of exhibits) exhibit.arrange();
    };
    addEventListener('resize', arrange, { signal });
    onPixelRatioChange(arrange, signal);
    everyAnimationFrame((time) => {
      for (const exhibit of exhibits) exhibit.tick(time, moving);
    }, signal);
  }

  const list = h('ul', { class: 'exhibits' }, ...exhibits.map(({ element }) => element));
  return {
    element: div('gallery', masthead(motion, themeButton()), h('main', {}, list), colophon(shell)),
    title: 'Inkey: five lost games, switched on again',
    shown,
    close() {
      left = { scroll: scrollY, focus: exhibits.findIndex(({ link }) => link === document.activeElement) };
      life.abort();
      watcher.disconnect();
    },
  };
}
