// Shows the page that the address names, one change at a time, and hands it the files that arrive.

import { messageOf, type Rom } from '../../emulator/host.ts';
import { exportSaves } from '../saves/store.ts';
import { kindOf, readTapeFile } from './dropped-files.ts';
import { attempt, clearNotices, notify } from './notices.ts';
import { messagePage, type Page, type Shell } from './page.ts';
import { within } from './parts.ts';
import { workQueue } from './queue.ts';
import { fragmentOf, type GameRequest, readFragment, SHELF } from './routes.ts';

export class App implements Shell {
  readonly roms: readonly Rom[];
  readonly #enqueue = workQueue();
  #page: Page | undefined;
  /** Aborted when the page on show closes. */
  #life = new AbortController();
  /** The address of the page on show. */
  #home = SHELF;
  /** The fragment that was last read or written here. Any other is the visitor's, and is about to be followed. */
  #known = '';

  constructor(roms: readonly Rom[]) {
    this.roms = roms;
  }

  /** Goes where the address says. A bad address gets a message, and the page stays as it is. */
  follow(): Promise<void> {
    return this.#change(async () => {
      try {
        this.#known = location.hash;
        const request = await readFragment(this.#known, this.roms);
        clearNotices();
        await this.#go(request);
      } catch (error) {
        this.showAddress(this.#home);
        if (!this.#page) await this.#go(undefined);
        notify(`That address cannot be opened. ${messageOf(error)}`);
      }
    });
  }

  showAddress(fragment: string): void {
    if (location.hash !== this.#known || location.hash === fragment) return;
    history.replaceState(null, '', fragment);
    this.#known = location.hash;
  }

  /** Dropped files: tapes are opened, exports imported, and anything else goes onto the machine's disk. */
  async take(files: readonly File[]): Promise<void> {
    for (const file of files) {
      await attempt('The file was not taken.', async () => {
        const kind = await kindOf(file);
        const game = this.#page?.game;
        if (kind === 'saves') await this.importSaves(file);
        else if (kind === 'other' && game) await game.putOnDisk(file);
        else await this.openTape(file);
      });
    }
  }

  openTape(file: File): Promise<void> {
    return attempt('The tape was not opened.', () =>
      this.#change(async () => {
        const tape = await readTapeFile(file, this.roms);
        const { rom } = tape.header;
        if (this.#page?.game?.rom !== rom) {
          history.pushState(null, '', fragmentOf(rom.id));
          this.#known = location.hash;
        }
        clearNotices();
        await this.#go({ rom, tape });
      }),
    );
  }

  async importSaves(file: File): Promise<void> {
    await attempt('Nothing was imported.', async () => {
      const { readBackup, restore } = await import('../saves/backup.ts');
      const records = await readBackup(file);
      const report = await this.#change(async () => {
        await this.#close();
        return restore(records, this.roms);
      });
      await this.follow();
      notify(report);
    });
  }

  giveWay(rom: Rom): Promise<void> {
    return this.#change(async () => {
      if (this.#page?.game?.rom !== rom) return;
      await this.#close();
      const message = `${rom.title} is now open in another tab, which carries on from where you were.`;
      this.#show(messagePage(rom.title, message, { label: 'Play here instead', accept: () => void this.follow() }));
    });
  }

  #change<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#enqueue(async () => {
      document.body.classList.add('busy');
      try {
        return await work();
      } finally {
        document.body.classList.remove('busy');
      }
    });
  }

  async #go(request: GameRequest | undefined): Promise<void> {
    const game = this.#page?.game;
    if (request && game?.rom === request.rom) return game.open(request);
    this.#home = request ? fragmentOf(request.rom.id) : SHELF;
    await this.#close();
    const end = this.#life.signal;
    try {
      if (request) this.#show(await (await import('../player/player.ts')).openPlayer(request, this, end));
      else this.#show((await import('../shelf/shelf.ts')).openShelf(this, end));
    } catch (error) {
      await this.#close();
      const retry = { label: 'Try again', accept: () => location.reload() };
      const save = { label: 'Export saves', accept: exportSaves };
      this.#show(messagePage(`${request?.rom.title ?? 'Inkey'} did not start`, messageOf(error), retry, save));
    }
  }

  async #close(): Promise<void> {
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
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
