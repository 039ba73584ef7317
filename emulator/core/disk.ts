// A machine's disk: names and bytes. Folders and drives are a machine's own way of spelling names.

import { InputError, type Place } from '../errors.ts';
import { encodeText } from '../text/encoding.ts';
import { quote } from '../text/words.ts';
import { FileStore, type Files } from './file-store.ts';
import { LIMITS, megabytes } from './limits.ts';
import { type FileFormat, type FileProblem, type Loaded, parseFile, type SavedFile, textOfFile } from './saved-file.ts';

export type { Files };

export interface KeepOptions {
  readonly later?: boolean;
}

/** The disk as a game sees it. */
export interface Disk {
  /** The names that start with `prefix`, sorted. */
  list(prefix?: string): string[];
  has(name: string): boolean;
  read(name: string): Uint8Array | undefined;
  /** The first bytes of a file. A replay link carries no more of it than that, unless it is also read. */
  peek(name: string, length: number): Uint8Array | undefined;
  /** All or nothing. False if the disk is full; the host then tells the player. */
  write(name: string, content: string | Uint8Array): boolean;
  remove(name: string): void;
  /** Gives a file another name, replacing any file of that name. It does not count as reading it. */
  rename(name: string, to: string): void;
  /** Renames a file that cannot be read, so that nothing overwrites it. Gives its new name. */
  setAside(name: string): string;
  /**
   * Reads a versioned file, and keeps a value in step with it from then on. The value is `initial` if there is no
   * sound file. With `later`, nothing is read until the game calls `read`.
   */
  keep<Value>(format: FileFormat<Value>, initial: NoInfer<Value>, options?: KeepOptions): SavedFile<Value>;
  keep<Value>(format: FileFormat<Value>, initial?: undefined, options?: KeepOptions): SavedFile<Value | undefined>;
  /** Reads a versioned file once. One that is damaged or too new is set aside, and `problem` says so. */
  load<Value>(format: FileFormat<Value>): Loaded<Value>;
  /** Writes a versioned file, over whatever is there. */
  save<Value>(format: FileFormat<Value>, value: Value): boolean;
}

/** How much of a file a run has depended on. */
export type Need = 'name' | 'content';

export const DISK_FULL = `the disk holds at most ${megabytes(LIMITS.diskBytes)}`;

export function checkFileName(name: string, place?: Place): string {
  if (name.trim() !== '' && name.length <= LIMITS.fileNameLength && !/\p{Cc}/u.test(name)) return name;
  const rule = `1 to ${LIMITS.fileNameLength} characters, none of them a control character`;
  throw new InputError(`${quote(name)} cannot be a file's name, which has ${rule}`, place);
}

export function toBytes(content: string | Uint8Array): Uint8Array {
  return typeof content === 'string' ? encodeText(content) : content;
}

export function toFiles(contents: Readonly<Record<string, string | Uint8Array>> = {}): Files {
  return new Map(Object.entries(contents).map(([name, content]) => [name, toBytes(content)]));
}

export function sameBytes(a: Uint8Array, b: Uint8Array | undefined): boolean {
  return a.length === b?.length && a.every((byte, at) => byte === b[at]);
}

/** Whether every one of the earlier files is there, unchanged. */
export function holdsAll(files: Files, earlier: Files): boolean {
  return [...earlier].every(([name, bytes]) => sameBytes(bytes, files.get(name)));
}

/** `name`, or the first of `name 2`, `name 3` and so on that is free. An extension stays at the end. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  const [, stem = name, extension = ''] = /^(.+?)(\.\w{1,8})?$/su.exec(name) ?? [];
  let free = name;
  for (let copy = 2; isTaken(free); copy++) free = `${stem.slice(0, LIMITS.fileNameLength - 16)} ${copy}${extension}`;
  return free;
}

/** A disk that also notes which files a run has depended on, so that a replay link can leave out the rest. */
export class Drive implements Disk {
  #store = new FileStore();
  #needs = new Map<string, Need>();
  /** How many bytes the run has seen of each file that it has peeked at. */
  #peeked = new Map<string, number>();
  /** For each file from outside the run that has been renamed, the name that it came with. */
  #formerNames = new Map<string, string>();
  /** Files whose present content the run made itself, so that no link need carry it. */
  #madeHere = new Set<string>();
  /** Files from outside the run that `load` has not read since they came. `keep` never overwrites one. */
  #unread = new Set<string>();
  /** For each kept file that has been read or set, the way to bring its value up to date. */
  readonly #refreshers = new Map<string, () => void>();
  /** For each kept file, the way to read it for the first time. */
  readonly #readers = new Map<string, () => unknown>();
  readonly #notify: (notice: string) => void;
  /** Counts changes, so that a host knows when to save. */
  writes = 0;

  constructor(notify: (notice: string) => void = () => {}) {
    this.#notify = notify;
  }

  /** Every file, without the run depending on any. */
  get files(): Files {
    return this.#store.all;
  }

