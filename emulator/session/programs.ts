// The programs of one ROM: those that come with it, and the player's own. A program is known by its content, so the
// same file always leads to the same save, and a different one never replaces anything.

import { formatDateTime } from '../core/calendar.ts';
import { checkFileName, freeName, sameBytes, toBytes } from '../core/disk.ts';
import { digestOfText } from '../core/hash.ts';
import type { Rom } from '../rom.ts';
import { toBase64 } from '../text/base64.ts';
import { stripAccents } from '../text/words.ts';
import { isLongAgo } from './library.ts';
import {
  ownerKeyOf,
  Program,
  type ProgramFile,
  programPrefix,
  programRecord,
  readProgramRecord,
  type StoredProgram,
  sourceKey,
  stemOf,
} from './program.ts';
import type { SessionHost } from './session-host.ts';

const LONGEST_NAME = 24;

/** As much of a file's name as suits an address. */
function nameInAddress(file: string): string {
  const words = stripAccents(stemOf(file)).slice(0, LONGEST_NAME).toLowerCase();
  return words.match(/[a-z0-9]+/g)?.join('-') ?? 'program';
}

export class Programs {
  readonly #base: Rom;
  readonly #host: Pick<SessionHost, 'store' | 'now'>;

  constructor(base: Rom, host: Pick<SessionHost, 'store' | 'now'>) {
    this.#base = base;
    this.#host = host;
  }

  /** Those that come with the ROM. */
  async supplied(): Promise<Program[]> {
    const listings = (await this.#base.language?.listings?.()) ?? [];
    return listings.map((listing) => {
      const source = { file: listing.file, content: toBytes(listing.text), savedAt: '' };
      return new Program(this.#base, programPrefix(this.#base) + nameInAddress(listing.file), source, listing);
    });
  }

  /** The player's, deleted ones too, with the last to be added or changed first. */
  async own(): Promise<Program[]> {
    const keys = new Set((await this.#host.store.keys(programPrefix(this.#base))).map(ownerKeyOf));
    const programs = await Promise.all(Array.from(keys, (key) => this.#read(key)));
    return programs.flatMap((each) => each ?? []).sort((a, b) => (a.source.savedAt < b.source.savedAt ? 1 : -1));
  }

  async all(): Promise<Program[]> {
    return (await Promise.all([this.own(), this.supplied()])).flat();
  }

  async withKey(key: string): Promise<Program | undefined> {
    return (await this.#read(key)) ?? (await this.supplied()).find((program) => program.key === key);
  }

  async withContent(content: Uint8Array): Promise<Program | undefined> {
    return (await this.all()).find(({ source }) => sameBytes(content, source.content));
  }

  /** The program that has this content; or else a new one, with a name and a key that are free. Nothing is stored. */
  async placeFor(wanted: ProgramFile): Promise<{ program: Program; isNew: boolean }> {
    const known = await this.withContent(wanted.content);
    if (known) return { program: known, isNew: false };
    const taken = (await this.all()).flatMap(({ source }) => (source.deletedAt ? [] : source.file.toLowerCase()));
    const file = freeName(checkFileName(wanted.file), (name) => taken.includes(name.toLowerCase()));
    const source = { ...wanted, file, savedAt: this.#now };
    // A program that has been edited keeps the key that its first content gave it.
    for (let attempt = 0; ; attempt++) {
      const digest = digestOfText(toBase64(wanted.content) + attempt);
      const key = `${programPrefix(this.#base)}${nameInAddress(wanted.file)}-${digest}`;
      const isFree = (await this.#host.store.keys(key)).length === 0;
      if (isFree) return { program: new Program(this.#base, key, source), isNew: true };
    }
  }

  /** Like `placeFor`, but it stores a new program, and brings back one that was deleted. */
  async add(wanted: ProgramFile): Promise<Program> {
    const { program, isNew } = await this.placeFor(wanted);
    if (isNew) await this.#write(program, program.source);
    else if (program.source.deletedAt) await this.undelete(program);
    return program;
  }

  replace(program: Program, content: Uint8Array): Promise<void> {
    return this.#write(program, { file: program.source.file, content, savedAt: this.#now });
  }

  /** Reads a program again, which another tab may have changed. */
  async refresh(program: Program): Promise<void> {
    program.source = (await this.#read(program.key))?.source ?? program.source;
  }

  async delete(program: Program): Promise<void> {
    await this.refresh(program);
    await this.#write(program, { ...program.source, deletedAt: this.#now });
  }

  async undelete(program: Program): Promise<void> {
    await this.refresh(program);
    await this.#write(program, { ...program.source, deletedAt: undefined });
  }

  /** Removes each program that was deleted a day ago or more, with all its play, unless a tab has used it since. */
  async tidy(): Promise<void> {
    const { store } = this.#host;
    for (const { key, source } of await this.own()) {
      const { deletedAt } = source;
      if (deletedAt === undefined || !isLongAgo(deletedAt, this.#host.now())) continue;
      const keys = (await store.keys(key)).filter((each) => ownerKeyOf(each) === key);
      const records = (await Promise.all(keys.map((each) => store.read(each)))) as ({ savedAt?: string } | null)[];
      if (records.some((record) => (record?.savedAt ?? '') > deletedAt)) continue;
      for (const each of keys) await store.remove(each);
    }
  }

  get #now(): string {
    return formatDateTime(this.#host.now());
  }

  async #read(key: string): Promise<Program | undefined> {
    const source = readProgramRecord(await this.#host.store.read(sourceKey(key)));
    return source && new Program(this.#base, key, source);
  }

  #write(program: Program, source: StoredProgram): Promise<void> {
    program.source = source;
    return this.#host.store.write(sourceKey(program.key), programRecord(source));
  }
}

/** The ROMs, and after them a ROM for each of their programs that has not been deleted. */
export async function withPrograms(roms: readonly Rom[], host: Pick<SessionHost, 'store' | 'now'>): Promise<Rom[]> {
  const programs = await Promise.all(roms.flatMap((rom) => (rom.language ? new Programs(rom, host).all() : [])));
  return [...roms, ...programs.flat().flatMap(({ rom, source }) => (source.deletedAt ? [] : rom))];
}
