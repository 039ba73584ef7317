// Saves, in IndexedDB. Whatever the browser refuses to keep stays in memory and is tried again, so that play goes on.

import { createStore, get, keys, promisifyRequest, type UseStore } from 'idb-keyval';
import { type Change, digestOfText, RETRY_MS, RetryingStore, type Save } from '../../emulator/host.ts';
import { attempt, standingNotice } from '../page/notices.ts';
import { STORAGE } from '../page/site.ts';
import { takeJournals, writeJournal } from './journal.ts';

export const SET_ASIDE = 'set-aside/';

const warn = standingNotice(
  'This browser is not keeping saves: its storage is blocked or full. You can play on, but export them before you close the tab.',
  { label: 'Export saves', accept: () => attempt('Nothing was exported.', exportSaves) },
);

/**
 * Stores a record that may meet one that this page has never seen, and loses neither. Of two games, the one that was
 * saved later gets the key, and the other becomes a side game. `isBlind` says that the key could not be read.
 */
function putWithCare(saves: IDBObjectStore, key: string, ours: Partial<Save> | null, isBlind: boolean): void {
  const found = saves.get(key);
  found.onsuccess = () => {
    const theirs: Partial<Save> | undefined = found.result;
    const isOursOlder = ours?.inkeySave && (theirs?.savedAt ?? '') > (ours.savedAt ?? '');
    try {
      if (theirs === undefined || !(isBlind || isOursOlder)) saves.put(ours, key);
      else if (ours?.inkeySave) {
        // A page that could not read the key goes on writing under it, so its game has to stay there.
        const displaced = isBlind ? theirs : ours;
        saves.put(displaced, `${key.split('/side/')[0]}/side/${digestOfText(JSON.stringify(displaced))}`);
        if (isBlind) saves.put(ours, key);
      }
    } catch {
      saves.transaction.abort();
    }
  };
}

class BrowserStore extends RetryingStore {
  #connection: UseStore | undefined;
  #hasOpened = false;
  /** Keys that could not be read, under which the database may hold something that this page has no copy of. */
  readonly #unread = new Set<string>();
  /** Changes that failed, or came from a journal. Another tab may have played the game since they were made. */
  readonly #late = new WeakSet<Change>();
  #isFailing = false;
  #isLeaving = false;
  #retry: number | undefined;

  constructor() {
    super();
    addEventListener('pagehide', () => this.#setLeaving(true));
    addEventListener('pageshow', () => this.#setLeaving(false));
  }

  override read(key: string): Promise<unknown> {
    return this.#recover().then(() => super.read(key));
  }

  override keys(prefix: string): Promise<string[]> {
    return this.#recover().then(() => super.keys(prefix));
  }

  /** Where storage is blocked altogether, memory is the only store, and as safe as the game has ever been. */
  override async isStored(key: string): Promise<boolean> {
    return (await super.isStored(key)) || !this.#hasOpened;
  }

  setAside(key: string, record: unknown): Promise<void> {
    return this.write(`${SET_ASIDE}${key}/${Date.now()}`, record);
  }

  async entries(prefix = ''): Promise<[key: string, record: unknown][]> {
    const wanted = await this.keys(prefix);
    return Promise.all(wanted.map(async (key): Promise<[string, unknown]> => [key, await super.read(key)]));
  }

  protected readStored(key: string): Promise<unknown> {
    const read = (): Promise<unknown> => this.#use((database) => get(key, database));
    return read()
      .catch(read)
      .catch(() => void this.#unread.add(key));
  }

  protected storedKeys(): Promise<string[]> {
    const list = (): Promise<string[]> => this.#use(keys<string>);
    return list()
      .catch(list)
      .catch(() => []);
  }

  /** One transaction takes them all, or none. */
  protected async commit(changes: readonly Change[]): Promise<void> {
    this.#keepJournal();
    const newest = new Map(changes.map((change) => [change.key, change]));
    await this.#use((database) =>
      database('readwrite', (saves) => {
        const { transaction } = saves;
        let needsCare = false;
        try {
          for (const [key, change] of newest) {
            const isBlind = this.#unread.has(key);
            if (change.record === undefined) saves.delete(key);
            else if (isBlind || this.#late.has(change)) {
              putWithCare(saves, key, change.record, isBlind);
              needsCare = true;
            } else saves.put(change.record, key);
          }
        } catch (error) {
          transaction.abort();
          throw error;
        }
        // Left to commit by itself, the write would be lost if the tab closed just now.
        if (!needsCare) transaction.commit();
        return promisifyRequest(transaction);
      }),
    );
    for (const key of newest.keys()) this.#unread.delete(key);
  }

  protected report(error: unknown): void {
    this.#isFailing = error !== undefined;
    this.#keepJournal();
    clearTimeout(this.#retry);
    if (!this.#isLeaving) warn(this.#isFailing);
    if (this.#isFailing) this.#retry = window.setTimeout(() => this.flush(), RETRY_MS);
  }

  override flush(): Promise<void> {
    if (this.#isFailing) this.#markLate();
    return super.flush();
  }

  override write(key: string, record: unknown): Promise<void> {
    const written = super.write(key, record);
    if (this.#isLeaving && this.#isFailing) void this.flush();
    return written;
  }

  #markLate(): void {
    for (const change of this.waiting) this.#late.add(change);
  }

  async #recover(): Promise<void> {
    const written = takeJournals().map(({ key, record }) => this.write(key, record));
    if (written.length > 0) this.#markLate();
    await Promise.all(written);
  }

  #setLeaving(isLeaving: boolean): void {
    // A browser closes the database of a page that it keeps for Back, and does not always say so.
    if (this.#isLeaving && !isLeaving) this.#connection = undefined;
    this.#isLeaving = isLeaving;
    this.#keepJournal();
    if (this.#isFailing) void this.flush();
  }

  /** A game that was started because its save could not be read must not replace that save unchecked. */
  #keepJournal(): void {
    writeJournal(this.#isLeaving && this.#unread.size === 0 ? this.waiting : []);
  }

  async #use<Result>(work: (database: UseStore) => Promise<Result>): Promise<Result> {
    try {
      this.#connection ??= createStore(STORAGE, 'saves');
      const result = await work(this.#connection);
      this.#hasOpened = true;
      return result;
    } catch (error) {
      this.#connection = undefined;
      throw error;
    }
  }
}

export const store = new BrowserStore();

/** Downloads every save. */
export async function exportSaves(): Promise<void> {
  (await import('./export.ts')).exportRecords(await store.entries());
}
