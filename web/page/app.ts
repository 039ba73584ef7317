// Shows the page that the address names, one change at a time.

import { messageOf, ownKey, type Rom } from '../../emulator/host.ts';
import type { Playback } from '../player/playback.ts';
import { exportSaves } from '../saves/store.ts';
import { pageChanges } from './long-waits.ts';
import { clearNotices, notify } from './notices.ts';
import { messagePage, type Page, type Shell } from './page.ts';
import { within } from './parts.ts';
import { workQueue } from './queue.ts';
import { romWithId } from './roms.ts';
import { fragmentOf, type GameRequest, noteRefusedAddress, SHELF } from './routes.ts';
import { ONLY_GAME, SITE_TITLE } from './site.ts';

function closeDialogs(): void {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}

/** Undefined for the shelf. Any address but the shelf's or a game's own needs much more code, which loads on demand. */
async function requestOf(fragment: string): Promise<GameRequest | undefined> {
  if (SHELF.startsWith(fragment)) return undefined;
  const rom = fragment.startsWith(SHELF) && (await romWithId(fragment.slice(SHELF.length)));
  return rom ? { rom } : (await import('../opening/fragment.ts')).readFragment(fragment);
}

export class App implements Shell {
  readonly #enqueue = workQueue();
  #page: Page | undefined;
  /** Aborted when the page on show closes. */
  #life = new AbortController();
  /** The address of the page on show. */
  #home = SHELF;
  /** The fragment that was last read or written here. Any other is the visitor's, and is about to be followed. */
  #known = '';

  get playback(): Playback | undefined {
    return this.#page?.game?.playback;
  }

  /** Goes where the address says, unless told what it stands for. A bad address gets a message, and the page stays as it is. */
  follow(instead?: GameRequest): Promise<void> {
    return this.#change(async () => {
      const home = this.#home;
      try {
        this.#known = location.hash;
        const request = instead ?? (await requestOf(this.#known));
        clearNotices();
        await this.#go(request);
      } catch (error) {
        noteRefusedAddress();
        this.showAddress(home);
        if (!this.#page) await this.#go(undefined);
        notify(`That address cannot be opened. ${messageOf(error)}`);
      }
    });
  }

  showAddress(fragment: string): void {
    if (location.hash !== this.#known) return;
    if (location.hash !== fragment) history.replaceState(null, '', fragment);
    this.#home = this.#known = location.hash;
  }

  play(request: GameRequest): Promise<void> {
    return this.#change(() => {
      if (!this.#gameOf(request.rom)) {
        history.pushState(null, '', fragmentOf(ownKey(request.rom)));
        this.#known = location.hash;
      }
      clearNotices();
      return this.#go(request);
    });
  }

  settled(): Promise<void> {
    return this.#enqueue(async () => {});
  }

  async whileClosed<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await this.#change(async () => {
        await this.#close();
        return work();
      });
    } finally {
      await this.follow();
    }
  }

  giveWay(rom: Rom): Promise<void> {
    return this.#change(async () => {
      if (!this.#gameOf(rom)) return;
      await this.#close();
      const message = `${rom.title} is now open in another tab, which carries on from where you were.`;
      this.#show(messagePage(rom.title, message, { label: 'Play here instead', accept: () => void this.follow() }));
    });
  }

  /** The game on show, if it is this one. */
  #gameOf(rom: Rom): Page['game'] {
    const game = this.#page?.game;
    return game && ownKey(game.rom) === ownKey(rom) ? game : undefined;
  }

  #change<Result>(work: () => Promise<Result>): Promise<Result> {
    pageChanges.asked++;
    return this.#enqueue(async () => {
      pageChanges.begun++;
      document.body.classList.add('busy');
      try {
        return await work();
      } finally {
        document.body.classList.remove('busy');
      }
    });
  }

  async #go(wanted: GameRequest | undefined): Promise<void> {
    const request = ONLY_GAME && !wanted ? { rom: ONLY_GAME } : wanted;
    const game = request && this.#gameOf(request.rom);
    if (game) {
      closeDialogs();
      await game.open(request).catch((error) => {
        noteRefusedAddress();
        this.showAddress(this.#home);
        notify(`That was not opened. ${messageOf(error)}`);
      });
    } else await this.#replacePage(request);
    const { playback } = this;
    if (playback) request?.shown?.(playback);
  }

  async #replacePage(request: GameRequest | undefined): Promise<void> {
    this.#home = request ? fragmentOf(ownKey(request.rom)) : SHELF;
    await this.#close();
    const end = this.#life.signal;
    try {
      if (request) this.#show(await (await import('../player/player.ts')).openPlayer(request, this, end));
      else this.#show((await import('../shelf/shelf.ts')).openShelf(this, end));
    } catch (error) {
      await this.#close();
      const retry = { label: 'Try again', accept: () => location.reload() };
      const save = { label: 'Export saves', accept: exportSaves };
      this.#show(messagePage(`${request?.rom.title ?? SITE_TITLE} did not start`, messageOf(error), retry, save));
    }
  }

  async #close(): Promise<void> {
    closeDialogs();
    this.#life.abort();
    this.#life = new AbortController();
    await this.#page?.close?.();
    // What was on show stays there until the next page is ready.
    if (this.#page) this.#page = { element: this.#page.element, title: this.#page.title };
  }

  #show(page: Page): void {
    this.#page?.element.remove();
    this.#page = page;
    document.title = page.title;
    document.body.prepend(page.element);
    scrollTo(0, 0);
    within(this.#life.signal, () => page.shown?.());
  }
}
