// Gridscrabble, as the catalogue lists it.

import { defineRom } from '../../emulator/index.ts';

export const gridscrabble = defineRom({
  id: 'gridscrabble',
  title: 'Gridscrabble',
  machine: 'spectrum',
  revision: 1,
  load: () => Promise.reject(new Error('Gridscrabble is not built yet')),
});
