// The three ways in which Inkey fails on purpose. Each message is one that a user can act on.

import { printableName } from './text/words.ts';

export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
}

/** The errors that other code has to tell apart. It asks for the code, so that any message can be reworded. */
export type ErrorCode =
  /** A line of a tape cannot be read. The subject is the command that it is, or is most like. */
  | 'bad-command'
  /** A game will not start with one of its options. The subject is the option's name. */
  | 'bad-option'
  /** A `sync` mark has failed. */
  | 'out-of-sync'
  /** No game has that id, which is the subject. */
  | 'unknown-rom';

export interface ErrorDetails extends ErrorOptions {
  readonly code?: ErrorCode;
  readonly subject?: string;
}

export function located(reason: string, place?: Place): string {
  if (!place) return reason;
  const parts = [printableName(place.file), place.line, place.column].filter((part) => part !== undefined);
  return `${parts.join(':')}: ${reason}`;
}

export class InkeyError extends Error {
  /** The message without its place. */
  readonly reason: string;
  readonly place: Place | undefined;
  readonly code?: ErrorCode;
  /** What the error is about. Each code says what that is. */
  readonly subject?: string;

  constructor(reason: string, place?: Place, details?: ErrorDetails) {
    super(located(reason, place), details);
    this.reason = reason;
    this.place = place;
    this.code = details?.code;
    this.subject = details?.subject;
  }
}

/** Input that cannot be read, or wrong usage. The command line exits with 2. */
export class InputError extends InkeyError {
  /** A user's game is bundled with its own copy of this class, so `instanceof` can fail where the name still works. */
  override readonly name = 'InputError';
}

/** Input that was read and failed a check: an `expect`, a `sync`, an illegal move. Exits with 1. */
export class CheckError extends InkeyError {
  override readonly name: string = 'CheckError';
}

/** A game's code threw an error. Replaying its tape throws the same one. Exits with 1. */
export class RomError extends InkeyError {}

/** Whether an error says that some input is unsound, and not that code has failed. It goes by name; see InputError. */
export function isRefusal(error: unknown): error is InkeyError {
  return error instanceof Error && (error.name === 'InputError' || error.name === 'CheckError');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
