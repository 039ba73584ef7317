// WORDBLOCK, as the catalogue lists it.

import { defineRom } from '../../emulator/index.ts';

export const wordblock = defineRom({
  id: 'wordblock',
  title: 'WORDBLOCK',
  machine: 'mac',
  revision: 1,
  load: () => Promise.reject(new Error('WORDBLOCK is not built yet')),
});
