// The disk as folders. A name on the disk spells its folders with `/`, and one with no `/` lies in the inbox,
// so a dropped file lands there without being touched. A program's own documents show among them, locked.

import { type Disk, freeName, toBytes } from '../core/disk.ts';
import { LIMITS } from '../core/limits.ts';
import { stripAccents } from '../text/words.ts';

export const ROOT = '';
export const SYSTEM_FOLDER = 'System Folder';
export const TRASH = 'Trash';
export const LONGEST_NAME = 31;

export interface Entry {
  readonly kind: 'file' | 'folder';
  /** Differs from every other name in its folder, whatever the case. */
  readonly name: string;
  /** The path of the folder that holds it. */
  readonly folder: string;
  /** A folder's path, or a file's name on the disk. */
  readonly path: string;
  /** It came with the program, and is not on the disk. */
  readonly locked: boolean;
}

export interface Installation {
  /** The name under the disk's icon. */
  readonly name?: string;
  /** The folder that dropped files land in. */
  readonly inbox?: string;
  /** Locked documents, by path. They cost a tape nothing. */
  readonly files?: Readonly<Record<string, string>>;
}

export function parentOf(folder: string): string {
  return folder.slice(0, Math.max(0, folder.lastIndexOf('/')));
}

function pathOf(folder: string, name: string): string {
  return folder === ROOT ? name : `${folder}/${name}`;
}

function fileAt(path: string, locked: boolean, home: string): Entry {
  const parts = path.split('/').filter(Boolean);
  const name = parts.pop() ?? path;
  return { kind: 'file', name, folder: path.includes('/') ? parts.join('/') : home, path, locked };
}

/** Sorts by name as a person would, with 9 before 10. */
function sorted(entries: readonly Entry[]): Entry[] {
  const keyOf = (name: string): string => stripAccents(name.toLowerCase()).replace(/\d+/g, (n) => n.padStart(12, '0'));
  return entries
    .map((entry) => ({ entry, key: keyOf(entry.name) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ entry }) => entry);
}

export class Volume {
  name = 'Inkey Disk';
  inbox = ROOT;
  readonly #disk: Disk;
  #installed: ReadonlyMap<string, string> = new Map();

  constructor(disk: Disk) {
    this.#disk = disk;
  }

  install({ name = this.name, inbox = ROOT, files = {} }: Installation): void {
    this.name = name;
    this.inbox = inbox;
    this.#installed = new Map(Object.entries(files));
  }

  nameOf(folder: string): string {
    return folder === ROOT ? this.name : folder.slice(folder.lastIndexOf('/') + 1);
  }

  list(folder = ROOT): Entry[] {
    const files = this.#files();
    const prefix = pathOf(folder, '');
    const within = [SYSTEM_FOLDER, this.inbox, ...files.map((file) => file.folder)]
      .filter((path) => path !== folder && path.startsWith(prefix))
      .map((path) => path.slice(prefix.length).replace(/\/.*/s, ''));
    const folders = [...new Set(within)]
      .map((name): Entry => ({ kind: 'folder', name, folder, path: pathOf(folder, name), locked: true }))
      .filter(({ path }) => path !== TRASH);

    const taken = new Set<string>();
    const distinct = [...folders, ...files.filter((file) => file.folder === folder)].map((entry) => {
      const isTaken = (name: string): boolean => taken.has(name.toLowerCase());
      const name = isTaken(entry.name) ? freeName(`${entry.name} copy`, isTaken) : entry.name;
      taken.add(name.toLowerCase());
      return { ...entry, name };
    });
    return sorted(distinct);
  }

  /** A file by its name on the disk, its path or its own name. One on the disk comes before a locked one. */
  find(wanted: string): Entry | undefined {
    const files = this.#files().sort((a, b) => Number(a.locked) - Number(b.locked));
    const fold = (name: string): string => name.normalize('NFC').toLowerCase();
    const found =
      files.find(({ path }) => path === wanted) ??
      files.find(({ folder, name }) => [name, pathOf(folder, name)].map(fold).includes(fold(wanted)));
    return found && this.list(found.folder).find((entry) => entry.kind === 'file' && isSame(entry, found));
  }

  read(file: Entry): Uint8Array {
    return toBytes((file.locked ? this.#installed.get(file.path) : this.#disk.read(file.path)) ?? '');
  }

  /** The file that a name would have in a folder. It need not exist yet. */
  place(folder: string, name: string): Entry {
    return fileAt(folder === this.inbox ? name : `${folder}/${name}`, false, this.inbox);
  }

  /** False if the file is locked or the disk is full. */
  write(file: Entry, content: string | Uint8Array): boolean {
    return !file.locked && isSpellable(file) && this.#disk.write(file.path, content);
  }

  /** Under another name, if the folder has this one. False if it stays where it is. */
  move(file: Entry, folder: string): boolean {
    const taken = new Set(this.list(folder).map(({ name }) => name.toLowerCase()));
    const short = file.name.slice(0, 4 * LONGEST_NAME).replaceAll('/', '-');
    const to = this.place(
      folder,
      freeName(short, (name) => taken.has(name.toLowerCase())),
    );
    if (file.locked || !isSpellable(to)) return false;
    this.#disk.rename(file.path, to.path);
    return true;
  }

  emptyTrash(): void {
    for (const { path, folder } of this.#files()) if (`${folder}/`.startsWith(`${TRASH}/`)) this.#disk.remove(path);
  }

  #files(): Entry[] {
    return [
      ...Array.from(this.#installed.keys(), (path) => fileAt(path, true, ROOT)),
      ...this.#disk.list().map((path) => fileAt(path, false, this.inbox)),
    ];
  }
}

export function isSame(a: Entry, b: Entry): boolean {
  return a.path === b.path && a.locked === b.locked && a.kind === b.kind;
}

function isSpellable({ path }: Entry): boolean {
  return path.trim() !== '' && path.length <= LIMITS.fileNameLength;
}
