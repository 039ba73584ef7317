// Scrambled Words, as the catalogue lists it.

import { defineRom } from '../../emulator/index.ts';

export const scrambledWords = defineRom({
  id: 'scrambled-words',
  title: 'Scrambled Words',
  machine: 'zx81',
  revision: 1,
  load: () => Promise.reject(new Error('Scrambled Words is not built yet')),
});
