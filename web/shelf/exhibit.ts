// One game on the shelf: its machine, switched on, and its label.

import { MACHINES, type Rom, type Save } from '../../emulator/host.ts';
import { MODELS, modelLine } from '../cases/case.ts';
import { div, h } from '../page/dom.ts';
import { fragmentOf } from '../page/routes.ts';
import { store } from '../saves/store.ts';
import { Monitor } from '../screen/monitor.ts';
import { Demo } from './demo.ts';

/** A keyboard that lies flat is wider at its front than its case. */
const SPREAD = 1.1;

export class Exhibit {
  readonly element: HTMLElement;
  readonly link: HTMLElement;
  readonly #rom: Rom;
  readonly #stand = h('div', { class: 'stand', inert: true });
  #monitor: Monitor | undefined;
  #demo: Demo | undefined;
  #asked = false;
  #inView = false;

  constructor(rom: Rom) {
    this.#rom = rom;
    this.link = h('a', { href: fragmentOf(rom.id) }, rom.title);
    const invitation = h('p', { class: 'invitation' }, 'Play');
    const label = div(
      'label',
      h('p', { class: 'eyebrow' }, modelLine(rom.machine)),
      h('h2', {}, this.link),
      rom.summary && h('p', {}, rom.summary),
      rom.origin && h('p', { class: 'origin' }, rom.origin),
      invitation,
    );
    const wide = !MACHINES[rom.machine].characterScreen;
    this.element = h('li', { class: wide ? 'exhibit wide' : 'exhibit' }, this.#stand, label);
    void store.read(rom.id).then((save) => {
      if ((save as Partial<Save> | undefined)?.atRest === false) invitation.textContent = 'Continue';
    });
  }

  /** The cases are small, and settle the page's height, so they all load at once. */
  async build(): Promise<void> {
    const { machine } = this.#rom;
    this.#monitor = new Monitor(machine, await MODELS[machine].load());
    this.#monitor.setCased(true);
    this.#stand.append(this.#monitor.element);
    this.arrange();
  }

  arrange(): void {
    const monitor = this.#monitor;
    monitor?.setScale(Math.min(1, this.#stand.clientWidth / (SPREAD * monitor.case.size.width)));
  }

  /** A game's code loads only when it comes into view. */
  async setInView(inView: boolean): Promise<void> {
    this.#inView = inView;
    if (!inView || this.#asked || !this.#monitor) return;
    this.#asked = true;
    try {
      this.#demo = await Demo.load(this.#rom, this.#monitor);
    } catch (error) {
      this.#giveUp(error);
    }
  }

  tick(time: number, moving: boolean): void {
    try {
      this.#demo?.tick(time, moving && this.#inView);
    } catch (error) {
      this.#giveUp(error);
    }
  }

  /** A demo is an ornament, so only the game's author hears that it has failed. */
  #giveUp(error: unknown): void {
    this.#demo = undefined;
    console.error(`The demo of ${this.#rom.title} stopped.`, error);
  }
}
