// Reads the tape that a command was given: from a file, from stdin or from a link.

import { existsSync } from 'node:fs';
import {
  InputError,
  LIMITS,
  looksLikeLink,
  looksLikeTape,
  readTape,
  type Tape,
  TOO_BIG,
  withAdvice,
} from '../emulator/host.ts';
import { inputName, readInput } from './io/files.ts';
import type { Setup } from './launch.ts';

/** What messages call a link that was given in place of a file. */
export const LINK_NAME = 'link';

/** A file comes first, however it is named. */
export function isLinkArgument(word: string): boolean {
  return looksLikeLink(word) && !existsSync(word);
}

/** All that reading a tape needs. */
export type TapeSetup = Omit<Setup, 'userRoms'>;

async function readEither(word: string, { roms, launch }: TapeSetup): Promise<Tape> {
  const [source, file] = isLinkArgument(word)
    ? [word, LINK_NAME]
    : [readInput(word, LIMITS.tapeBytes, TOO_BIG), inputName(word)];
  const isPlainlyTape = typeof source !== 'string' && looksLikeTape(String.fromCharCode(...source.subarray(0, 2048)));
  return (isPlainlyTape ? readTape : (await import('./links.ts')).readLinked)(source, file, roms, launch);
}

/** From a file, stdin or a link. A file may hold a link too. */
export async function loadTape(word: string, setup: TapeSetup): Promise<Tape> {
  try {
    return await readEither(word, setup);
  } catch (error) {
    if (!(error instanceof InputError && error.code === 'unknown-rom')) throw error;
    const advice = `A game of your own needs ${setup.project ? `a place in ${setup.project.file}` : '--rom PATH'}.`;
    throw setup.fault ?? new InputError(withAdvice(error.reason, advice), error.place);
  }
}
