// Knows which puzzle is in which file, which ones the player wrote and where they left off, without reading a puzzle.
// Before `privatePuzzles` there is no index on the disk, and the puzzles themselves are read.

import { type FileFormat, type FileProblem, InkeyError } from '../../../emulator/index.ts';
import type { Entry, Mac } from '../../../emulator/mac/index.ts';
import { decodePuzzle, encodePuzzle } from '../file/code.ts';
import { readPuzzle } from '../file/library.ts';
import { SHIPPED_PUZZLES } from '../file/puzzles.ts';
import { type Puzzle, puzzleOf, titleOf } from '../file/terms.ts';
import { REVISIONS } from '../revisions.ts';
import { BOOKMARK, INDEX, type Index } from '../saves.ts';

const EMPTY: Index = { open: false, files: [], written: [] };

export class PuzzleIndex {
  readonly #mac: Mac;
  readonly #isOnDisk: boolean;
  readonly #problems: FileProblem[];
  #index = EMPTY;

  /** Files that have to be set aside are added to `problems`. */
  constructor(mac: Mac, problems: FileProblem[]) {
    this.#mac = mac;
    this.#isOnDisk = REVISIONS.at(mac.revision).privatePuzzles;
    this.#problems = problems;
  }

  /** Where the player left off, as it was last read. */
  get place(): Pick<Index, 'left' | 'challenge' | 'open'> {
    return this.#index;
  }

  /** Reads the index again, and forgets the files that the Finder has moved meanwhile. */
  refresh(): void {
    if (!this.#isOnDisk) return;
    const { disk } = this.#mac;
    const index = this.#load(INDEX) ?? EMPTY;
    const files = index.files.filter(({ path }) => disk.has(path));
    this.#index = { ...index, files, left: disk.has(BOOKMARK.name) ? index.left : undefined };
  }

  /** Brings `place` up to date with a bookmark that the index does not list, as none of the first release's is. */
  findPlace(): void {
    if (!this.#isOnDisk || (!this.#index.left && this.#mac.disk.has(BOOKMARK.name))) this.readBookmark();
  }

  /** The player's own puzzle that is under way. */
  readBookmark(): Puzzle | undefined {
    const mark = this.#load(BOOKMARK);
    const puzzle = mark && puzzleOf(mark.name, decodePuzzle(mark.code));
    if (puzzle) this.#mac.disclose({ spoils: titleOf(puzzle) });
    this.#change({ left: puzzle && { id: puzzle.id, name: puzzle.name }, open: mark?.open ?? false });
    return puzzle;
  }

  /** False if the disk is full. */
  markOwn({ id, name, text }: Puzzle, open: boolean): boolean {
    if (!this.#isOnDisk) this.#load(BOOKMARK);
    const saved = this.#mac.disk.save(BOOKMARK, { name, code: encodePuzzle(text), open });
    return this.#change({ left: { id, name }, challenge: undefined, open }) && saved;
  }

  /** The player's own puzzle stays marked, for afterwards. False if the disk is full. */
  markChallenge(id: string, open: boolean): boolean {
    return this.#change({ challenge: id, open });
  }

  noteQuit(): void {
    this.#change({ open: false });
  }

  unmarkChallenge(id: string): void {
    if (this.#index.challenge === id) this.#change({ challenge: undefined });
  }

  /** An attempt at this puzzle has ended. */
  unmark(id: string): void {
    this.unmarkChallenge(id);
    if (this.#isOnDisk && this.#index.left?.id !== id) return;
    this.#mac.disk.remove(BOOKMARK.name);
    this.#change({ left: undefined });
  }

  /** Undefined if the file is not known to be a sound puzzle. */
  idOf(file: Entry): string | undefined {
    if (file.kind !== 'file') return undefined;
    if (file.locked) return SHIPPED_PUZZLES.find(({ name }) => name === file.name)?.id;
    if (this.#isOnDisk) return this.#index.files.find(({ path }) => path === file.path)?.id;
    const puzzle = readPuzzle(this.#mac, file);
    if (puzzle instanceof InkeyError) return undefined;
    this.#mac.disclose({ spoils: titleOf(puzzle) });
    return puzzle.id;
  }

  /** Notes what is in a file. Undefined is for one that has been replaced, or holds no puzzle. */
  noteFile({ path, locked }: Entry, id: string | undefined): void {
    const others = this.#index.files.filter((file) => file.path !== path);
    if (!locked) this.#change({ files: id ? [...others, { path, id }] : others });
  }

  isAuthorOf(id: string): boolean {
    return this.#index.written.includes(id);
  }

  /** `draft` is an earlier state of the same text, which need not be remembered any longer. */
  noteWritten(id: string, draft?: string): void {
    this.#change({ written: [...this.#index.written.filter((each) => each !== id && each !== draft), id] });
  }

  #change(changes: Partial<Index>): boolean {
    const before = JSON.stringify(this.#index);
    this.#index = { ...this.#index, ...changes };
    return !this.#isOnDisk || JSON.stringify(this.#index) === before || this.#mac.disk.save(INDEX, this.#index);
  }

  #load<Value>(format: FileFormat<Value>): Value | undefined {
    const { value, problem } = this.#mac.disk.load(format);
    if (problem) this.#problems.push(problem);
    return value;
  }
}
