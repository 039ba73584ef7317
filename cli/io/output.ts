// Results go to stdout and messages to stderr. No control character in a user's text reaches either.

import { printable } from '../../emulator/host.ts';
import { clearProgress } from './progress.ts';

let stdoutHoldsAFile = false;

/** Writes a file's content to stdout, which then holds nothing else. */
export function printFile(content: string | Uint8Array): void {
  stdoutHoldsAFile = true;
  watched(process.stdout).write(content);
}

/** Prints a result. */
export function print(text: string): void {
  clearProgress();
  watched(stdoutHoldsAFile ? process.stderr : process.stdout).write(`${printable(text)}\n`);
}

/** The escapes that `print` makes are JSON's own, so the value reads back unchanged. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2));
}

/** Tells the user something that is not the result. */
export function tell(message: string): void {
  clearProgress();
  watched(process.stderr).write(`${printable(message)}\n`);
}

/** Lines whose columns line up. */
export function table(rows: readonly (readonly string[])[]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = (rows[0] ?? []).map((_, column) => width(column));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** A reader that has gone, as `head` does, is no fault: the work goes on, and the exit code stays true. */
function onStreamError(error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE' || error.code === 'ERR_STREAM_DESTROYED' || process.exitCode === 2) return;
  process.exitCode = 2;
  process.stderr.write(`inkey: cannot write the output: ${error.message}\n`);
}

/** Node opens a standard stream when it is first used, which takes time, so each is watched only from then. */
export function watched<Stream extends NodeJS.WritableStream>(stream: Stream): Stream {
  if (!stream.listeners('error').includes(onStreamError)) stream.on('error', onStreamError);
  return stream;
}
