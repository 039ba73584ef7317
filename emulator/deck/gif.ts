// Films a stretch of a replay as an animated GIF.

// @ts-expect-error: the package ships no types; `Encoder` below is the part that we use.
import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import { enlarge, type Picture } from '../core/display.ts';
import { FOREVER } from '../core/machine.ts';
import type { Deck } from './deck.ts';

interface Encoder {
  writeFrame(pixels: Uint8Array, width: number, height: number, options: object): void;
  finish(): void;
  bytes(): Uint8Array;
}

export interface Clip {
  /** Frames of the tape. By default, all of it. */
  readonly from?: number;
  readonly to?: number;
  readonly scale?: number;
}

const PICTURES_A_SECOND = 15;
/** No picture is shown for longer than this. The last one is shown for exactly this long. */
const LONGEST_PAUSE_MS = 2000;
const KEEP_PREVIOUS = 1;

function samePalette(a: Picture, b: Picture): boolean {
  return a.palette.length === b.palette.length && a.palette.every((colour, index) => colour === b.palette[index]);
}

function sameImage(a: Picture, b: Picture): boolean {
  return samePalette(a, b) && a.pixels.every((pixel, at) => pixel === b.pixels[at]);
}

/** Pixels that have not changed are written as transparent, which packs to almost nothing. */
function writePicture(encoder: Encoder, picture: Picture, before: Picture | undefined, delay: number): void {
  const clear = picture.palette.length;
  const base = before && samePalette(picture, before) ? before.pixels : undefined;
  const pixels = base ? picture.pixels.map((pixel, at) => (pixel === base[at] ? clear : pixel)) : picture.pixels;
  const palette = [...picture.palette, 0].map((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255]);
  const transparency = { transparent: base !== undefined, transparentIndex: clear, dispose: KEEP_PREVIOUS };
  encoder.writeFrame(pixels, picture.width, picture.height, { palette, delay, ...transparency });
}

/** Undefined if the work stops the deck, whose `failure` then says why. */
function unlessItFails<Result>(deck: Deck, work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!deck.failure) throw error;
    return undefined;
  }
}

/**
 * This moves the deck, so pass a `copy` of a live one. It yields often, so that a host can stay responsive. The film of
 * a tape that fails ends on the screen where it did.
 */
export function* filmGif(deck: Deck, { from = 0, to = FOREVER, scale = 1 }: Clip = {}): Generator<void, Uint8Array> {
  const encoder: Encoder = GIFEncoder();
  const stride = Math.round(deck.frameRate / PICTURES_A_SECOND);
  const capture = (): Picture => enlarge(deck.picture(), scale);
  while (unlessItFails(deck, () => deck.seek(from, () => false)) === false) yield;

  let seen = deck.changes();
  let written: Picture | undefined;
  let held = { picture: capture(), since: deck.frame };
  while (!deck.ended && deck.frame < to) {
    unlessItFails(deck, () => deck.advance(Math.min(stride, to - deck.frame)));
    if (deck.changes() === seen) continue;
    seen = deck.changes();
    const picture = unlessItFails(deck, capture);
    if (picture && !sameImage(picture, held.picture)) {
      const delay = ((deck.frame - held.since) * 1000) / deck.frameRate;
      writePicture(encoder, held.picture, written, Math.max(20, Math.min(delay, LONGEST_PAUSE_MS)));
      written = held.picture;
      held = { picture, since: deck.frame };
    }
    yield;
  }
  writePicture(encoder, held.picture, written, LONGEST_PAUSE_MS);
  encoder.finish();
  return encoder.bytes();
}
