// How large to show a display, and how much of its case to show with it. A scale is in CSS pixels to the machine pixel.

import { clamp } from '../../emulator/host.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A case's measurements, in machine pixels. */
export interface CaseSize extends Size {
  /** The height of the part that holds the display. */
  readonly head: number;
  /** What must never be cropped: the display and a rim around it. It is centred from side to side. */
  readonly core: Size & { readonly y: number };
}

/** How a machine stands in its case, in a window with room for one. */
export interface Framing {
  readonly scale: number;
  /** Whether the deck and the label stand beside the machine. Otherwise they are beneath it. */
  readonly hasSide: boolean;
  /** The band of the case that is on show, in CSS pixels from its top. Undefined if all of it is. */
  readonly crop?: { readonly top: number; readonly height: number };
}

/** This is also in player.css. */
const SIDE_WIDTH = 368;
const NARROWEST_WITH_SIDE = 1100;
const CASE_MARGIN = 16;
/** Something gives way to the display only if that makes the display this many times as wide. */
const A_SIZE_LARGER = 1.3;
const NARROWEST_DISPLAY = 400;
const LOWEST_ROOM = 448;
const ROUNDING = 1e-6;

export function fillScale(size: Size, room: Size): number {
  return Math.max(0, Math.min(room.width / size.width, room.height / size.height));
}

/** Rounds a scale down, so that each machine pixel has whole device pixels. It may give 0. */
export function wholeScale(scale: number, pixelRatio: number): number {
  return Math.floor(scale * pixelRatio + ROUNDING) / pixelRatio;
}

/**
 * The keyboard gives way first, then the rest of the case, and last the deck's place at the side. With `keepsKeys`
 * none does, and the page scrolls if it must. Undefined if the room is too small for a case.
 */
export function frame(
  display: Size,
  size: CaseSize,
  room: Size,
  pixelRatio: number,
  keepsKeys = false,
): Framing | undefined {
  const mayHaveSide = room.width >= NARROWEST_WITH_SIDE;
  const fit = (part: Size, hasSide: boolean): number =>
    wholeScale(fillScale(part, { ...room, width: room.width - (hasSide ? SIDE_WIDTH : 0) }), pixelRatio);

  function cropped(part: Size, hasSide: boolean): Framing {
    const scale = fit(part, hasSide);
    const height = Math.min(room.height, (hasSide ? size.height : size.head) * scale + CASE_MARGIN);
    const centred = (size.core.y + size.core.height / 2) * scale + CASE_MARGIN / 2 - height / 2;
    const top = clamp(Math.round(centred), 0, Math.max(0, size.head * scale + CASE_MARGIN - height));
    return { scale, hasSide, crop: { top, height } };
  }

  const head = { width: size.width, height: size.head };
  const isUsable = (scale: number): boolean => scale * display.width >= NARROWEST_DISPLAY;
  const whole = { scale: fit({ ...size, height: size.height + CASE_MARGIN / 2 }, mayHaveSide), hasSide: mayHaveSide };
  const best = [cropped(head, mayHaveSide), cropped(size.core, mayHaveSide), cropped(size.core, false)].reduce(
    (sofar, next) => (next.scale >= sofar.scale * A_SIZE_LARGER || !isUsable(sofar.scale) ? next : sofar),
    whole as Framing,
  );
  if (room.height < LOWEST_ROOM || !isUsable(fit({ ...size.core, width: size.width }, mayHaveSide))) return undefined;
  if (!keepsKeys) return best;
  return isUsable(whole.scale) ? whole : { ...whole, scale: Math.ceil(NARROWEST_DISPLAY / display.width) };
}
