// Holds a screen against its PNG, exactly, and keeps the evidence beside the PNG when they differ.

import { rmSync } from 'node:fs';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { InputError, type Picture, plural } from '../../emulator/host.ts';
import { attempt, readInput, statOf, writeAtomically } from '../io/files.ts';
import { type Png, readPng } from './decode.ts';
import { encodePng } from './png.ts';

/** How a screen differs from its PNG. The pictures are PNG files. */
export interface Mismatch {
  readonly path: string;
  readonly status: 'changed' | 'missing' | 'unreadable';
  /** The file stands for a picture that is kept elsewhere, and no update may replace it. */
  readonly isPointer?: boolean;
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

function sizeMismatch(png: Png, { width, height }: Picture): string {
  const scale = png.width / width;
  const isScaled = Math.abs(png.height - height * scale) < 1;
  const cause = isScaled ? `; it looks like a copy scaled to ${Math.round(scale * 100)}%` : '';
  return `the picture is ${png.width}x${png.height}, and the screen is ${width}x${height}${cause}`;
}

/** What another tool may have done to a picture whose pixels differ. */
function likelyCause({ hasColourProfile }: Png, rgba: Buffer): string {
  if (rgba.some((byte, at) => at % 4 === 3 && byte < 255))
    return '; the picture is partly transparent, and no screen is';
  return hasColourProfile ? '; the picture has a colour profile, so a tool may have converted its colours' : '';
}

/** Undefined if every pixel is the same. The size is checked first, so that no huge picture is unpacked. */
export function compareWithPng(picture: Picture, path: string): Mismatch | undefined {
  const mismatch = (found: Omit<Mismatch, 'path' | 'actual'>): Mismatch => ({
    path,
    actual: encodePng(picture),
    ...found,
  });
  if (!statOf(path)) return mismatch({ status: 'missing', reason: 'the picture is missing' });
  const expected = readInput(path, MOST_BYTES, 'a picture holds at most 16 MB');
  const png = readPng(Buffer.from(expected));
  if ('reason' in png) return mismatch({ status: 'unreadable', ...png });
  if (png.width !== picture.width || png.height !== picture.height)
    return mismatch({ status: 'changed', reason: sizeMismatch(png, picture), expected });
  const [before, after] = [png.rgba(), rgbaOf(picture)];
  if ('reason' in before) return mismatch({ status: 'unreadable', ...before });
  if (before.equals(after)) return undefined;

  const { width, height } = picture;
  const diff = new PNG({ width, height });
  const count = pixelmatch(before, after, diff.data, width, height, { threshold: 0, includeAA: true, alpha: 0.2 });
  const first = Math.floor(after.findIndex((byte, at) => byte !== before[at]) / 4);
  const where = `${first % width},${Math.floor(first / width)}`;
  const reason = `${plural(count, 'pixel differs', 'pixels differ')}, ${count === 1 ? 'at' : 'starting at'} ${where}`;
  return mismatch({
    status: 'changed',
    reason: reason + likelyCause(png, before),
    expected,
    diff: PNG.sync.write(diff),
  });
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
