// The marks on a tape's timeline: its shots, and the moments that its game names.

export interface Chapter {
  readonly name: string;
  readonly frame: number;
}

/** A mark that is passed again, after a rewind, is not added twice. */
export class Chapters {
  readonly #marks = new Map<string, Chapter>();
  /** The frame of each shot, by its name in lower case, because shot names must differ by more than case. */
  readonly #shots = new Map<string, number>();

  add(name: string, frame: number, isShot = false): void {
    this.#marks.set(`${frame} ${name}`, { name, frame });
    if (isShot) this.#shots.set(name.toLowerCase(), frame);
  }

  hasShot(name: string): boolean {
    return this.#shots.has(name.toLowerCase());
  }

  list(): Chapter[] {
    return [...this.#marks.values()];
  }

  cutAfter(frame: number): void {
    for (const [key, chapter] of this.#marks) if (chapter.frame > frame) this.#marks.delete(key);
    for (const [name, at] of this.#shots) if (at > frame) this.#shots.delete(name);
  }

  /** The first of `mark 1`, `mark 2` and so on that no chapter has. */
  freeName(): string {
    const taken = new Set(this.list().map(({ name }) => name.toLowerCase()));
    let number = 1;
    while (taken.has(`mark ${number}`)) number++;
    return `mark ${number}`;
  }
}
