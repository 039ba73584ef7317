// WordBox, as the catalogue lists it.

import { defineRom } from '../../emulator/index.ts';

export const wordBox = defineRom({
  id: 'wordbox',
  title: 'WordBox',
  machine: 'psion5',
  revision: 1,
  load: () => Promise.reject(new Error('WordBox is not built yet')),
});
