// The four machines' cases. Each is drawn in its own files, which load when its machine is needed.

import type { MachineId } from '../../emulator/host.ts';
import type { CaseMaker } from './case.ts';
import './case.css';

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
