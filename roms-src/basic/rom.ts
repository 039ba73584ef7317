// The two Sinclairs with BASIC in them, as the catalogue lists them.

import { defineRom, type OptionSpecs } from '../../emulator/index.ts';
import { REVISIONS } from './revisions.ts';

const options: OptionSpecs = {
  open: { kind: 'launch', description: 'a program on the disk, to load and start at once' },
  speed: { kind: 'setting', description: 'how many times faster than the real machine', range: [1, 100], default: '1' },
};

const NO_MACHINE_CODE =
  'This machine runs BASIC, and not machine code. A program that calls any stops there, and says so.';

export const zx81Basic = defineRom({
  id: 'zx81-basic',
  title: 'ZX81 BASIC',
  machine: 'zx81',
  revision: REVISIONS.newest,
  machineRevision: 1,
  options,
  summary: 'Runs ZX81 listings and .P files, but no machine code.',
  howToPlay: [
    'Space or Escape stops a program. At the prompt, type a line of BASIC and press Enter, or RUN to start.',
    NO_MACHINE_CODE,
  ],
  language: {
    extensions: ['.bas', '.p', '.81', '.p81'],
    keyOnCase: (key) => (/^[A-Z]$/.test(key) ? `Ctrl+${key}` : key),
    listings: async () => (await import('./zx81/packed.ts')).LISTINGS,
    load: async () => (await import('./zx81/language.ts')).language,
  },
  demo: async () => (await import('./zx81/demo.ts')).DEMO,
  load: async () => (await import('./zx81/game.ts')).boot,
});

export const spectrumBasic = defineRom({
  id: 'spectrum-basic',
  title: 'Spectrum BASIC',
  machine: 'spectrum',
  revision: REVISIONS.newest,
  machineRevision: 2,
  options,
  summary: 'Runs Spectrum listings and .TAP files, but no machine code.',
  howToPlay: [
    'Escape stops a program. At the prompt, type a line of BASIC and press Enter, or RUN to start.',
    NO_MACHINE_CODE,
  ],
  language: {
    extensions: ['.bas', '.tap'],
    listings: async () => (await import('./spectrum/packed.ts')).LISTINGS,
    load: async () => (await import('./spectrum/language.ts')).language,
  },
  demo: async () => (await import('./spectrum/demo.ts')).DEMO,
  load: async () => (await import('./spectrum/game.ts')).boot,
});
