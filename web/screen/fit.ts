// How large to show a display. A scale is in CSS pixels to the machine pixel.

import { type Box, clamp, type Zoom } from '../../emulator/host.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The scale of a display and, while it stands bare without its case, the room that it has. */
export interface Placement {
  readonly scale: number;
  readonly room?: Size;
}

/** A case's measurements, in machine pixels. */
export interface CaseSize extends Size {
  /** From its top to the foot of the display's surround. */
  readonly head: number;
}

/** A display narrower than this is not worth keeping the keyboard in view for. */
const COMFORTABLE_WIDTH = 500;
/** Nor, in a large window, is one that takes less than this part of its width. */
const COMFORTABLE_SHARE = 0.4;
/** A close-up has to magnify at least this much to earn its place. */
const WORTHWHILE_ZOOM = 1.15;
const CLOSEST_ZOOM = 3;
/** Around a close-up, in CSS pixels. */
const GAP = 6;
const ROUNDING = 1e-6;

export function fillScale(size: Size, room: Size): number {
  return Math.max(0, Math.min(room.width / size.width, room.height / size.height));
}

/** The largest scale that fits and gives each machine pixel whole device pixels; 0 if there is none. */
export function wholeScale(size: Size, room: Size, pixelRatio: number): number {
  return Math.floor(fillScale(size, room) * pixelRatio + ROUNDING) / pixelRatio;
}

/** Undefined when the case should give way to the display. In a low window the keyboard goes below the fold. */
export function casedScale(display: Size, size: CaseSize, room: Size, pixelRatio: number): number | undefined {
  const withKeyboard = wholeScale(size, room, pixelRatio);
  const headOnly = wholeScale({ width: size.width, height: size.head }, room, pixelRatio);
  const wanted = Math.max(COMFORTABLE_WIDTH, COMFORTABLE_SHARE * room.width);
  const comfortable = Math.ceil((wanted / display.width) * pixelRatio) / pixelRatio;
  const scale = Math.max(withKeyboard, Math.min(headOnly, comfortable));
  return scale * display.width >= 0.8 * COMFORTABLE_WIDTH ? scale : undefined;
}

export interface CloseUp {
  readonly scale: number;
  /** The part of the display in view: the region, and in the display's place as much around it as fits. */
  readonly view: Box;
  /** Whether the whole display stays in view above it. */
  readonly beneath: boolean;
}

/** How to magnify a region for a finger, given the scale of the whole display. Undefined if it would not help. */
export function closeUp(display: Size, scale: number, region: Zoom, room: Size): CloseUp | undefined {
  if (!(region.width > 0 && region.height > 0)) return undefined;
  const below = { width: room.width - 2 * GAP, height: room.height - display.height * scale - 2 * GAP };
  const scaleIn = (space: Size): number => Math.min(fillScale(region, space), CLOSEST_ZOOM);
  const beneath = region.onlyBeside || scaleIn(below) >= Math.max(0.6 * scaleIn(room), WORTHWHILE_ZOOM * scale);
  const zoom = scaleIn(beneath ? below : room);
  if (zoom < WORTHWHILE_ZOOM * scale) return undefined;
  // Beneath the display, anything more than the region would only be on show twice.
  if (beneath) return { scale: zoom, view: region, beneath };

  const width = Math.min(display.width, room.width / zoom);
  const height = Math.min(display.height, room.height / zoom);
  const x = clamp(region.x + (region.width - width) / 2, 0, display.width - width);
  const y = clamp(region.y + (region.height - height) / 2, 0, display.height - height);
  return { scale: zoom, view: { x, y, width, height }, beneath };
}
