// The small versioned files in which games keep scores, settings and positions:
// {"inkey": <version>, "data": ...} as UTF-8.

import { decodeText } from '../text/encoding.ts';
import type { Disk } from './disk.ts';

export interface FileFormat<Value> {
  /** The file's name on the disk. */
  readonly name: string;
  /** The version that is written. Older ones reach `parse`; newer ones are set aside. */
  readonly version: number;
  /** Checks the data, and migrates it if `version` is old. Throws if it is not sound. */
  parse(data: unknown, version: number): Value;
  /**
   * For a file that is saved at every move: bytes that the value is sure to fit in. It is then turned into text
   * only when the disk is read, so it must never be changed once it is saved.
   */
  atMost?(value: Value): number;
}

export interface Loaded<Value> {
  /** Absent if there is no such file, or if it was set aside. */
  readonly value?: Value;
  /** For the game to tell the player, in its own words. */
  readonly problem?: { readonly cause: 'damaged' | 'newer'; readonly name: string; readonly keptAs: string };
}

export function loadFile<Value>(disk: Disk, format: FileFormat<Value>): Loaded<Value> {
  const { name } = format;
  const bytes = disk.read(name);
  if (!bytes) return {};
  let cause: 'damaged' | 'newer' = 'damaged';
  try {
    const { inkey: version, data } = JSON.parse(decodeText(bytes, name));
    if (Number.isInteger(version) && version >= 1) {
      if (version <= format.version) return { value: format.parse(data, version) };
      cause = 'newer';
    }
  } catch {
    // However it fails to read, it is damaged.
  }
  return { problem: { cause, name, keptAs: disk.setAside(name) } };
}

export function textOfFile<Value>({ version }: FileFormat<Value>, data: Value): string {
  return JSON.stringify({ inkey: version, data });
}
