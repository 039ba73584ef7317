// Holds a screen against its PNG, exactly, and keeps the evidence beside the PNG when they differ.

import { rmSync } from 'node:fs';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { InputError, type Picture, plural } from '../../emulator/host.ts';
import { attempt, readInput, statOf, writeAtomically } from '../io/files.ts';
import { encodePng } from './png.ts';

/** How a screen differs from its PNG. The pictures are PNG files. */
export interface Mismatch {
  readonly path: string;
  readonly isMissing: boolean;
  readonly reason: string;
  readonly expected?: Uint8Array;
  readonly actual: Uint8Array;
  readonly diff?: Uint8Array;
}

const MOST_BYTES = 16 * 1024 * 1024;
const EVIDENCE = ['actual', 'diff'] as const;

function rgbaOf({ pixels, palette }: Picture): Buffer {
  const rgba = Buffer.alloc(pixels.length * 4);
  const view = new DataView(rgba.buffer, rgba.byteOffset);
  for (let at = 0; at < pixels.length; at++) view.setUint32(at * 4, ((palette[pixels[at] ?? 0] ?? 0) << 8) | 255);
  return rgba;
}

/** The pixels, or why they cannot be compared. The size is checked first, so that no huge picture is unpacked. */
function decode(png: Buffer, { width, height }: Picture): Buffer | string {
  const damaged = 'the picture is not a readable PNG';
  if (png.length < 24 || png.toString('latin1', 12, 16) !== 'IHDR') return damaged;
  const size = `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
  if (size !== `${width}x${height}`) return `the picture is ${size}, and the screen is ${width}x${height}`;
  try {
    return PNG.sync.read(png).data;
  } catch {
    return damaged;
  }
}

/** Undefined if every pixel is the same. */
export function compareWithPng(picture: Picture, path: string): Mismatch | undefined {
  if (!statOf(path)) return { path, isMissing: true, reason: 'the picture is missing', actual: encodePng(picture) };
  const expected = readInput(path, MOST_BYTES, 'a picture holds at most 16 MB');
  const [before, after] = [decode(Buffer.from(expected), picture), rgbaOf(picture)];
  if (typeof before !== 'string' && before.equals(after)) return undefined;
  const found = { path, isMissing: false, expected, actual: encodePng(picture) };
  if (typeof before === 'string') return { ...found, reason: before };

  const { width, height } = picture;
  const diff = new PNG({ width, height });
  const count = pixelmatch(before, after, diff.data, width, height, { threshold: 0, includeAA: true, alpha: 0.2 });
  const first = Math.floor(after.findIndex((byte, at) => byte !== before[at]) / 4);
  const where = `${first % width},${Math.floor(first / width)}`;
  const reason = `${plural(count, 'pixel differs', 'pixels differ')}, ${count === 1 ? 'at' : 'starting at'} ${where}`;
  return { ...found, reason, diff: PNG.sync.write(diff) };
}

/** `title.png` has `title.actual.png` and `title.diff.png`. */
export function evidencePath(path: string, kind: (typeof EVIDENCE)[number]): string {
  return `${path.replace(/\.png$/i, '')}.${kind}.png`;
}

export function isEvidence(path: string): boolean {
  return EVIDENCE.some((kind) => path.toLowerCase().endsWith(`.${kind}.png`));
}

/** Writes the actual and diff pictures of a mismatch, and removes those that an earlier run left. */
export function keepEvidence(path: string, mismatch: Mismatch | undefined): void {
  for (const kind of EVIDENCE) {
    const [file, png] = [evidencePath(path, kind), mismatch?.[kind]];
    if (png) writeAtomically(file, png);
    else attempt('remove it', file, () => rmSync(file, { force: true }));
  }
}

/** A picture with such a name would be taken for evidence, and removed. */
export function refuseEvidenceName(path: string): void {
  if (!isEvidence(path)) return;
  throw new InputError('names that end in "actual" or "diff" are kept for failures; rename the shot', { file: path });
}
