import type { WrittenParts } from './marks.ts';

const PARTS = /^\s*# parts1 (\d{1,9})((?: [0-9a-f]{4}){3,})\s*$/;

/** Undefined for any other line, which includes the parts of a later version. */
export function readParts(line: string): WrittenParts | undefined {
  const [, frame, hashes] = PARTS.exec(line.replace(/(?<=\S)\s+/g, ' ')) ?? [];
  const [input = '', random = '', names = '', ...fields] = hashes?.trim().split(' ') ?? [];
  return frame === undefined ? undefined : { frame: Number(frame), input, random, names, fields };
}

/** For a link, where every character counts. */
export function withoutParts(tape: string): string {
  return tape.replace(/^# parts1 [0-9a-f ]+\n/gm, '');
}
