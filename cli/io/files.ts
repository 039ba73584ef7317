// Reading within a limit, and writing all or nothing. Every failure is an InputError that names the file.

import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { InputError, messageOf } from '../../emulator/host.ts';
import { printFile } from './output.ts';

const CHUNK_BYTES = 64 * 1024;
const STANDARD_INPUT = 0;
/** write-file-atomic names its draft by adding up to 11 characters, and a name holds 255 bytes. */
const LONGEST_NAME_WITH_DRAFT = 244;

/** Together these wait about two seconds. */
const RENAME_PAUSES_MS = [10, 20, 40, 80, 160, 320, 640, 640];

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is a file, not a folder',
  EEXIST: 'part of its path is a file, not a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EBUSY: 'another program is using it',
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

function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

function readChunk(descriptor: number): Uint8Array {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (;;) {
    try {
      return chunk.subarray(0, fs.readSync(descriptor, chunk));
    } catch (error) {
      // A pipe that does not block says this while it is empty.
      if (codeOf(error) !== 'EAGAIN') throw error;
      sleep(10);
    }
  }
}

/** A file, or stdin for `-`. Reading stops at the limit, which `tooBig` puts into words: "a tape holds at most 16 MB". */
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

/** Changes whenever a file is saved, replaced or removed. */
export function stampOf(path: string): string {
  try {
    const { mtimeMs, size } = fs.statSync(path);
    return `${mtimeMs} ${size}`;
  } catch {
    return 'missing';
  }
}

/** Windows refuses to rename a file while a virus scanner or an indexer has it open, which is usually for a moment. */
function retryRefusedRename(work: () => void): void {
  for (const pause of process.platform === 'win32' ? RENAME_PAUSES_MS : []) {
    try {
      work();
      return;
    } catch (error) {
      const { syscall, code = '' } = error as NodeJS.ErrnoException;
      if (syscall !== 'rename' || !['EPERM', 'EACCES', 'EBUSY'].includes(code)) throw error;
      sleep(pause);
    }
  }
  work();
}

export function renameFile(from: string, to: string): void {
  attempt('rename it', from, () => retryRefusedRename(() => fs.renameSync(from, to)));
}

/** `mode` is that of the earlier file at the path, if there is one. */
function replaceFile(path: string, content: string | Uint8Array, mode: number | undefined): void {
  const isTooLong = Buffer.byteLength(basename(path)) > LONGEST_NAME_WITH_DRAFT;
  const target = isTooLong ? join(dirname(path), `.inkey-${process.pid}`) : path;
  writeFileAtomic.sync(target, '', {
    mode,
    // Only an earlier file can be lost to a power cut, so only then is it worth waiting for the disk.
    fsync: mode !== undefined,
    // The library would not notice a write that a full disk cuts short, and would put half a file in place.
    tmpfileCreated: (draft) => fs.writeFileSync(draft, content),
  });
  if (!isTooLong) return;
  try {
    fs.renameSync(target, path);
  } finally {
    fs.rmSync(target, { force: true });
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
      retryRefusedRename(() => replaceFile(path, content, undefined));
    } else if (existing.isFile()) {
      fs.accessSync(path, fs.constants.W_OK);
      retryRefusedRename(() => replaceFile(fs.realpathSync(path), content, existing.mode));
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
