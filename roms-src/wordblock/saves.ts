// What WORDBLOCK keeps in the System Folder: first attempts, puzzles under way, and which one was open.
// None of these files gives a text away.

import * as v from 'valibot';
import type { Disk, FileFormat, FileProblem, SavedFile } from '../../emulator/index.ts';
import { SYSTEM_FOLDER } from '../../emulator/mac/index.ts';
import { decodePuzzle, encodePuzzle } from './file/code.ts';
import { type Puzzle, puzzleOf } from './file/library.ts';
import { type Attempt, blocksOf, letterOf, type Status, statusOf } from './rules/attempt.ts';

function whole(least: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(1_000_000));
}

/** A first attempt that is still `playing` was given up. */
export interface Result {
  readonly score: number;
  readonly status: Status;
}

/** By the puzzle's id. */
type Results = Readonly<Record<string, Result>>;

const SCORES: FileFormat<Results> = {
  name: `${SYSTEM_FOLDER}/WORDBLOCK Scores`,
  version: 1,
  parse: v.parser(
    v.record(
      v.pipe(v.string(), v.regex(/^[A-Z]{8}$/)),
      v.object({ score: whole(-1_000_000), status: v.picklist(['playing', 'solved', 'failed']) }),
    ),
  ),
};

interface Bookmark {
  readonly name: string;
  readonly code: string;
  /** The player has not quit, so the Mac starts up in this puzzle. */
  readonly open: boolean;
}

const BOOKMARK: FileFormat<Bookmark> = {
  name: `${SYSTEM_FOLDER}/WORDBLOCK Bookmark`,
  version: 1,
  parse(data) {
    const name = v.pipe(v.string(), v.maxLength(300));
    const bookmark = v.parse(v.object({ name, code: v.string(), open: v.boolean() }), data);
    decodePuzzle(bookmark.code);
    return bookmark;
  },
};

export interface Pointing {
  readonly cursor: number;
  readonly selected?: string | undefined;
}

export type Position = Omit<Attempt, 'text'> & Pointing;

const POSITION = v.object({
  shut: v.array(whole(0)),
  bought: v.pipe(v.string(), v.regex(/^[A-Z]{0,26}$/)),
  score: whole(0),
  sequence: v.optional(v.object({ next: whole(0), length: whole(1) })),
  cursor: whole(0),
  selected: v.optional(v.pipe(v.string(), v.regex(/^[A-Z]$/))),
});

const gameFile = (id: string): string => `${SYSTEM_FOLDER}/WORDBLOCK Games/${id}`;

function gameFormat({ id, text }: Puzzle): FileFormat<Position> {
  function parse(data: unknown): Position {
    const position = v.parse(POSITION, data);
    const { shut, bought, cursor, sequence, selected = '?' } = position;
    const possible = blocksOf(text).filter(
      (at) => shut.includes(at) && !bought.includes(letterOf(text.charAt(at)) ?? ''),
    );
    const onBlocks = shut.includes(cursor) && shut.includes(sequence?.next ?? cursor);
    if (String(possible) === String(shut) && onBlocks && !bought.includes(selected)) return position;
    throw new Error('This position cannot arise in this puzzle');
  }
  return { name: gameFile(id), version: 1, parse, atMost: ({ shut }) => 512 + 8 * shut.length };
}

export class Progress {
  /** Files that were set aside, until the player has been told. */
  readonly problems: FileProblem[] = [];
  /** Whether the last move reached the disk. */
  saved = true;
  readonly #disk: Disk;
  #scores: SavedFile<Results | undefined> | undefined;

  constructor(disk: Disk) {
    this.#disk = disk;
  }

  /** The Finder may have moved the files since they were read. */
  forget(): void {
    this.#scores = undefined;
  }

  resultOf(id: string): Result | undefined {
    this.#scores ??= this.#open(SCORES);
    return this.#scores.value?.[id];
  }

  isBegun(id: string): boolean {
    return this.#disk.has(gameFile(id));
  }

  bookmark(): { puzzle: Puzzle; open: boolean } | undefined {
    const mark = this.#open(BOOKMARK).value;
    return mark && { puzzle: puzzleOf(mark.name, decodePuzzle(mark.code)), open: mark.open };
  }

  setBookmark({ name, text }: Puzzle, open: boolean): void {
    this.saved = this.#open(BOOKMARK).set({ name, code: encodePuzzle(text), open });
  }

  /** Each puzzle under way has a file of its own, which is read only when that puzzle is opened. */
  openPosition(puzzle: Puzzle): SavedFile<Position | undefined> {
    return this.#open(gameFormat(puzzle));
  }

  /** Closes an attempt, finished or not. Only the first at each puzzle is kept. */
  end({ id }: Puzzle, attempt: Attempt): void {
    this.#scores = this.#open(SCORES);
    const results = this.#scores.value;
    this.#disk.remove(gameFile(id));
    this.#disk.remove(BOOKMARK.name);
    const first = results?.[id] ?? { score: attempt.score, status: statusOf(attempt) };
    this.saved = this.#scores.set({ ...results, [id]: first });
  }

  #open<Value>(format: FileFormat<Value>): SavedFile<Value | undefined> {
    const file = this.#disk.keep(format);
    if (file.problem) this.problems.push(file.problem);
    return file;
  }
}
