// Only one tab at a time may write a game's saves. The newest tab asks for the lock, and the tab that holds it
// saves, lets go and tells its visitor.

/** A tab that the browser has frozen cannot answer. It saved when it was hidden, so the lock is then taken. */
const PATIENCE_MS = 4000;

export class TabLock {
  /** False once another tab may be writing. */
  held = true;
  /** Another tab wants the game, or has taken it. */
  onWanted: (() => void) | undefined;
  readonly #channel: BroadcastChannel;
  #unlock = (): void => {};

  private constructor(game: string) {
    this.#channel = new BroadcastChannel(`inkey/${game}`);
  }

  static async take(game: string): Promise<TabLock> {
    const lock = new TabLock(game);
    lock.#channel.postMessage('wanted');
    const locked = await lock.#request({ signal: AbortSignal.timeout(PATIENCE_MS) });
    // Where there are no locks at all, the message alone has to do.
    if (!locked) await lock.#request({ steal: true });
    lock.#channel.onmessage = () => lock.onWanted?.();
    return lock;
  }

  release(): void {
    this.held = false;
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
