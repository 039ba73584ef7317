// Keeps the saves of terminal play, as one JSON file for each key.

import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { type Change, freeName, messageOf, PLAYER_KEY, RETRY_MS, RetryingStore } from '../../emulator/host.ts';
import { attempt, renameFile, writeAtomically } from '../io/files.ts';
import { Lock } from './lock.ts';

/** The player's record belongs to every game's terminal, so it needs no lock, and its troubles hold up no game. */
type Owner = 'game' | 'player';

function ownerOf(key: string): Owner {
  return key === PLAYER_KEY ? 'player' : 'game';
}

function changedAt(path: string): number | undefined {
  return existsSync(path) ? statSync(path).mtimeMs : undefined;
}

/** A store that cannot save lets play go on, and keeps trying. */
export class FileStore extends RetryingStore {
  readonly #folder: string;
  readonly #notify: (message: string) => void;
  readonly #lock: Lock | undefined;
  /** Reasons never to write: to do so might overwrite something that this process has not read. */
  readonly #refusals = new Map<Owner, unknown>();
  /** Until the lock has been taken, this says whether some other terminal has saved the game since we started. */
  #isOvertaken: (() => boolean) | undefined;
  #error: unknown;
  #retry: NodeJS.Timeout | undefined;

  /** With no game's id, it takes no lock and only reads. */
  constructor(folder: string, romId: string | undefined, notify: (message: string) => void) {
    super();
    this.#folder = folder;
    this.#notify = notify;
    if (romId === undefined) return;
    this.#lock = new Lock(join(folder, `${romId}.lock`));
    const atStart = changedAt(this.#pathOf(romId));
    this.#isOvertaken = () => changedAt(this.#pathOf(romId)) !== atStart;
    try {
      this.#checkMayWrite('game');
    } catch (error) {
      this.#error = error;
    }
  }

  /** For showing while it is true. */
  get warning(): string | undefined {
    const error = this.#refusals.get('game') ?? this.#error;
    return error === undefined ? undefined : `NOT SAVED: ${messageOf(error)}.`;
  }

  async setAside(key: string): Promise<void> {
    const path = this.#pathOf(key);
    const aside = join(
      this.#folder,
      freeName(`${key}.set-aside.json`, (name) => existsSync(join(this.#folder, name))),
    );
    try {
      this.#checkMayWrite(ownerOf(key));
      renameFile(path, aside);
      this.#notify(`The unreadable save is now ${aside}.`);
    } catch (error) {
      this.#refusals.set(ownerOf(key), error);
    }
  }

  /** Tries once more to store what is waiting, and tells the player if it could not. */
  async close(): Promise<void> {
    await this.flush();
    clearTimeout(this.#retry);
    this.#lock?.release();
    if (this.waiting.length === 0) return;
    const lost = this.waiting.some(({ key }) => ownerOf(key) === 'game') ? 'Your latest play' : 'Your name';
    this.#notify(`${lost} could not be saved, and is lost: ${messageOf(this.#error)}.`);
  }

  protected async readStored(key: string): Promise<unknown> {
    const path = this.#pathOf(key);
    try {
      const text = existsSync(path) ? attempt('read it', path, () => readFileSync(path, 'utf8')) : undefined;
      return text === undefined ? undefined : JSON.parse(text.replace(/^\uFEFF/, ''));
    } catch (error) {
      // Null is a record that the session finds damaged, and sets aside.
      if (error instanceof SyntaxError) return null;
      this.#refusals.set(ownerOf(key), error);
      return undefined;
    }
  }

  protected async storedKeys(): Promise<string[]> {
    const folder = this.#folder;
    const paths = existsSync(folder) ? attempt('read it', folder, () => readdirSync(folder, { recursive: true })) : [];
    return paths.flatMap((path) => /^(.+)\.json$/.exec(String(path).replaceAll(sep, '/'))?.[1] ?? []);
  }

  protected async commit(changes: readonly Change[], stored: (change: Change) => void): Promise<void> {
    const storeAll = (owner: Owner): void => {
      for (const change of changes.filter(({ key }) => ownerOf(key) === owner)) {
        const path = this.#pathOf(change.key);
        this.#checkMayWrite(owner);
        if (change.record === undefined) attempt('remove it', path, () => rmSync(path, { force: true }));
        else writeAtomically(path, `${JSON.stringify(change.record)}\n`);
        stored(change);
      }
    };
    try {
      storeAll('player');
    } finally {
      storeAll('game');
    }
  }

  protected report(error: unknown): void {
    this.#error = error;
    clearTimeout(this.#retry);
    if (error !== undefined) this.#retry = setTimeout(() => this.flush(), RETRY_MS).unref();
  }

  #checkMayWrite(owner: Owner): void {
    if (!this.#lock) throw new Error('these saves are open only for reading');
    if (owner === 'game' && !this.#refusals.has(owner)) {
      const holder = this.#lock.take();
      const refuse = (reason: string): unknown => this.#refusals.set(owner, new Error(reason));
      if (holder !== undefined) refuse(`it is open in another terminal (process ${holder} holds ${this.#lock.path})`);
      else if (this.#isOvertaken?.()) refuse('it has been played in another terminal meanwhile');
      this.#isOvertaken = undefined;
    }
    if (this.#refusals.has(owner)) throw this.#refusals.get(owner);
  }

  #pathOf(key: string): string {
    return join(this.#folder, `${key}.json`);
  }
}
