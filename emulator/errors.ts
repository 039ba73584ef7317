// The three ways in which Inkey fails on purpose. Each message is one that a user can act on.

export interface Place {
  readonly file: string;
  readonly line?: number;
}

function located(reason: string, place?: Place): string {
  if (!place) return reason;
  return `${place.file}${place.line === undefined ? '' : `:${place.line}`}: ${reason}`;
}

export class InkeyError extends Error {
  /** The message without its place. */
  readonly reason: string;
  readonly place: Place | undefined;

  constructor(reason: string, place?: Place, options?: ErrorOptions) {
    super(located(reason, place), options);
    this.reason = reason;
    this.place = place;
  }
}

/** Input that cannot be read, or wrong usage. The command line exits with 2. */
export class InputError extends InkeyError {
  /** In a browser, a game of one's own brings its own copy of this class, which only the name tells. */
  override readonly name = 'InputError';
}

/** Input that was read and failed a check: an `expect`, a `sync`, an illegal move. Exits with 1. */
export class CheckError extends InkeyError {}

/** A ROM threw. Its tape is the bug report. Exits with 1. */
export class RomError extends InkeyError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
