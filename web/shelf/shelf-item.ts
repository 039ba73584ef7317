// One game on the shelf: its machine, switched on, and its label.

import { signal } from '@preact/signals-core';
import { MACHINES, type Rom, type SaveSummary } from '../../emulator/host.ts';
import type { CaseMaker } from '../cases/case.ts';
import { MODELS, modelLine } from '../cases/models.ts';
import { windowChanges } from '../page/browser.ts';
import { div, h } from '../page/dom.ts';
import { runFrames } from '../page/frames.ts';
import { lifetime, onEnd, watch, within } from '../page/parts.ts';
import { fragmentOf } from '../page/routes.ts';
import { takesPrograms } from '../programs/kinds.ts';
import { machineView } from '../screen/machine-view.ts';
import { Demo } from './demo.ts';

/** A keyboard that lies flat is wider at its front than its case. */
const SPREAD = 1.1;
/** A demo runs at its own speed, and is shown this often. */
const BEAT_MS = 1000 / 6;

export interface ShelfItem {
  readonly element: HTMLElement;
  readonly link: HTMLElement;
  /** Loads the case and stands it on the shelf. The element must be in the document. */
  showMachine(): Promise<void>;
  /** From now on the demo runs while it is in view. The game's code loads when it first comes near. */
  startDemo(): void;
}

function callToPlay(summary: SaveSummary | undefined): string {
  if (summary?.isInProgress) return summary.title ? `Continue: ${summary.title}` : 'Continue';
  return 'Play';
}

export function shelfItem(rom: Rom, isMoving: () => boolean, summary: () => SaveSummary | undefined): ShelfItem {
  const end = lifetime();
  const demo = signal<Demo>();
  const inView = signal(false);

  const link = h('a', { href: fragmentOf(rom.id) }, rom.title);
  const stand = h('div', { class: 'stand', inert: true });
  const label = div(
    'label',
    h('p', { class: 'eyebrow' }, modelLine(rom.machine)),
    h('h2', {}, link),
    rom.summary && h('p', {}, rom.summary),
    rom.origin && h('p', { class: 'origin' }, rom.origin),
    h('p', { class: 'invitation' }, () => (takesPrograms(rom) ? 'Go to its prompt' : callToPlay(summary()))),
  );
  const element = h('li', { class: 'shelf-item', '.wide': !MACHINES[rom.machine].characterScreen }, stand, label);

  /** The shelf works without a demo, so a failure is told only in the console, for the game's author. */
  function stopDemo(error: unknown): void {
    demo.value = undefined;
    console.error(`The demo of ${rom.title} stopped.`, error);
  }

  function useDemo<Result>(work: (running: Demo) => Result): Result | undefined {
    try {
      return demo.value && work(demo.value);
    } catch (error) {
      stopDemo(error);
      return undefined;
    }
  }

  function standMachine(maker: CaseMaker): void {
    const scale = signal<number>();
    const view = machineView(rom.machine, maker, {
      scale: () => scale.value,
      picture: () => useDemo((running) => running.picture()),
    });
    stand.appendChild(view.element).classList.add('cased');
    watch(() => {
      windowChanges.track();
      scale.value = Math.min(1, stand.clientWidth / (SPREAD * view.case.size.width));
    });
  }

  function runDemo(): void {
    const nearby = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        nearby.disconnect();
        void Demo.load(rom).then((loaded) => (demo.value = loaded), stopDemo);
      },
      { rootMargin: '200px 0px' },
    );
    const visible = new IntersectionObserver((entries) => (inView.value = entries.at(-1)?.isIntersecting ?? false));
    for (const observer of [nearby, visible]) {
      observer.observe(stand);
      onEnd(() => observer.disconnect());
    }
    watch(() => {
      const frameRate = demo.value?.frameRate;
      if (!frameRate || !inView.value || !isMoving()) return;
      runFrames({
        framesPerSecond: () => frameRate,
        advance: (frames) => useDemo((running) => running.advance(frames)),
        // Every demo wakes on the same beat, so that the browser draws the shelf once for them all.
        stillFrames: () => ((1.5 * BEAT_MS - ((performance.now() + BEAT_MS / 2) % BEAT_MS)) * frameRate) / 1000,
      });
    });
  }

  return {
    element,
    link,
    async showMachine() {
      const maker = await MODELS[rom.machine].load();
      within(end, () => standMachine(maker));
    },
    startDemo: () => within(end, runDemo),
  };
}
