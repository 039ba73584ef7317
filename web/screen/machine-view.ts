// A machine in its case, showing a picture. The shelf and the player both use it.

import { MACHINES, type MachineId, type MachineInfo, type Picture } from '../../emulator/host.ts';
import type { Case, CaseMaker, SendKey } from '../cases/case.ts';
import { div, h } from '../page/dom.ts';
import { watch } from '../page/parts.ts';
import { Bitmap, borderOf, sharpCanvas } from './canvas.ts';

export interface MachineView {
  readonly machine: MachineInfo;
  readonly case: Case;
  /** The style sheets expect the class `cased` or `bare` on it. */
  readonly element: HTMLElement;
  /** Exactly covers the display. */
  readonly screen: HTMLElement;
  readonly bitmap: Bitmap;
}

export interface MachineViewSetup {
  /** CSS pixels to a machine pixel. Undefined until the room for it is known. */
  scale(): number | undefined;
  /** Undefined leaves the last picture on show. */
  picture(): Picture | undefined;
  /** Hears the case's keys. */
  readonly key?: SendKey;
}

export function machineView(id: MachineId, maker: CaseMaker, setup: MachineViewSetup): MachineView {
  const { scale, picture, key = () => {} } = setup;
  const machine = MACHINES[id];
  const housing = maker.build(key);
  const bitmap = new Bitmap(machine);
  const screen = housing.glass.appendChild(div('screen', sharpCanvas(bitmap, scale)));

  let border = '';
  watch(() => {
    const shown = picture();
    if (!shown) return;
    const wanted = borderOf(shown);
    if (wanted !== border) housing.glass.style.setProperty('--border', wanted);
    border = wanted;
    bitmap.paint(shown, housing.tint);
  });

  function em(): string | undefined {
    const known = scale();
    return known === undefined ? undefined : `${known * housing.em}px`;
  }
  const element = h('div', { class: `machine ${id}`, '--scale': scale, '--em': em }, housing.head, housing.base);
  return { machine, case: housing, element, screen, bitmap };
}
