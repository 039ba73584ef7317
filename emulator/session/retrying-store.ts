// The part of a store that every host shares. A change waits in an outbox until the storage has taken it, so one that
// fails is tried again, in its turn, and reading sees it meanwhile. A host adds the storage, a timer and a warning.

import type { SaveStore } from './session-host.ts';

export interface Change {
  readonly key: string;
  /** Undefined removes the key. */
  readonly record?: unknown;
}

/** How long a host should wait after a failure before it calls `flush`. */
export const RETRY_MS = 2000;

export abstract class RetryingStore implements SaveStore {
  readonly #outbox = new Set<Change>();
  #nextAttempt: Promise<void> | undefined;
  #isFailing = false;

  abstract setAside(key: string, record: unknown): Promise<void>;
  protected abstract readStored(key: string): Promise<unknown>;
  protected abstract storedKeys(): Promise<string[]>;
  /**
   * Starts at once to store the changes, and throws if it cannot store them all. A change must never take effect
   * without those before it, which may hold its tape. Storage that takes them one by one passes each to `stored`.
   */
  protected abstract commit(changes: readonly Change[], stored: (change: Change) => void): Promise<void>;
  /** Hears how each attempt ended: with an error, or with undefined if everything was stored. */
  protected abstract report(error: unknown): void;

  /** The changes that are not known to be stored, oldest first. */
  get waiting(): Change[] {
    return [...this.#outbox];
  }

  async read(key: string): Promise<unknown> {
    const change = this.waiting.findLast((each) => each.key === key);
    return change ? change.record : this.readStored(key);
  }

  async keys(prefix: string): Promise<string[]> {
    // A change may leave the outbox, or join it, while the storage is being listed.
    const before = this.waiting;
    const keys = new Set(await this.storedKeys());
    for (const { key, record } of [...before, ...this.waiting]) keys[record === undefined ? 'delete' : 'add'](key);
    return [...keys].filter((key) => key.startsWith(prefix));
  }

  async write(key: string, record: unknown): Promise<void> {
    // Only the last change can be dropped. Others may be relied on by what came after them, such as a removal.
    const last = this.waiting.at(-1);
    if (last?.key === key) this.#outbox.delete(last);
    this.#outbox.add({ key, record });
    if (!this.#isFailing) await this.flush();
  }

  remove(key: string): Promise<void> {
    return this.write(key, undefined);
  }

  async isStored(key: string): Promise<boolean> {
    await this.flush();
    return !this.waiting.some((change) => change.key === key) && (await this.readStored(key)) !== undefined;
  }

  /**
   * Tries to store all that is waiting. Changes that are made together, such as a save and its pieces, go in one
   * attempt. It does not wait for an earlier attempt to end, because the page may be closing.
   */
  flush(): Promise<void> {
    this.#nextAttempt ??= Promise.resolve().then(async () => {
      this.#nextAttempt = undefined;
      let error: unknown;
      try {
        // A first failure is often a connection that has to be opened again, and no reason to warn.
        await this.#attempt().catch((first) => (this.#isFailing ? Promise.reject(first) : this.#attempt()));
      } catch (thrown) {
        error = thrown ?? new Error('the storage gave no reason');
      }
      const hasRecovered = this.#isFailing && !error;
      this.#isFailing = error !== undefined;
      this.report(error);
      // Anything written during a retry has had no attempt of its own.
      if (hasRecovered && this.#outbox.size > 0) await this.flush();
    });
    return this.#nextAttempt;
  }

  async #attempt(): Promise<void> {
    const changes = this.waiting;
    if (changes.length > 0) await this.commit(changes, (change) => this.#outbox.delete(change));
    for (const change of changes) this.#outbox.delete(change);
  }
}
