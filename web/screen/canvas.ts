// A machine's picture on a canvas, sharp at any scale.

import type { Picture } from '../../emulator/host.ts';
import { h } from '../page/dom.ts';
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

/** A picture at its native size, off the page. */
export class Bitmap {
  readonly canvas: HTMLCanvasElement;
  readonly #image: ImageData;

  constructor({ width, height }: Size) {
    this.canvas = h('canvas', { width, height });
    this.#image = new ImageData(width, height);
  }

  /** False if the picture is the one that it holds already. */
  paint({ pixels, palette }: Picture, tint: Tint = (colour) => colour): boolean {
    const bytes = palette.map(tint).flatMap((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255, 255]);
    const colours = new Uint32Array(Uint8Array.from(bytes).buffer);
    const out = new Uint32Array(this.#image.data.buffer);
    let difference = 0;
    for (let at = 0; at < out.length; at++) {
      const colour = colours[pixels[at] ?? 0] ?? 0;
      difference |= colour ^ (out[at] ?? 0);
      out[at] = colour;
    }
    if (difference !== 0) contextOf(this.canvas).putImageData(this.#image, 0, 0);
    return difference !== 0;
  }
}

/** From here up, a stroke that is one device pixel wider than its neighbour cannot be told from it. */
const FINE_ENOUGH = 4;

export class SharpCanvas {
  readonly element = h('canvas', { 'aria-hidden': 'true' });
  readonly #source: HTMLCanvasElement;

  constructor(bitmap: Bitmap) {
    this.#source = bitmap.canvas;
  }

  /**
   * At whole device pixels the browser repeats each pixel. At any other scale that would make uneven
   * strokes, so the picture is enlarged to a whole multiple above it and then shrunk smoothly.
   */
  resize(scale: number): void {
    const { width, height } = this.#source;
    const devicePixels = scale * devicePixelRatio;
    const whole = devicePixels >= FINE_ENOUGH || Math.abs(devicePixels - Math.round(devicePixels)) < 0.001;
    const multiple = whole ? 1 : Math.max(1, Math.ceil(devicePixels));
    Object.assign(this.element.style, {
      width: `${width * scale}px`,
      height: `${height * scale}px`,
      imageRendering: whole ? 'pixelated' : 'auto',
    });
    if (this.element.width === width * multiple && this.element.height === height * multiple) return;
    this.element.width = width * multiple;
    this.element.height = height * multiple;
    this.draw();
  }

  draw(): void {
    const context = contextOf(this.element);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#source, 0, 0, this.element.width, this.element.height);
  }
}