  /** Gives a way to make another drive as this one is now. */
  checkpoint(): (drive: Drive) => void {
    const [files, needs, peeked] = [new Map(this.files), new Map(this.#needs), new Map(this.#peeked)];
    const [madeHere, unread, inStep] = [[...this.#madeHere], [...this.#unread], [...this.#refreshers.keys()]];
    const [formerNames, writes] = [new Map(this.#formerNames), this.writes];
    const copyTo = (drive: Drive): void => {
      [drive.#store, drive.#needs, drive.#peeked] = [new FileStore(files), new Map(needs), new Map(peeked)];
      [drive.#madeHere, drive.#unread, drive.#formerNames] = [new Set(madeHere), new Set(unread), new Map(formerNames)];
      drive.writes = writes;
    };
    return (drive) => {
      copyTo(drive);
      for (const name of inStep) drive.#readers.get(name)?.();
      // Those reads were no part of the run, so they must leave no trace.
      copyTo(drive);
    };
  }

  needOf(name: string): Need | undefined {
    return this.#needs.get(name);
  }

  peekedOf(name: string): number {
    return this.#peeked.get(name) ?? 0;
  }

  /** The size of the largest new file that would fit. */
  get room(): number {
    return this.#store.room;
  }

  hasRoomFor(name: string, bytes: Uint8Array): boolean {
    return this.#store.hasRoomFor(name, bytes);
  }

  /** A file from outside the run: there at power-on, or dropped in. */
  insert(name: string, bytes: Uint8Array, place?: Place): void {
    if (!this.hasRoomFor(name, bytes)) throw new InputError(`${quote(name)} does not fit: ${DISK_FULL}`, place);
    this.#put(name, bytes);
    this.#madeHere.delete(name);
    this.#formerNames.delete(name);
    this.#unread.add(name);
  }

  /** Changes or removes a file from outside the run. A value that is kept in step with it follows at once. */
  swap(name: string, bytes: Uint8Array | undefined, place?: Place): void {
    if (bytes) this.insert(name, bytes, place);
    else this.remove(name);
    this.#refreshers.get(name)?.();
  }

  list(prefix = ''): string[] {
    return this.#store.names.filter((name) => name.startsWith(prefix) && this.has(name)).sort();
  }

  has(name: string): boolean {
    if (!this.#madeHere.has(name) && !this.#needs.has(name)) this.#needs.set(name, 'name');
    return this.#store.has(name);
  }

  read(name: string): Uint8Array | undefined {
    const source = this.#sourceOf(name);
    if (source !== undefined) this.#needs.set(source, 'content');
    return this.#store.get(name)?.slice();
  }

  peek(name: string, length: number): Uint8Array | undefined {
    const start = this.has(name) ? this.#store.get(name)?.slice(0, Math.max(0, length)) : undefined;
    const source = this.#sourceOf(name);
    if (start && source !== undefined) this.#peeked.set(source, Math.max(start.length, this.peekedOf(source)));
    return start;
  }

  write(name: string, content: string | Uint8Array): boolean {
    const bytes = typeof content === 'string' ? encodeText(content) : content.slice();
    if (!this.hasRoomFor(checkFileName(name), bytes)) {
      this.#notify(`${quote(name)} was not saved: ${DISK_FULL}.`);
      return false;
    }
    this.#put(name, bytes);
    this.#markMadeHere(name);
    return true;
  }

  remove(name: string): void {
    if (this.#store.remove(name)) this.writes++;
    this.#markMadeHere(name);
  }

  rename(name: string, to: string): void {
    checkFileName(to);
    const bytes = this.has(name) ? this.#store.get(name) : undefined;
    const source = this.#sourceOf(name);
    if (!bytes) return;
    this.remove(name);
    this.#put(to, bytes);
    this.#markMadeHere(to);
    if (source !== undefined) this.#formerNames.set(to, source);
  }

  setAside(name: string): string {
    const bytes = this.read(name);
    if (!bytes) return name;
    const aside = freeName(`${name.slice(0, LIMITS.fileNameLength - 6)}.aside`, (taken) => this.has(taken));
    this.remove(name);
    this.#put(aside, bytes);
    this.#markMadeHere(aside);
    return aside;
  }

  keep<Value>(format: FileFormat<Value>, initial: Value, { later }: KeepOptions = {}): SavedFile<Value> {
    const { name } = format;
    const file = {
      name,
      value: initial,
      problem: undefined as FileProblem | undefined,
      read: (): FileProblem | undefined => {
        this.#refreshers.set(name, refresh);
        const { value = file.value, problem } = this.load(format);
        file.value = value;
        file.problem = problem;
        return problem;
      },
      set: (value: Value): boolean => {
        this.#refreshers.set(name, refresh);
        if (this.#unread.has(name)) this.setAside(name);
        file.value = value;
        if (value !== undefined) return this.save(format, value);
        this.remove(name);
        return true;
      },
    };
    const refresh = (): void => {
      if (!this.#store.has(name)) file.value = initial;
      file.read();
    };
    this.#readers.set(name, refresh);
    if (!later) file.read();
    return file;
  }

  load<Value>(format: FileFormat<Value>): Loaded<Value> {
    const { name } = format;
    const bytes = this.read(name);
    if (!bytes) return {};
    this.#unread.delete(name);
    const parsed = parseFile(format, bytes);
    return typeof parsed === 'string' ? { problem: { cause: parsed, name, keptAs: this.setAside(name) } } : parsed;
  }

  save<Value>(format: FileFormat<Value>, value: Value): boolean {
    const { name } = format;
    const atMost = format.atMost?.(value);
    const text = (): string => textOfFile(format, value);
    if (atMost === undefined || !this.#store.putDraft(name, { atMost, text })) return this.write(name, text());
    this.#markMadeHere(name);
    this.writes++;
    return true;
  }

  /** The name under which a file's content came from outside the run, if it did. */
  #sourceOf(name: string): string | undefined {
    return this.#madeHere.has(name) ? this.#formerNames.get(name) : name;
  }

  #markMadeHere(name: string): void {
    this.#formerNames.delete(name);
    this.#madeHere.add(name);
    this.#unread.delete(name);
  }

  #put(name: string, bytes: Uint8Array): void {
    this.#store.put(name, bytes);
    this.writes++;
  }
}
