// A machine's picture on a canvas, sharp at any scale.

import { computed } from '@preact/signals-core';
import type { Picture } from '../../emulator/host.ts';
import { pixelRatio } from '../page/browser.ts';
import { h } from '../page/dom.ts';
import { Changes, watch } from '../page/parts.ts';
import type { Size } from './fit.ts';

/** What a case's glass does to a colour, both as 0xRRGGBB. */
export type Tint = (colour: number) => number;

function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

/** The border as a CSS background: one colour, or the stripes of a tape that is loading. */
export function borderOf({ palette, border, borderRows }: Picture): string {
  if (border === undefined) return '';
  const colour = (index: number): string => cssColour(palette[index] ?? 0);
  if (!borderRows) return colour(border);
  const stops = Array.from(borderRows).flatMap((index, row) =>
    index === borderRows[row + 1] ? [] : [`${colour(index)} 0 ${(100 * (row + 1)) / borderRows.length}%`],
  );
  return `linear-gradient(${stops.join()}) center / 100% calc(${borderRows.length}px * var(--scale))`;
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas');
  return context;
}

/** The first row that differs, and the row after the last. Every display's width is a multiple of four. */
function changedRows(now: Uint8Array, before: Uint8Array, width: number): [first: number, end: number] {
  const inFours = ({ buffer, byteOffset, length }: Uint8Array): Int32Array =>
    new Int32Array(buffer, byteOffset, length / 4);
  const [a, b] = [inFours(now), inFours(before)];
  let [first, end] = [0, a.length];
  while (first < end && a[first] === b[first]) first++;
  if (first === end) return [0, 0];
  while (a[end - 1] === b[end - 1]) end--;
  return [Math.floor((first * 4) / width), Math.ceil((end * 4) / width)];
}

/** A picture at its native size, off the page. */
export class Bitmap {
  readonly canvas: HTMLCanvasElement;
  readonly changes = new Changes();
  readonly #image: ImageData;
  /** The last picture's. */
  readonly #pixels: Uint8Array;
  #palette = '';

  constructor({ width, height }: Size) {
    this.canvas = h('canvas', { width, height });
    this.#image = new ImageData(width, height);
    this.#pixels = new Uint8Array(width * height);
  }

  /** Only the rows that differ from the last picture's are coloured in, and with none it reports no change. */
  paint({ pixels, palette }: Picture, tint: Tint = (colour) => colour): void {
    const { width, height, data } = this.#image;
    const tinted = palette.map(tint);
    const isSamePalette = tinted.join() === this.#palette;
    const [first, end] = isSamePalette ? changedRows(pixels, this.#pixels, width) : [0, height];
    if (first >= end) return;
    this.#palette = tinted.join();
    this.#pixels.set(pixels);
    const bytes = tinted.flatMap((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255, 255]);
    const colours = new Uint32Array(Uint8Array.from(bytes).buffer);
    const out = new Uint32Array(data.buffer);
    for (let at = first * width; at < end * width; at++) out[at] = colours[pixels[at] ?? 0] ?? 0;
    contextOf(this.canvas).putImageData(this.#image, 0, 0, 0, first, width, end - first);
    this.changes.report();
  }
}

/** From here up, a stroke that is one device pixel wider than its neighbour cannot be told from it. */
const FINE_ENOUGH = 4;

/**
 * Shows a bitmap at a scale, and draws nothing while the scale is undefined. At whole device pixels the browser
 * repeats each pixel. At any other scale that would make uneven strokes, so the picture is enlarged to the next
 * whole multiple and then shrunk smoothly.
 */
export function sharpCanvas(bitmap: Bitmap, scaleOf: () => number | undefined): HTMLCanvasElement {
  const canvas = h('canvas', { 'aria-hidden': true });
  const { width, height } = bitmap.canvas;
  const scale = computed(scaleOf);
  watch(() => {
    if (scale.value === undefined) return;
    const devicePixels = scale.value * pixelRatio();
    const whole = devicePixels >= FINE_ENOUGH || Math.abs(devicePixels - Math.round(devicePixels)) < 0.001;
    const multiple = whole ? 1 : Math.max(1, Math.ceil(devicePixels));
    Object.assign(canvas, { width: width * multiple, height: height * multiple });
    Object.assign(canvas.style, {
      width: `${width * scale.value}px`,
      height: `${height * scale.value}px`,
      imageRendering: whole ? 'pixelated' : 'auto',
    });
    watch(() => {
      bitmap.changes.track();
      const context = contextOf(canvas);
      context.imageSmoothingEnabled = false;
      context.drawImage(bitmap.canvas, 0, 0, canvas.width, canvas.height);
    });
  });
  return canvas;
}
