// Reading within a limit, and writing all or nothing. Every failure is an InputError that names the file.

import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError, messageOf } from '../../emulator/host.ts';
import { printFile } from './output.ts';

const CHUNK_BYTES = 64 * 1024;
const STANDARD_INPUT = 0;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is a file, not a folder',
  EEXIST: 'part of its path is a file, not a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it would be larger than the system allows',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'its symbolic links form a loop',
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Runs file system calls, and turns their errors into `path: cannot <verb>: <cause>`. */
export function attempt<Result>(verb: string, path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = CAUSES[codeOf(error) ?? ''] ?? messageOf(error);
    throw new InputError(`cannot ${verb}: ${cause}`, { file: path || '""' }, { cause: error });
  }
}

/** What messages call a file that was named on the command line. */
export function inputName(path: string): string {
  return path === '-' ? 'stdin' : path;
}

function readChunk(descriptor: number): Uint8Array {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (;;) {
    try {
      return chunk.subarray(0, fs.readSync(descriptor, chunk));
    } catch (error) {
      // A pipe that does not block says this while it is empty.
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

/** A file, or stdin for `-`. It stops at the limit, which `tooBig` states: "a tape holds at most 16 MB". */
export function readInput(path: string, mostBytes: number, tooBig: string): Uint8Array {
  const file = inputName(path);
  return attempt('read it', file, () => {
    const descriptor = path === '-' ? STANDARD_INPUT : fs.openSync(path, 'r');
    try {
      const chunks: Uint8Array[] = [];
      let total = 0;
      for (let chunk = readChunk(descriptor); chunk.length > 0; chunk = readChunk(descriptor)) {
        total += chunk.length;
        if (total > mostBytes) throw new InputError(`too big: ${tooBig}`, { file });
        chunks.push(chunk);
      }
      return new Uint8Array(Buffer.concat(chunks));
    } finally {
      if (descriptor !== STANDARD_INPUT) fs.closeSync(descriptor);
    }
  });
}

/** Undefined if there is nothing at the path. */
export function statOf(path: string): fs.Stats | undefined {
  return attempt('read it', path, () => fs.statSync(path, { throwIfNoEntry: false }));
}

function replaceFile(path: string, content: string | Uint8Array, mode: number | undefined): void {
  const draft = join(dirname(path), `.${basename(path).slice(0, 40)}.${process.pid}.tmp`);
  const descriptor = fs.openSync(draft, 'w');
  try {
    try {
      fs.writeFileSync(descriptor, content);
      // Only an earlier file can be lost to a power cut, so only then is it worth waiting for the disk.
      if (mode !== undefined) {
        fs.fchmodSync(descriptor, mode);
        fs.fsyncSync(descriptor);
      }
    } finally {
      fs.closeSync(descriptor);
    }
    fs.renameSync(draft, path);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}

/** Makes the folder if it is missing. A write that is cut off leaves the earlier file as it was. `-` is stdout. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  if (path === '-') {
    if (process.stdout.isTTY) throw new InputError('"-" is stdout, which is a terminal here; pipe it, or name a file');
    printFile(content);
    return;
  }
  if (/[/\\]$/.test(path)) throw new InputError('cannot write it: it is a folder', { file: path });
  attempt('write it', path, () => {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    if (!existing) {
      fs.mkdirSync(dirname(path), { recursive: true });
      replaceFile(path, content, undefined);
    } else if (existing.isFile()) {
      fs.accessSync(path, fs.constants.W_OK);
      replaceFile(fs.realpathSync(path), content, existing.mode);
    } else {
      // A device or a pipe, such as /dev/stdout, is written to and never replaced.
      fs.writeFileSync(path, content);
    }
  });
}

/** Refuses an output that would replace the input that it is made from. */
export function refuseToOverwrite(input: string, output: string): void {
  const [source, target] = [input === '-' ? undefined : statOf(input), statOf(output)];
  if (source?.isFile() && source.dev === target?.dev && source.ino === target.ino) {
    throw new InputError('this is the input too; choose another name for the output', { file: output });
  }
}
