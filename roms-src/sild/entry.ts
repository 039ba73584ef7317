// Sild, as the catalogue lists it.

import { defineRom } from '../../emulator/index.ts';

export const sild = defineRom({
  id: 'sild',
  title: 'Sild',
  machine: 'spectrum',
  revision: 1,
  load: () => Promise.reject(new Error('Sild is not built yet')),
});
