// The case around a display. Each is drawn in its own files and loaded when its machine is needed.

import type { Key, MachineId } from '../../emulator/host.ts';
import type { KeyNeeds } from '../input/keys.ts';
import type { Tint } from '../screen/canvas.ts';
import type { CaseSize } from '../screen/fit.ts';
import type { Keyboard } from './keyboard.ts';
import './case.css';

export interface CaseHost {
  key(key: Key, down: boolean): void;
  /** The glass has changed, so the same picture needs drawing again. */
  retint(): void;
}

export interface Case extends KeyNeeds {
  /** The part that holds the display. */
  readonly head: HTMLElement;
  /** Where the display goes. It takes the pointer, and may be larger than the display. */
  readonly glass: HTMLElement;
  /** The part that holds the keys. */
  readonly base: HTMLElement;
  readonly keyboard: Keyboard;
  readonly size: CaseSize;
  /** The case's style sheet measures in ems. This is how many machine pixels make one. */
  readonly em: number;
  /** The machine draws the mouse's arrow itself, so the browser's is hidden over the display. */
  readonly drawsPointer?: boolean;
  /** What a visitor with a keyboard should know. */
  readonly hint?: string;
  readonly tint?: Tint;
  /** Switches that belong with the page's own tools. */
  readonly tools?: readonly HTMLElement[];
}

export interface CaseMaker {
  build(host: CaseHost): Case;
}

interface Model {
  readonly name: string;
  readonly year: number;
  load(): Promise<CaseMaker>;
}

export const MODELS: Readonly<Record<MachineId, Model>> = {
  zx81: { name: 'ZX81', year: 1981, load: () => import('./zx81.ts') },
  spectrum: { name: 'ZX Spectrum', year: 1982, load: () => import('./spectrum.ts') },
  mac: { name: 'Macintosh', year: 1984, load: () => import('./mac.ts') },
  psion5: { name: 'Psion Series 5', year: 1997, load: () => import('./psion5.ts') },
};

export function modelLine(machine: MachineId): string {
  return `${MODELS[machine].name} · ${MODELS[machine].year}`;
}
