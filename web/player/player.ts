// The page of one game: opens its session, and puts its machine, its deck and its label together.

import { computed, signal } from '@preact/signals-core';
import { MACHINES, messageOf, Session, type Share } from '../../emulator/host.ts';
import { MODELS } from '../cases/models.ts';
import { div, h } from '../page/dom.ts';
import { notify } from '../page/notices.ts';
import { showDialog } from '../page/on-demand.ts';
import type { Page, Shell } from '../page/page.ts';
import { listen, watch, within } from '../page/parts.ts';
import { EMBEDDED, fragmentOf, type GameRequest, IN_FRAME, noteRefusedAddress } from '../page/routes.ts';
import { ONLY_GAME, SITE_TITLE } from '../page/site.ts';
import { store } from '../saves/store.ts';
import { TabLocks } from '../saves/tab-lock.ts';
import { autosave } from './autosave.ts';
import { bar } from './bar.ts';
import { loadCompactCode } from './compact-code.ts';
import { controlsOf } from './controls.ts';
import { deckActions } from './deck-actions.ts';
import { deckPanel } from './deck-panel.ts';
import { keepFocusOnPage, returnFocusAfterClicks } from './focus.ts';
import { browserHost, usesFinger } from './host.ts';
import { prepareWhenLong, tidyWhenIdle } from './housekeeping.ts';
import { howToPlay } from './how-to-play.ts';
import { layoutOf } from './layout.ts';
import { Panels } from './panels.ts';
import { keepPlace } from './place.ts';
import { playArea } from './play-area.ts';
import { Playback } from './playback.ts';
import { loadRibbon, ribbon } from './ribbon.ts';
import { Speaker } from './speaker.ts';
import './player.css';

/** `end` is aborted when the page closes. */
export async function openPlayer(request: GameRequest, shell: Shell, end: AbortSignal): Promise<Page> {
  const { rom } = request;
  const [maker, pointer, addProgramTools, testHooks] = await Promise.all([
    MODELS[rom.machine].load(),
    MACHINES[rom.machine].pointer === 'none' ? undefined : import('../input/pointer.ts'),
    !import.meta.env.KIT && rom.language
      ? import('../programs/tools.ts').then(({ programTools }) => programTools(rom))
      : undefined,
    navigator.webdriver ? import('./test-hooks.ts') : undefined,
    // These are sure to need it, so it can come at the same time.
    (IN_FRAME || usesFinger()) && loadCompactCode(),
  ]);
  const locks = new TabLocks(async (key) => {
    if (await playback.letGo(key)) locks.release(key);
    else await shell.giveWay(rom);
  });
  const offer = (offered: Share): void => void showDialog(({ share }) => share(playback, offered));
  const speaker = within(end, () => new Speaker());
  const playback: Playback = new Playback(new Session(rom, browserHost(locks, offer)), speaker);
  const panels = new Panels(playback);
  /** The last request that was met, and what it put in the deck. */
  const last = signal<{ readonly request: GameRequest; readonly held: string }>();
  const held = (): string => `${playback.session.key} ${playback.isReplay}`;
  const origin = computed(() => (last.value?.held === held() ? last.value.request : undefined));

  async function open(wanted: GameRequest): Promise<void> {
    await playback.change(async (session) => {
      await (wanted.insert ? wanted.insert(session) : session.playOwn());
      last.value = { request: wanted, held: held() };
      // A ribbon that came late would move the screen from under a finger. If this fails, the ribbon says so.
      if (session.mode !== 'own') await loadRibbon().catch(() => {});
    });
    if (playback.isReplay) panels.showDeck();
  }

  /** The address follows the deck, so that a reload comes back to the same tape. */
  function keepAddress(): void {
    const address = computed(() => origin.value?.address?.() ?? fragmentOf(playback.session.key));
    watch(() => {
      // A request may have spelt the same address in another way.
      void last.value;
      shell.showAddress(address.value);
    });
  }

  async function build(): Promise<Page> {
    const { notePress, saveNow } = autosave(playback);
    const deck = deckPanel(playback, deckActions(playback, shell));
    const controls = controlsOf(playback, notePress);
    const area = playArea(playback, { maker, pointer }, controls, () => {
      panels.showDeck();
      deck.focus();
    });
    const { keyboard } = area.view.case;
    const layout = layoutOf(playback, area, panels);
    const top = bar(
      playback,
      area,
      layout,
      speaker,
      ribbon(playback, () => origin.value?.source),
    );
    const side = h('aside', { class: 'side' }, deck.element, howToPlay(rom, area.view.case));
    const element = div('player', top, area.element, side);

    function putAway(): Promise<void> {
      playback.leave();
      keyboard.releaseAll();
      return saveNow();
    }

    listen(window, 'blur', () => {
      playback.releaseAll();
      keyboard.releaseAll();
    });
    listen(window, 'pagehide', () => {
      void putAway();
      locks.leave();
    });
    listen<PageTransitionEvent>(window, 'pageshow', async ({ persisted }) => {
      // Opening the game again brings in what was played elsewhere.
      if (persisted && !(await locks.comeBack((key) => store.read(key)))) await shell.whileClosed(async () => {});
    });
    listen(document, 'visibilitychange', () => (document.hidden ? putAway() : playback.comeBack()));
    returnFocusAfterClicks(element, area.focus);

    await layout.prepare();
    return {
      element,
      title: ONLY_GAME ? SITE_TITLE : `${rom.title} · ${SITE_TITLE}`,
      game: { rom, playback, open },
      shown() {
        addProgramTools?.({ playback, shell, area, panels, root: element });
        layout.apply({ root: element, bar: top, side, deck: deck.element });
        // In a frame, taking the focus would scroll the page around it.
        if (!EMBEDDED) area.focus();
        area.terminal.resume();
        keepAddress();
        keepPlace(playback);
        playback.start();
        keepFocusOnPage(playback, area.focus);
        tidyWhenIdle(playback);
        prepareWhenLong(playback);
        testHooks?.addTestHooks(playback, area, controls);
      },
      async close() {
        await putAway();
        locks.close();
      },
    };
  }

  try {
    await open(request).catch((error) => {
      if (!request.insert) throw error;
      noteRefusedAddress();
      notify(`That was not opened. ${messageOf(error)}`);
      return open({ rom });
    });
    return await within(end, build);
  } catch (error) {
    locks.close();
    throw error;
  }
}
