// What the player's page gains when its ROM runs programs: two buttons on the bar, and room for the editor.

import { computed, signal } from '@preact/signals-core';
import { clamp, type Language, type Rom } from '../../emulator/host.ts';
import { matches, windowChanges } from '../page/browser.ts';
import { button, set } from '../page/dom.ts';
import { namedTool } from '../page/named-tool.ts';
import { attempt } from '../page/notices.ts';
import type { Shell } from '../page/page.ts';
import { after, lifetime, onEnd, watch, within } from '../page/parts.ts';
import { takenWidth } from '../player/layout.ts';
import type { Panels } from '../player/panels.ts';
import type { PlayArea } from '../player/play-area.ts';
import type { Playback } from '../player/playback.ts';
import { ListingDraft } from './draft.ts';
import { PROGRAM_ICONS } from './icons.ts';
import { isEditorOpen, setEditorOpen, takesPrograms } from './kinds.ts';
import { openPasted } from './pasting.ts';
import { runAgain } from './running.ts';
import './tools.css';

interface PlayerParts {
  readonly playback: Playback;
  readonly shell: Shell;
  readonly area: PlayArea;
  readonly panels: Panels;
  readonly root: HTMLElement;
}

/** In a narrower window there is not room to edit and to play at once. */
const NARROWEST_FOR_BOTH = 900;
/** Long enough that the second half of a double tap on Break or Enter does not start the program again. */
const AFTER_A_STOP_MS = 600;

function isCramped(): boolean {
  windowChanges.track();
  return innerWidth < NARROWEST_FOR_BOTH;
}

/** All of the window's width means that the editor lies beneath the screen, and not beside it. */
function editorWidth(): number {
  if (!isCramped()) return clamp(Math.round(0.42 * innerWidth), 440, 720);
  return matches('(orientation: portrait), (max-width: 479px)') ? innerWidth : Math.round(0.64 * innerWidth);
}

function makeRoom({ root, panels }: PlayerParts, isShown: () => boolean, close: () => void): void {
  watch(() => (takenWidth.value = isShown() ? editorWidth() : 0));
  onEnd(() => (takenWidth.value = 0));
  set(root, {
    '.runs-programs': true,
    '.editing': isShown,
    '.editor-beneath': () => takenWidth.value === innerWidth,
    '--editor-width': () => `${takenWidth.value}px`,
  });
  // In a small window the editor is one more panel, so it and the others give way to each other.
  watch(() => (panels.isCovered.value = isShown() && isCramped()));
  root
    .querySelector('.often')
    ?.addEventListener(
      'click',
      ({ target }) => panels.isCovered.value && !(target as Element).closest('.named') && close(),
    );
}

/** One line is typed into the machine, as any pasted text is. More would run together, so they open as a program. */
function openPastedListings({ area, shell }: PlayerParts): void {
  area.view.screen.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!text.trim().includes('\n')) return;
    event.preventDefault();
    void openPasted(text, shell);
  });
}

/** A phone's bar has no room for Run again, so it joins the machine's actions once the program has stopped. */
function addRunAgainAction({ playback, area }: PlayerParts, isOffered: () => boolean): void {
  const hasStopped = computed(() => playback.ask((deck) => deck.live && !deck.isTimed && !!deck.inspect()?.stop));
  const isShown = signal(false);
  watch(() => {
    isShown.value = false;
    if (isOffered() && hasStopped.value) after(AFTER_A_STOP_MS, () => (isShown.value = true));
  });
  area.actions.append(
    button('Run again', () => runAgain(playback), { class: 'button again', hidden: () => !isShown.value }),
  );
}

function addTools(parts: PlayerParts, language: Language): void {
  const { playback, root } = parts;
  const { rom } = playback.session;
  const end = lifetime();
  const draft = new ListingDraft(playback, language);
  const editor = signal<{ focus(): void }>();
  const isWanted = computed(() => isEditorOpen(rom));
  const isShown = (): boolean => isWanted.value && editor.value !== undefined;
  const mayRunAgain = (): boolean => !isShown() && draft.isRunnable;
  const close = (): void => setEditorOpen(rom, false);
  let loading: Promise<void> | undefined;

  async function loadEditor(): Promise<void> {
    const [{ listingEditor }] = await Promise.all([import('../editor/editor.ts'), draft.ready]);
    if (end.aborted) return;
    const made = within(end, () => listingEditor({ ...parts, draft, isShown, isCramped, close }));
    root.querySelector('.side')?.before(made.element);
    editor.value = made;
  }

  async function show(takesFocus: boolean): Promise<void> {
    loading ??= loadEditor();
    await attempt('The editor did not load.', () => loading);
    if (!editor.value) {
      loading = undefined;
      return close();
    }
    // On a phone the focus would bring up a keyboard, over a listing that may only be there to read.
    const isThereToType = takesFocus || draft.text === '' || draft.program?.source.isUnfinished;
    if (isThereToType && !matches('(pointer: coarse)')) editor.value.focus();
  }

  function toggle(): void {
    setEditorOpen(rom, !isWanted.value);
    if (isWanted.value) void show(true);
  }

  watch(() => {
    if (isWanted.value && !loading) void show(false);
  });
  makeRoom(parts, isShown, close);
  openPastedListings(parts);
  addRunAgainAction(parts, mayRunAgain);
  root.querySelector('.often')?.prepend(
    namedTool('Run again', PROGRAM_ICONS.again, () => runAgain(playback), {
      '.again': true,
      hidden: () => !mayRunAgain(),
    }),
    namedTool('Listing', PROGRAM_ICONS.listing, toggle, { 'aria-pressed': isShown, '.edited': () => draft.isEdited }),
  );
}

/** Loads what the tools need. The function that it gives adds them, once the page is in the document. */
export async function programTools(rom: Rom): Promise<((parts: PlayerParts) => void) | undefined> {
  const language = takesPrograms(rom) ? await rom.language?.load() : undefined;
  return language && ((parts) => addTools(parts, language));
}
