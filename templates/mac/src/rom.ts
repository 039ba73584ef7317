// Describes the game to Inkey, and says how to load its program.

import { defineRom } from 'inkey';

export default defineRom({
  id: 'my-game',
  title: 'My Game',
  machine: 'mac',
  revision: 1,
  // The machine behaves as it did at this revision, whatever later releases of Inkey change.
  machineRevision: 2,
  summary: 'Slide eight tiles into order.',
  howToPlay: ['Click a tile beside the gap, or press its number, to slide it.'],
  load: async () => (await import('./game.ts')).boot,
});
