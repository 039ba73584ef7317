// The four machines as plain data. Each one's code loads only when a game needs it.

import type { Controls } from './core/input.ts';
import type { Build } from './core/machine.ts';
import type { OptionSpec, OptionSpecs, Options } from './core/options.ts';
import type { Mac } from './mac/index.ts';
import { REVISIONS as MAC_REVISIONS } from './mac/revisions.ts';
import type { Psion } from './psion5/index.ts';
import { REVISIONS as PSION5_REVISIONS } from './psion5/revisions.ts';
import type { Spectrum } from './spectrum/index.ts';
import { REVISIONS as SPECTRUM_REVISIONS } from './spectrum/revisions.ts';
import type { Zx81 } from './zx81/index.ts';
import { REVISIONS as ZX81_REVISIONS } from './zx81/revisions.ts';

/** What a game is handed, by machine. */
export interface Faces {
  zx81: Zx81;
  spectrum: Spectrum;
  psion5: Psion;
  mac: Mac;
}

export type MachineId = keyof Faces;

export interface MachineInfo<Id extends MachineId = MachineId> extends Controls {
  readonly id: Id;
  readonly name: string;
  /** The newest. Any change in timing, hit areas, widget geometry or pixels raises it. */
  readonly revision: number;
  readonly width: number;
  readonly height: number;
  /** Whether its display is a grid of characters, which a terminal can show. */
  readonly characterScreen: boolean;
  readonly options: OptionSpecs;
  frameRate(options: Options): number;
  load(): Promise<Build<Faces[Id]>>;
}

const SINCLAIR_DISPLAY = { width: 256, height: 192, characterScreen: true } as const;

function pointerOption(description: string): OptionSpec {
  return { kind: 'setting', description, values: ['mouse', 'finger'], default: 'mouse' };
}

/** How the Psion and the Mac fit in with the computer that shows them. Their first revisions heed neither. */
const DESKTOP_OPTIONS: OptionSpecs = {
  shortcuts: {
    kind: 'setting',
    setByHost: true,
    description: 'the key that menus and help name for shortcuts: ctrl is the original; alt and option suit a browser',
    values: ['ctrl', 'alt', 'option'],
    default: 'ctrl',
  },
  clipboard: {
    kind: 'setting',
    setByHost: true,
    description: 'machine keeps copied text to itself; host shares it with the player',
    values: ['machine', 'host'],
    default: 'machine',
  },
};

export const MACHINES: { readonly [Id in MachineId]: MachineInfo<Id> } = {
  zx81: {
    id: 'zx81',
    name: 'ZX81',
    revision: ZX81_REVISIONS.newest,
    ...SINCLAIR_DISPLAY,
    pointer: 'none',
    buttons: [],
    options: {
      region: {
        kind: 'setting',
        description: 'ntsc is the American TS1000, at 60 Hz; pal is the British ZX81, at 50 Hz',
        values: ['ntsc', 'pal'],
        default: 'ntsc',
      },
      keyboard: {
        kind: 'setting',
        description: 'assisted reads every tap once; raw sees only the key that is held when the program looks',
        values: ['assisted', 'raw'],
        default: 'assisted',
      },
    },
    frameRate: (options) => (options.region === 'pal' ? 50.65 : 59.93),
    load: async () => (await import('./zx81/hardware.ts')).buildZx81,
  },
  spectrum: {
    id: 'spectrum',
    name: 'ZX Spectrum',
    revision: SPECTRUM_REVISIONS.newest,
    ...SINCLAIR_DISPLAY,
    pointer: 'mouse',
    buttons: ['left', 'right'],
    repeat: { delay: 35, interval: 5 },
    options: { pointer: pointerOption('a mouse has an arrow on the screen; a finger needs none') },
    frameRate: () => 50.08,
    load: async () => (await import('./spectrum/hardware.ts')).buildSpectrum,
  },
  psion5: {
    id: 'psion5',
    name: 'Psion Series 5',
    revision: PSION5_REVISIONS.newest,
    width: 640,
    height: 240,
    characterScreen: false,
    pointer: 'pen',
    buttons: ['left'],
    repeat: { delay: 32, interval: 4 },
    options: DESKTOP_OPTIONS,
    frameRate: () => 64,
    load: async () => (await import('./psion5/hardware.ts')).buildPsion,
  },
  mac: {
    id: 'mac',
    name: 'Classic Mac',
    revision: MAC_REVISIONS.newest,
    width: 512,
    height: 342,
    characterScreen: false,
    pointer: 'mouse',
    buttons: ['left'],
    repeat: { delay: 24, interval: 6 },
    options: {
      display: {
        kind: 'preference',
        description: 'mono is the one-bit screen; colour has the sixteen colours',
        values: ['mono', 'colour'],
        default: 'mono',
      },
      pointer: pointerOption('finger gives larger targets, and no single tap commits a move'),
      ...DESKTOP_OPTIONS,
    },
    frameRate: () => 60.147,
    load: async () => (await import('./mac/hardware.ts')).buildMac,
  },
};

/** Every option that a ROM takes: its machine's, then its own. */
export function optionsOf(rom: { readonly machine: MachineId; readonly options?: OptionSpecs }): OptionSpecs {
  return { ...MACHINES[rom.machine].options, ...rom.options };
}
