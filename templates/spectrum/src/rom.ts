// Describes the game to Inkey, and says how to load its program.

import { defineRom } from 'inkey';

export default defineRom({
  id: 'my-game',
  title: 'My Game',
  machine: 'spectrum',
  revision: 1,
  // The machine behaves as it did at this revision, whatever later releases of Inkey change.
  machineRevision: 2,
  summary: 'Put out all nine lamps.',
  howToPlay: ['Click a lamp, or press its number. That switches it and its neighbours.'],
  load: async () => (await import('./game.ts')).boot,
});
