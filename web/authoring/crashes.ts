// What can go wrong in the author's game once it is in the page. Only the server can turn that into a file and a line.

import { messageOf, RomError } from '../../emulator/host.ts';
import type { Playback } from '../player/playback.ts';

/** It has to fit in an address. */
const LONGEST_STACK = 4000;

export interface Crash {
  readonly reason: string;
  /** The query for SOURCE_PATH. */
  readonly clues: Readonly<Record<string, string>>;
}

export function crashOf(error: unknown): Crash {
  const [reason, thrown] = error instanceof RomError ? [error.reason, error.cause] : [messageOf(error), error];
  const stack = thrown instanceof Error ? (thrown.stack ?? '').replace(thrown.message, '') : '';
  return { reason, clues: { stack: stack.slice(0, LONGEST_STACK) } };
}

/** A BASIC program throws nothing. Its machine shows a report, such as 2/30. */
export function crashIn(playback: Playback): Crash | undefined {
  const { failure, rom } = playback.deck;
  if (failure) return failure instanceof RomError ? crashOf(failure) : undefined;
  const { stop, line } = playback.ask((deck) => deck.inspect()) ?? {};
  return stop?.isFault ? { reason: stop.reason, clues: { rom: rom.id, line: String(line) } } : undefined;
}
