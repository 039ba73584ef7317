// Knows which puzzles the player wrote and where they left off, without reading a puzzle.
// Before `privatePuzzles` there is no index on the disk, and the bookmark itself is read.

import type { FileFormat, FileProblem } from '../../../emulator/index.ts';
import type { Mac } from '../../../emulator/mac/index.ts';
import { decodePuzzle, encodePuzzle } from '../file/code.ts';
import { type Puzzle, puzzleOf, titleOf } from '../file/terms.ts';
import { REVISIONS } from '../revisions.ts';
import { BOOKMARK, INDEX, type Index } from '../saves.ts';

const EMPTY: Index = { open: false, written: [] };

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

  /** Reads the index again, since the Finder may have moved it or the bookmark. */
  refresh(): void {
    if (!this.#isOnDisk) return;
    const { disk } = this.#mac;
    const index = this.#load(INDEX) ?? EMPTY;
    this.#index = { ...index, left: disk.has(BOOKMARK.name) ? index.left : undefined };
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
