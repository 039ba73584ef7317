// For a finger: the region that the game names, magnified beneath the whole display or in its place.

import type { Zoom } from '../../emulator/host.ts';
import { div, setShown } from '../page/dom.ts';
import { SharpCanvas } from './canvas.ts';
import { closeUp, type Size } from './fit.ts';
import type { Monitor } from './monitor.ts';

/** A display this wide, in CSS pixels, is not hidden behind a close-up unless the visitor asks. */
const LARGE_ENOUGH = 600;

export class CloseUpView {
  readonly element: HTMLElement;
  /** Whether there is a region worth magnifying, shown or not. */
  possible = false;
  /** Undefined until the visitor has said. */
  wanted: boolean | undefined;
  readonly #monitor: Monitor;
  readonly #canvas: SharpCanvas;
  #arranged = '';

  constructor(monitor: Monitor) {
    this.#monitor = monitor;
    this.#canvas = new SharpCanvas(monitor.bitmap);
    this.element = div('close-up', this.#canvas.element);
    this.element.hidden = true;
  }

  get shown(): boolean {
    return !this.element.hidden;
  }

  /** Where the whole magnified display would lie on the page. */
  get place(): DOMRect {
    return this.#canvas.element.getBoundingClientRect();
  }

  arrange(region: Zoom | undefined, scale: number, room: Size): void {
    const arrangement = JSON.stringify([region, scale, room, this.wanted, devicePixelRatio]);
    if (arrangement === this.#arranged) return;
    this.#arranged = arrangement;
    const fit = region && closeUp(this.#monitor.machine, scale, region, room);
    const isNeeded = fit?.beneath || scale * this.#monitor.machine.width < LARGE_ENOUGH;
    const shown = (this.wanted ?? isNeeded) ? fit : undefined;
    this.possible = fit !== undefined;
    setShown(this.element, shown !== undefined);
    this.#monitor.case.glass.classList.toggle('magnified', shown?.beneath === false);
    if (!shown) return;
    const length = (pixels: number): string => `${pixels * shown.scale}px`;
    Object.assign(this.element.style, { width: length(shown.view.width), height: length(shown.view.height) });
    Object.assign(this.#canvas.element.style, { left: length(-shown.view.x), top: length(-shown.view.y) });
    this.#canvas.resize(shown.scale);
    this.draw();
  }

  draw(): void {
    if (this.shown) this.#canvas.draw();
  }
}
