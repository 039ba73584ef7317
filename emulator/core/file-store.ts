// The bytes on a disk, and the room that is left for more.

import { encodeText } from '../text/encoding.ts';
import { LIMITS } from './limits.ts';

export type Files = ReadonlyMap<string, Uint8Array>;

/** A file's new content, which has not been made yet. Most are replaced by the next move before anybody reads them. */
interface Draft {
  /** Bytes that it is sure to fit in. */
  readonly atMost: number;
  text(): string;
}

/** Each file pays for its directory entry too: that bounds their number, and renaming needs no room. */
const ENTRY_BYTES = LIMITS.fileNameLength + 1;
/** A draft holds on to the value that it will be made from, which can be far larger than the file. */
const MOST_DRAFTS = 8;

export class FileStore {
  readonly #files: Map<string, Uint8Array>;
  readonly #drafts = new Map<string, Draft>();
  /** The space of the files, as they were before any drafts. */
  #used = 0;
  /** The most that the drafts could add to that. */
  #promised = 0;

  /** A file's bytes never change, so they are shared. */
  constructor(files: Files = new Map()) {
    this.#files = new Map(files);
    for (const name of files.keys()) this.#used += this.#spaceOf(name);
  }

  get all(): Files {
    this.#finishDrafts();
    return this.#files;
  }

  get names(): string[] {
    return [...this.#files.keys()];
  }

  /** The size of the largest new file that would fit. */
  get room(): number {
    this.#finishDrafts();
    return LIMITS.diskBytes - this.#used - ENTRY_BYTES;
  }

  has(name: string): boolean {
    return this.#files.has(name);
  }

  get(name: string): Uint8Array | undefined {
    const draft = this.#drafts.get(name);
    if (draft) this.put(name, encodeText(draft.text()));
    return this.#files.get(name);
  }

  hasRoomFor(name: string, { length }: Uint8Array): boolean {
    return this.#surelyFits(ENTRY_BYTES + length) || length <= this.room + this.#spaceOf(name);
  }

  put(name: string, bytes: Uint8Array): void {
    this.#dropDraft(name);
    this.#used += ENTRY_BYTES + bytes.length - this.#spaceOf(name);
    this.#files.set(name, bytes);
  }

  /** False, and nothing is done, for a new file, or so near the limit that only the exact size can tell. */
  putDraft(name: string, draft: Draft): boolean {
    if (!this.#files.has(name) || !this.#surelyFits(draft.atMost)) return false;
    this.#promised += draft.atMost - (this.#drafts.get(name)?.atMost ?? 0);
    this.#drafts.set(name, draft);
    if (this.#drafts.size > MOST_DRAFTS) this.#finishDrafts();
    return true;
  }

  /** False if there was no such file. */
  remove(name: string): boolean {
    this.#dropDraft(name);
    this.#used -= this.#spaceOf(name);
    return this.#files.delete(name);
  }

  #surelyFits(bytes: number): boolean {
    return this.#used + this.#promised + bytes <= LIMITS.diskBytes;
  }

  #finishDrafts(): void {
    for (const name of this.#drafts.keys()) this.get(name);
  }

  #dropDraft(name: string): void {
    this.#promised -= this.#drafts.get(name)?.atMost ?? 0;
    this.#drafts.delete(name);
  }

  #spaceOf(name: string): number {
    const bytes = this.#files.get(name);
    return bytes ? ENTRY_BYTES + bytes.length : 0;
  }
}
