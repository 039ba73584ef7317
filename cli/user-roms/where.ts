// Finds the line on which a user's game threw. Its author needs that one line, not a stack trace.

import { isAbsolute, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf, type Place, RomError } from '../../emulator/host.ts';
import { inPackage } from '../installation.ts';

export function isInkeysOwn(path: string): boolean {
  return /^(api|charset|cli|dist|emulator|node_modules|roms-src)[/\\]/.test(relative(inPackage(), path));
}

export function whereThrown(error: unknown): Place | undefined {
  const frames = (error instanceof Error ? (error.stack ?? '') : '').matchAll(/^ +at (?:.*? \()?(.+):(\d+):\d+\)?$/gm);
  for (const [, source = '', line] of frames) {
    const path = source.startsWith('file:') ? fileURLToPath(source) : source;
    if (isAbsolute(path) && !isInkeysOwn(path)) return { file: relative('.', path), line: Number(line) };
  }
  return undefined;
}

/** An error's message and, for a crash, where in the game it began. */
export function explain(error: unknown): string {
  const place = error instanceof RomError ? whereThrown(error.cause) : undefined;
  return messageOf(error) + (place ? ` (thrown in ${place.file}:${place.line})` : '');
}

/** For `INKEY_DEBUG`. The stack of a crash is that of the game's own error. */
export function stackOf(error: unknown): string {
  const cause = error instanceof Error && error.cause ? error.cause : error;
  return (cause instanceof Error && cause.stack) || '';
}
