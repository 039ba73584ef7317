// One game's recordings, as the player sees them: the game that is going on, those that have ended, and side games.
// Nothing here erases one at once. A deletion can be undone, and only `tidy` frees the space.

import { type DateTime, formatDateTime, parseDateTime, toSeconds } from '../core/calendar.ts';
import { LIMITS } from '../core/limits.ts';
import { Deck } from '../deck/deck.ts';
import { InputError } from '../errors.ts';
import { isWorthWatching } from '../tape/questions.ts';
import type { Archive } from './archive.ts';
import { lastVisitKey, ownKey, piecePrefix, recordingPrefix, sidePrefix } from './keys.ts';
import { PIECE, RECORDING, type Recording, readRecord, type StoredTape } from './records.ts';
import { visitIn } from './resume.ts';
import { readSave } from './save.ts';
import { type Save, titleOf } from './saving.ts';

export interface LibraryEntry {
  readonly key: string;
  /** `mine` is the player's own game. A `side` game can be played on, and one that was `put-aside` taken up again. */
  readonly kind: 'mine' | 'ended' | 'side' | 'put-aside';
  /** From the game. A save from the first release has none; `deck.currentGame()` gives it at the end of its tape. */
  readonly title: string | undefined;
  readonly savedAt: string;
  /** The frame whose picture stands for it. Undefined means the last. */
  readonly coverFrame: number | undefined;
  readonly visits: number;
  /** The player has marked a chapter in it, or has asked to keep it. Either saves it from `tidy`. */
  readonly isMarked: boolean;
  readonly isKept: boolean;
}

/** What has been deleted, and any piece that nothing refers to, stays this long before `tidy` removes it. */
const GRACE_SECONDS = 24 * 3600;

export function isLongAgo(time: string, now: DateTime): boolean {
  const date = parseDateTime(String(time));
  return date !== undefined && toSeconds(now) - toSeconds(date) >= GRACE_SECONDS;
}

function hasMark(tapes: readonly Pick<StoredTape, 'chapters'>[]): boolean {
  return tapes.some(({ chapters }) => chapters.some(({ isMark }) => isMark));
}

function entryOfRecording(key: string, { tapes, highlight, savedAt, isKept = false }: Recording): LibraryEntry {
  const cover = { title: highlight?.title, coverFrame: highlight?.frame };
  return { key, kind: 'ended', ...cover, savedAt, visits: tapes.length, isMarked: hasMark(tapes), isKept };
}

function newestFirst<Item extends { readonly savedAt: string }>(items: Item[]): Item[] {
  return items.sort((a, b) => (a.savedAt < b.savedAt ? 1 : a.savedAt > b.savedAt ? -1 : 0));
}

export class Library {
  readonly #archive: Archive;

  constructor(archive: Archive) {
    this.#archive = archive;
  }

