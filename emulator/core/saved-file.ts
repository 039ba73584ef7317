// The small versioned files in which games keep scores, settings and positions:
// {"inkey": <version>, "data": ...} as UTF-8.

import { decodeText } from '../text/encoding.ts';

export interface FileFormat<Value> {
  /** The file's name on the disk. */
  readonly name: string;
  /** The version that is written. Older ones reach `parse`; newer ones are set aside. */
  readonly version: number;
  /** Checks the data, and migrates it if `version` is old. Throws if it is not sound. */
  parse(data: unknown, version: number): Value;
  /** The data that `parse` would make this value from. Without it, the value is its own data. */
  serialize?(value: Value): unknown;
  /**
   * For a file that is saved at every move: bytes that the value is sure to fit in. It is then turned into text
   * only when the disk is read, so it must never be changed once it is saved.
   */
  atMost?(value: Value): number;
}

/** A file could not be read, and has been renamed so that nothing overwrites it. The game tells the player. */
export interface FileProblem {
  readonly cause: 'damaged' | 'newer';
  readonly name: string;
  readonly keptAs: string;
}

export interface Loaded<Value> {
  /** Absent if there is no such file, or if it was set aside. */
  readonly value?: Value;
  readonly problem?: FileProblem;
}

/** A value that is kept in step with one file. `disk.keep` makes it. */
export interface SavedFile<Value> {
  readonly name: string;
  /** What was last read or set. Asking for it never touches the disk, so a view may ask. */
  readonly value: Value;
  /** What went wrong the last time that the file was read, if anything did. */
  readonly problem: FileProblem | undefined;
  /** Reads the file, and gives the new `problem`. If there is no sound file, the value stays as it is. */
  read(): FileProblem | undefined;
  /**
   * Changes the value and saves it; undefined removes the file. A file of this name that has come from outside
   * and has not been read is set aside first. False if the disk is full, though the value still changes.
   */
  set(value: Value): boolean;
}

/** The value in a file's bytes, or why there is none. */
export function parseFile<Value>(
  format: FileFormat<Value>,
  bytes: Uint8Array,
): { value: Value } | FileProblem['cause'] {
  try {
    const { inkey: version, data } = JSON.parse(decodeText(bytes, format.name));
    if (!Number.isInteger(version) || version < 1) return 'damaged';
    return version <= format.version ? { value: format.parse(data, version) } : 'newer';
  } catch {
    // However it fails to read, it is damaged.
    return 'damaged';
  }
}

export function textOfFile<Value>(format: FileFormat<Value>, value: Value): string {
  return JSON.stringify({ inkey: format.version, data: format.serialize ? format.serialize(value) : value });
}
