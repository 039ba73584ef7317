// Finds the place of an error in the author's files, and the lines around it, for the page to show.

import { SourceMap } from 'node:module';
import { relative, resolve } from 'node:path';
import { type InkeyError, type Place, RomError } from '../../emulator/host.ts';
import { statOf } from '../io/files.ts';
import { importedText } from '../user-roms/text-files.ts';
import { isInkeysOwn, whereThrown } from '../user-roms/where.ts';
import type { Fault, Source } from './protocol.ts';

const LINES_AROUND = 2;
const LONGEST_LINE = 200;

export const modulePath = (index: number): string => `/own-rom-${index + 1}.js`;

function sourceAt({ file, line }: Place): Source {
  if (line === undefined || !statOf(file)?.isFile()) return { file, line, excerpt: [] };
  const excerpt = importedText(file)
    .replace(/\n$/, '')
    .split('\n')
    .map((text, at) => [at + 1, text.slice(0, LONGEST_LINE)] as const)
    .filter(([number]) => Math.abs(number - line) <= LINES_AROUND);
  return { file, line, excerpt };
}

export function faultOf(error: InkeyError): Fault {
  const place = (error instanceof RomError ? whereThrown(error.cause) : undefined) ?? error.place;
  return { reason: error.reason, source: place && sourceAt(place) };
}

function placeIn(code: string, line: number, column: number): Place | undefined {
  const [, encoded] = /\/\/# sourceMappingURL=data:[^,]*,(\S+)\s*$/.exec(code) ?? [];
  if (encoded === undefined) return undefined;
  const entry = new SourceMap(JSON.parse(Buffer.from(encoded, 'base64').toString())).findEntry(line - 1, column - 1);
  if (!('originalSource' in entry)) return undefined;
  const path = resolve(decodeURI(entry.originalSource));
  return isInkeysOwn(path) ? undefined : { file: relative('.', path), line: entry.originalLine + 1 };
}

/** The innermost call in a browser's stack that is in the author's code. Browsers agree on `address:line:column`. */
export function sourceOfStack(stack: string, modules: readonly string[]): Source | undefined {
  for (const [, path, line, column] of stack.matchAll(/(\/[^/\s]+\.js):(\d+):(\d+)/g)) {
    const code = modules.find((_, index) => modulePath(index) === path);
    const place = code && placeIn(code, Number(line), Number(column));
    if (place) return sourceAt(place);
  }
  return undefined;
}

/** Where the line with that number is in a BASIC listing. One with labels, or a machine's own file, has no such place. */
export function sourceOfLine(file: string, number: number): Source {
  const rows = importedText(file).split('\n');
  const at = rows.findLastIndex((row) => Number.parseInt(row, 10) === number);
  return sourceAt({ file, line: at < 0 ? undefined : at + 1 });
}
