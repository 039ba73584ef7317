// The named moments on a tape's timeline: those that its game names, and the marks that the player makes.

export interface Chapter {
  readonly name: string;
  readonly frame: number;
  /** It is a `shot` line, which is how the player's marks are written. */
  readonly isMark?: boolean;
}

/** Passing a chapter again, after a rewind, does not add it twice. */
export class Chapters {
  readonly #chapters = new Map<string, Chapter>();

  add(chapter: Chapter): void {
    const key = `${chapter.frame} ${chapter.name}`;
    if (!this.#chapters.get(key)?.isMark) this.#chapters.set(key, chapter);
  }

  list(): Chapter[] {
    return [...this.#chapters.values()];
  }
}

/** A tape tells its marks apart by their names in lower case. */
export function hasMarkNamed(chapters: readonly Chapter[], name: string): boolean {
  return chapters.some((chapter) => chapter.isMark && chapter.name.toLowerCase() === name.toLowerCase());
}

/** The first of `mark 1`, `mark 2` and so on that no chapter has. */
export function freeMarkName(chapters: readonly Chapter[]): string {
  const taken = new Set(chapters.map(({ name }) => name.toLowerCase()));
  let number = 1;
  while (taken.has(`mark ${number}`)) number++;
  return `mark ${number}`;
}
