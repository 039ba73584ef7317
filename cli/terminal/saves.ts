// Keeps the saves of terminal play, as one JSON file for each game. A lock file lets only one process write it.

import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { freeName, messageOf, type SaveStore } from '../../emulator/host.ts';
import { attempt, codeOf, writeAtomically } from '../io/files.ts';

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Throws if another process holds the lock. One left by a process that has died is taken over. */
function lock(path: string): void {
  const holder = attempt('write it', path, () => {
    mkdirSync(dirname(path), { recursive: true });
    const earlier = existsSync(path) ? Number(readFileSync(path, 'utf8')) : undefined;
    if (earlier !== undefined && isRunning(earlier)) return earlier;
    writeFileSync(path, String(process.pid), { flag: earlier === undefined ? 'wx' : 'w' });
    return undefined;
  });
  if (holder !== undefined) throw new Error(`it is open in another terminal (process ${holder} holds ${path})`);
}

/** A store that cannot save tells the player once, and lets play go on. */
export class FileStore implements SaveStore {
  readonly #folder: string;
  readonly #lock: string;
  readonly #notify: (message: string) => void;
  #isWriter: boolean;
  #isFailing = false;

  /** With no game's id, it takes no lock and only reads. */
  constructor(folder: string, romId: string | undefined, notify: (message: string) => void) {
    this.#folder = folder;
    this.#lock = join(folder, `${romId}.lock`);
    this.#notify = notify;
    this.#isWriter = romId !== undefined;
    try {
      if (this.#isWriter) lock(this.#lock);
    } catch (error) {
      this.#stopWriting(error);
    }
  }

  async read(key: string): Promise<unknown> {
    const path = this.#pathOf(key);
    try {
      const text = existsSync(path) ? attempt('read it', path, () => readFileSync(path, 'utf8')) : undefined;
      return text === undefined ? undefined : JSON.parse(text.replace(/^\uFEFF/, ''));
    } catch (error) {
      // Null is a record that the session finds damaged, and sets aside.
      if (error instanceof SyntaxError) return null;
      this.#stopWriting(error);
      return undefined;
    }
  }

  async write(key: string, record: unknown): Promise<void> {
    if (!this.#isWriter) return;
    try {
      writeAtomically(this.#pathOf(key), `${JSON.stringify(record)}\n`);
      this.#isFailing = false;
    } catch (error) {
      if (!this.#isFailing) this.#notify(`The game is not being saved: ${messageOf(error)}.`);
      this.#isFailing = true;
    }
  }

  async keys(prefix: string): Promise<string[]> {
    const folder = this.#folder;
    const paths = existsSync(folder) ? attempt('read it', folder, () => readdirSync(folder, { recursive: true })) : [];
    const keys = paths.flatMap((path) => /^(.+)\.json$/.exec(String(path).replaceAll(sep, '/'))?.[1] ?? []);
    return keys.filter((key) => key.startsWith(prefix));
  }

  async remove(key: string): Promise<void> {
    const path = this.#pathOf(key);
    if (this.#isWriter) attempt('remove it', path, () => rmSync(path, { force: true }));
  }

  async setAside(key: string): Promise<void> {
    if (!this.#isWriter) return;
    const path = this.#pathOf(key);
    const aside = join(
      this.#folder,
      freeName(`${key}.set-aside.json`, (name) => existsSync(join(this.#folder, name))),
    );
    try {
      attempt('rename it', path, () => renameSync(path, aside));
      this.#notify(`The unreadable save is now ${aside}.`);
    } catch (error) {
      this.#stopWriting(error);
    }
  }

  close(): void {
    try {
      if (readFileSync(this.#lock, 'utf8') === String(process.pid)) rmSync(this.#lock);
    } catch {
      // There is no lock, or one that the next run will see to be stale.
    }
  }

  #pathOf(key: string): string {
    return join(this.#folder, `${key}.json`);
  }

  #stopWriting(error: unknown): void {
    if (this.#isWriter) this.#notify(`This game will not be saved: ${messageOf(error)}.`);
    this.#isWriter = false;
  }
}
