// Only one tab at a time may play a game. There is a lock for each key of the store, so a tab that only watches a
// replay needs none. The newest tab asks for the lock, and the tab that holds it saves and lets go.

import { STORAGE } from '../page/site.ts';

/** A tab that the browser has frozen cannot answer. It saved when it was hidden, so the lock is then taken. */
const PATIENCE_MS = 4000;

class TabLock {
  /** False once another tab may be writing. */
  held = true;
  /** Another tab wants the game, or has taken it. */
  onWanted: (() => void) | undefined;
  readonly #channel: BroadcastChannel;
  #unlock = (): void => {};

  private constructor(key: string) {
    this.#channel = new BroadcastChannel(`${STORAGE}/${key}`);
  }

  static async take(key: string): Promise<TabLock> {
    const lock = new TabLock(key);
    lock.#channel.postMessage('wanted');
    const locked = await lock.#request({ signal: AbortSignal.timeout(PATIENCE_MS) });
    // Where there are no locks at all, the message alone has to do.
    if (!locked) await lock.#request({ steal: true });
    lock.#channel.onmessage = () => lock.onWanted?.();
    return lock;
  }

  release(): void {
    this.held = false;
    this.onWanted = undefined;
    this.#channel.close();
    this.#unlock();
  }

  #request(options: LockOptions): Promise<boolean> {
    return new Promise((settle) => {
      let granted = false;
      const hold = (): Promise<void> =>
        new Promise((unlock) => {
          this.#unlock = unlock;
          granted = true;
          settle(true);
        });
      const lose = (): void => {
        settle(false);
        if (!granted) return;
        this.held = false;
        this.onWanted?.();
      };
      if (navigator.locks) navigator.locks.request(this.#channel.name, options, hold).catch(lose);
      else settle(false);
    });
  }
}

/** The locks that one page holds. */
export class TabLocks {
  readonly #locks = new Map<string, TabLock>();
  readonly #onWanted: (key: string) => void;
  /** The record that this page last wrote under each key that it holds. */
  readonly #written = new Map<string, unknown>();
  /** The keys that were held when the visitor left the page. */
  #keysLeft: string[] = [];
  #retaking: Promise<unknown> | undefined;
  #isClosed = false;

  constructor(onWanted: (key: string) => void = () => {}) {
    this.#onWanted = onWanted;
  }

  async claim(key: string): Promise<void> {
    if (this.#locks.get(key)?.held) return;
    const lock = await TabLock.take(key);
    lock.onWanted = () => this.#onWanted(key);
    this.#locks.set(key, lock);
    if (this.#isClosed) lock.release();
  }

  /** False if another tab may now be writing under a key that this page was playing. */
  async mayWrite(key: string, record: unknown): Promise<boolean> {
    await this.#retaking;
    if (this.#locks.get(key)?.held === false) return false;
    if (this.#locks.has(key) || this.#keysLeft.includes(key)) this.#written.set(key, record);
    return true;
  }

  /** The visitor is leaving. A browser may keep the page for Back, but not with its locks. */
  leave(): void {
    this.#keysLeft = [...this.#locks].flatMap(([key, { held }]) => (held ? key : []));
    for (const key of this.#keysLeft) this.release(key);
  }

  /** Takes the locks again after Back. False if a game has been played elsewhere meanwhile, so this page's is stale. */
  comeBack(read: (key: string) => Promise<unknown>): Promise<boolean> {
    const retake = async (key: string): Promise<boolean> => {
      await this.claim(key);
      const isSame = JSON.stringify(await read(key)) === JSON.stringify(this.#written.get(key));
      if (!isSame) this.#locks.get(key)?.release();
      return isSame;
    };
    const retaken = Promise.all(this.#keysLeft.splice(0).map(retake)).then((each) => each.every(Boolean));
    this.#retaking = retaken;
    return retaken;
  }

  /** For a game that the page has saved and let go of. */
  release(key: string): void {
    this.#locks.get(key)?.release();
    this.#locks.delete(key);
  }

  close(): void {
    this.#isClosed = true;
    for (const lock of this.#locks.values()) lock.release();
  }
}
