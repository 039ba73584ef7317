// Saves, in IndexedDB. Whatever the browser refuses to keep stays in memory, so that play goes on.

import { createStore, del, get, keys, promisifyRequest } from 'idb-keyval';
import type { SaveStore } from '../../emulator/host.ts';
import { download } from '../page/files.ts';
import { notify } from '../page/notices.ts';
import { datedName } from '../page/time.ts';

export const SET_ASIDE = 'set-aside/';

class BrowserStore implements SaveStore {
  readonly #database = createStore('inkey', 'saves');
  readonly #unsaved = new Map<string, unknown>();
  /** Keys under which the database may hold something that we have no copy of. They are never written. */
  readonly #guarded = new Set<string>();
  #warned = false;

  async read(key: string): Promise<unknown> {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key);
    try {
      return await get(key, this.#database);
    } catch {
      this.#guarded.add(key);
      return undefined;
    }
  }

  async write(key: string, record: unknown): Promise<void> {
    this.#unsaved.set(key, record);
    try {
      if (this.#guarded.has(key)) throw new Error(`${key} could not be read`);
      await this.#database('readwrite', (saves) => {
        saves.put(record, key);
        // Left to commit by itself, the write would be lost if the tab closed just now.
        saves.transaction.commit();
        return promisifyRequest(saves.transaction);
      });
      if (this.#unsaved.get(key) === record) this.#unsaved.delete(key);
    } catch {
      this.#warn();
    }
  }

  async setAside(key: string, record: unknown): Promise<void> {
    const aside = `${SET_ASIDE}${key}/${Date.now()}`;
    await this.write(aside, record);
    if (this.#unsaved.has(aside)) this.#guarded.add(key);
  }

  async remove(key: string): Promise<void> {
    if (this.#unsaved.delete(key)) await del(key, this.#database).catch(() => undefined);
    else await del(key, this.#database);
  }

  async keys(prefix: string): Promise<string[]> {
    const all = new Set([...(await this.#storedKeys()), ...this.#unsaved.keys()]);
    return [...all].filter((key) => key.startsWith(prefix));
  }

  async entries(prefix = ''): Promise<[key: string, record: unknown][]> {
    const wanted = await this.keys(prefix);
    return Promise.all(wanted.map(async (key): Promise<[string, unknown]> => [key, await this.read(key)]));
  }

  async #storedKeys(): Promise<string[]> {
    try {
      return (await keys(this.#database)).map(String);
    } catch {
      return [];
    }
  }

  #warn(): void {
    if (this.#warned) return;
    this.#warned = true;
    notify(
      'This browser is not keeping saves: its storage is blocked or full. You can play on, but export them before you close the tab.',
      { label: 'Export saves', accept: exportSaves },
    );
  }
}

export const store = new BrowserStore();

/** Downloads every save as one file. */
export async function exportSaves(): Promise<void> {
  const { writeBackup } = await import('./backup-format.ts');
  download(datedName('inkey-saves', 'json'), writeBackup(await store.entries()), 'application/json');
}
