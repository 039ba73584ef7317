// What `inkey serve` and its page say to one another about the author's games. Both sides import this.

/** Answers with a `Status`. */
export const STATUS_PATH = 'own-games/status';
/** Answers with a `Source` or null. It takes an error's `stack`, or a BASIC program's `rom` and `line` number. */
export const SOURCE_PATH = 'own-games/source';

/** A place in the author's own files. */
export interface Source {
  readonly file: string;
  readonly line?: number;
  /** That line and those around it, each with its number. */
  readonly excerpt: readonly (readonly [line: number, text: string])[];
}

export interface Fault {
  readonly reason: string;
  readonly source?: Source;
}

export interface Status {
  /** It changes whenever the games' code does. */
  readonly version: string;
  /** Why the games cannot be started. */
  readonly fault?: Fault;
}