  /** The player's own game if it has been played, and then the rest, newest first. */
  async list(): Promise<LibraryEntry[]> {
    const { rom } = this.#archive;
    const records = await this.#readAll([ownKey(rom), lastVisitKey(rom)], [recordingPrefix(rom), sidePrefix(rom)]);
    const entries = records.flatMap(([key, record]) => this.#entryOf(key, record) ?? []);
    return [
      ...entries.filter(({ kind }) => kind === 'mine'),
      ...newestFirst(entries.filter(({ kind }) => kind !== 'mine')),
    ];
  }

  /** A deck at the start of an entry, to watch, to share or to take a picture from. */
  async load(key: string): Promise<Deck> {
    const archive = this.#archive;
    const record = await archive.host.store.read(key);
    const recording = readRecord(RECORDING, record);
    const { save } = readSave(record, archive.rom);
    const visit = save && (await visitIn(archive, save));
    const tapes = visit ? [...visit.earlier, visit.tape] : await archive.readTapes(recording?.tapes ?? []);
    if (tapes.length === 0) throw new InputError('That recording is not here any more.');
    return Deck.replayPast(archive.rom, tapes);
  }

  setKept(key: string, isKept: boolean): Promise<void> {
    return this.#amend(key, { isKept });
  }

  delete(key: string): Promise<void> {
    return this.#amend(key, { deletedAt: formatDateTime(this.#archive.host.now()) });
  }

  undelete(key: string): Promise<void> {
    return this.#amend(key, { deletedAt: undefined });
  }

  /**
   * Frees space. It removes what was deleted a day ago or more, and then the oldest recordings for as long as they
   * are over the budget, but never one that is marked or kept, and never a side game.
   */
  async tidy(budget: number = LIMITS.recordingBytes): Promise<void> {
    const { rom, host } = this.#archive;
    const recordings: (Recording & { key: string })[] = [];
    for (const [key, record] of await this.#readAll([lastVisitKey(rom)], [recordingPrefix(rom), sidePrefix(rom)])) {
      const recording = readRecord(RECORDING, record);
      const { deletedAt } = (record ?? {}) as Partial<Save>;
      if (deletedAt !== undefined && isLongAgo(deletedAt, host.now())) await host.store.remove(key);
      else if (recording && deletedAt === undefined) recordings.push({ ...recording, key });
    }
    let used = 0;
    for (const [age, { key, tapes, isKept }] of newestFirst(recordings).entries()) {
      if (isKept || hasMark(tapes)) continue;
      used += tapes.reduce((sum, { length }) => sum + length, 0);
      if (used > budget && age > 0) await host.store.remove(key);
    }
    await this.#sweepPieces();
  }

  #entryOf(key: string, record: unknown): LibraryEntry | undefined {
    const { rom } = this.#archive;
    if ((record as Partial<Save> | null | undefined)?.deletedAt !== undefined) return undefined;
    const recording = readRecord(RECORDING, record);
    if (recording) return entryOfRecording(key, recording);
    const { save } = readSave(record, rom);
    if (!save) return undefined;
    const { notes, savedAt } = save;
    const earlier = notes?.earlier ?? [];
    if (key === ownKey(rom) && earlier.length + (notes?.pieces.length ?? 0) === 0 && !isWorthWatching(save.tape))
      return undefined;
    const kinds: Record<string, LibraryEntry['kind']> = { [ownKey(rom)]: 'mine', [lastVisitKey(rom)]: 'ended' };
    return {
      key,
      kind: kinds[key] ?? (notes?.isPutAside ? 'put-aside' : 'side'),
      title: notes?.game ? titleOf(notes.game) : notes?.highlight?.title,
      savedAt,
      coverFrame: notes?.game ? undefined : notes?.highlight?.frame,
      visits: earlier.length + 1,
      isMarked: hasMark([...earlier, ...(notes ? [notes] : [])]),
      isKept: true,
    };
  }

  async #readAll(keys: readonly string[], prefixes: readonly string[]): Promise<(readonly [string, unknown])[]> {
    const { store } = this.#archive.host;
    const found = await Promise.all(prefixes.map((prefix) => store.keys(prefix)));
    return Promise.all([...keys, ...found.flat()].map(async (key) => [key, await store.read(key)] as const));
  }

  async #amend(key: string, changes: Partial<Recording>): Promise<void> {
    const { rom, host } = this.#archive;
    const record = await host.store.read(key);
    if (key === ownKey(rom)) throw new InputError('That is the game that you are playing.');
    if (typeof record !== 'object' || record === null) throw new InputError('That recording is not here any more.');
    await host.store.write(key, { ...record, ...changes });
  }

  /** The grace is for a piece that another tab has just written, and whose save is still to come. */
  async #sweepPieces(): Promise<void> {
    const { rom, host } = this.#archive;
    const prefix = piecePrefix(rom);
    const keys = await host.store.keys('');
    const unused = new Set(keys.filter((key) => key.startsWith(prefix)));
    // Any mention counts as a use, so that a record that was set aside, or is from a newer Inkey, keeps its pieces.
    for (const key of keys.filter((other) => other.includes(ownKey(rom)) && !other.includes('/piece/'))) {
      const record = await host.store.read(key);
      // A record that is listed and cannot be read may need any of them.
      if (record === undefined) return;
      for (const [name] of JSON.stringify(record).matchAll(/[0-9a-f]{16}/g)) unused.delete(prefix + name);
    }
    for (const key of unused) {
      const piece = readRecord(PIECE, await host.store.read(key));
      if (!piece || !isLongAgo(piece.savedAt, host.now())) continue;
      this.#archive.forget();
      await host.store.remove(key);
    }
  }
}
