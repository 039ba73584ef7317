// Shows the page that the address names, one change at a time, and hands it the files that arrive.

import { messageOf, type Rom } from '../../emulator/host.ts';
import { kindOf, readTapeFile } from './arrivals.ts';
import { inTurn } from './in-turn.ts';
import { attempt, clearNotices, notify } from './notices.ts';
import { messagePage, type Page, type Shell } from './page.ts';
import { fragmentOf, readFragment, SHELF, type Visit } from './routes.ts';

const backup = () => import('../saves/backup.ts');

export class App implements Shell {
  readonly roms: readonly Rom[];
  readonly #inTurn = inTurn();
  #page: Page | undefined;
  /** Where the page on show lives. */
  #home = SHELF;

  constructor(roms: readonly Rom[]) {
    this.roms = roms;
  }

  /** Goes where the address says. A bad one changes nothing but the message. */
  follow(): Promise<void> {
    return this.#change(async () => {
      try {
        const visit = await readFragment(location.hash, this.roms);
        clearNotices();
        await this.#go(visit);
      } catch (error) {
        history.replaceState(null, '', this.#home);
        if (!this.#page) await this.#go(undefined);
        notify(`That address cannot be opened. ${messageOf(error)}`);
      }
    });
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
        if (this.#page?.game?.rom !== rom) history.pushState(null, '', fragmentOf(rom.id));
        clearNotices();
        await this.#go({ rom, tape });
      }),
    );
  }

  async importSaves(file: File): Promise<void> {
    await attempt('Nothing was imported.', async () => {
      const { readBackup, restore } = await backup();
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
    return this.#inTurn(async () => {
      document.body.classList.add('busy');
      try {
        return await work();
      } finally {
        document.body.classList.remove('busy');
      }
    });
  }

  async #go(visit: Visit | undefined): Promise<void> {
    const game = this.#page?.game;
    if (visit && game?.rom === visit.rom) return game.begin(visit);
    this.#home = visit ? fragmentOf(visit.rom.id) : SHELF;
    await this.#close();
    try {
      if (visit) this.#show(await (await import('../player/player.ts')).openPlayer(visit, this));
      else this.#show((await import('../shelf/shelf.ts')).openShelf(this));
    } catch (error) {
      const retry = { label: 'Try again', accept: () => location.reload() };
      const save = { label: 'Export saves', accept: async () => (await backup()).exportSaves() };
      this.#show(messagePage(`${visit?.rom.title ?? 'Inkey'} did not start`, messageOf(error), retry, save));
    }
  }

  async #close(): Promise<void> {
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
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
    page.shown?.();
  }
}
