// The page of one game: opens its session, and puts its machine, its deck and its label together.

import { computed, signal } from '@preact/signals-core';
import { messageOf, Session, type Share } from '../../emulator/host.ts';
import { MODELS } from '../cases/models.ts';
import { div, h } from '../page/dom.ts';
import { notify } from '../page/notices.ts';
import type { Page, Shell } from '../page/page.ts';
import { listen, watch, within } from '../page/parts.ts';
import { EMBEDDED, fragmentOf, type GameRequest } from '../page/routes.ts';
import { store } from '../saves/store.ts';
import { TabLock } from '../saves/tab-lock.ts';
import { autosave } from './autosave.ts';
import { bar } from './bar.ts';
import { controlsOf } from './controls.ts';
import { deckActions, showDialog } from './deck-actions.ts';
import { deckPanel } from './deck-panel.ts';
import { returnFocusAfterClicks } from './focus.ts';
import { browserHost } from './host.ts';
import { howToPlay } from './how-to-play.ts';
import { layoutOf } from './layout.ts';
import { Panels } from './panels.ts';
import { playArea } from './play-area.ts';
import { Playback } from './playback.ts';
import { ribbon } from './ribbon.ts';
import { Speaker } from './speaker.ts';
import { addTestHooks } from './test-hooks.ts';
import { putOnDisk } from './transfers.ts';
import './player.css';
import './compact.css';

/** `end` is aborted when the page closes. */
export async function openPlayer(request: GameRequest, shell: Shell, end: AbortSignal): Promise<Page> {
  const { rom } = request;
  const maker = await MODELS[rom.machine].load();
  const lock = await TabLock.take(rom.id);
  lock.onWanted = () => void shell.giveWay(rom);
  const offer = (offered: Share): void => void showDialog(({ share }) => share(playback, offered));
  const speaker = within(end, () => new Speaker());
  const playback: Playback = new Playback(new Session(rom, browserHost(lock, offer)), speaker);
  const panels = new Panels(playback);
  /** The last request that was met, and the session's key for the tape that it put in the deck. */
  const lastRequest = signal<GameRequest & { readonly key: string }>();
  const origin = computed(() => (lastRequest.value?.key === playback.session.key ? lastRequest.value : undefined));

  async function open(wanted: GameRequest): Promise<void> {
    const { tape, side } = wanted;
    await playback.change(async (session) => {
      if (tape) await session.open(tape);
      else if (side && (await store.read(side)) !== undefined) await session.resumeSide(side);
      else await session.playOwn();
      lastRequest.value = { ...wanted, key: session.key };
    });
    if (tape && !tape.headerOnly) panels.showDeck();
  }

  /** The address follows the deck, so that a reload comes back to the same tape. */
  function keepAddress(): void {
    const address = computed(() => origin.value?.link ?? fragmentOf(playback.session.key));
    watch(() => {
      // A request may have spelt the same address in another way.
      void lastRequest.value;
      shell.showAddress(address.value);
    });
  }

  function build(): Page {
    const { notePress, saveNow } = autosave(playback);
    const deck = deckPanel(playback, deckActions(playback, shell));
    const controls = controlsOf(playback, notePress);
    const area = playArea(playback, maker, controls, () => {
      panels.showDeck();
      deck.focus();
    });
    const { keyboard } = area.view.case;
    const layout = layoutOf(playback, area, panels);
    const top = bar(playback, area, layout, speaker, ribbon(playback, origin));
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
    listen(window, 'pagehide', putAway);
    listen(document, 'visibilitychange', () => (document.hidden ? putAway() : playback.comeBack()));
    returnFocusAfterClicks(element, area.focus);

    return {
      element,
      title: `${rom.title} · Inkey`,
      game: { rom, open, putOnDisk: (file) => putOnDisk(playback, file) },
      shown() {
        layout.apply({ root: element, bar: top, side, deck: deck.element });
        // In a frame, taking the focus would scroll the page around it.
        if (!EMBEDDED) area.focus();
        area.terminal.resume();
        keepAddress();
        playback.start();
        addTestHooks(playback, area, controls);
      },
      async close() {
        await putAway();
        lock.release();
      },
    };
  }

  try {
    await open(request).catch((error) => {
      if (!request.tape) throw error;
      notify(`The tape was not opened. ${messageOf(error)}`);
      return open({ rom });
    });
    return within(end, build);
  } catch (error) {
    lock.release();
    throw error;
  }
}
