// A machine in its case, showing a deck's picture. The shelf and the player both stand on it.

import { type Key, MACHINES, type MachineId, type MachineInfo, type Picture } from '../../emulator/host.ts';
import type { Case, CaseMaker } from '../cases/case.ts';
import { div } from '../page/dom.ts';
import { Bitmap, borderOf, SharpCanvas } from './canvas.ts';

export class Monitor {
  readonly machine: MachineInfo;
  readonly case: Case;
  readonly element: HTMLElement;
  /** Exactly covers the display. */
  readonly screen: HTMLElement;
  readonly bitmap: Bitmap;
  /** The canvas needs drawing again although the machine has not changed. */
  onStale: (() => void) | undefined;
  readonly #canvas: SharpCanvas;
  #border = '';

  constructor(machine: MachineId, maker: CaseMaker, key: (key: Key, down: boolean) => void = () => {}) {
    this.machine = MACHINES[machine];
    this.case = maker.build({ key, retint: () => this.onStale?.() });
    this.bitmap = new Bitmap(this.machine);
    this.#canvas = new SharpCanvas(this.bitmap);
    this.screen = div('screen', this.#canvas.element);
    this.case.glass.append(this.screen);
    this.element = div(`machine ${machine}`, this.case.head, this.case.base);
  }

  setCased(cased: boolean): void {
    this.element.classList.toggle('cased', cased);
    this.element.classList.toggle('bare', !cased);
  }

  setScale(scale: number): void {
    this.element.style.setProperty('--scale', String(scale));
    this.element.style.setProperty('--em', `${scale * this.case.em}px`);
    this.#canvas.resize(scale);
  }

  /** False, and nothing is drawn, if the pixels are those on show. */
  show(picture: Picture): boolean {
    const border = borderOf(picture);
    if (border !== this.#border) this.case.glass.style.setProperty('--border', border);
    this.#border = border;
    const changed = this.bitmap.paint(picture, this.case.tint);
    if (changed) this.#canvas.draw();
    return changed;
  }
}
