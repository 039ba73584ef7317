// Describes the game to Inkey, and says how to load its program.

import { defineRom } from 'inkey';

export default defineRom({
  id: 'my-game',
  title: 'My Game',
  machine: 'psion5',
  revision: 1,
  // The machine behaves as it did at this revision, whatever later releases of Inkey change.
  machineRevision: 2,
  summary: 'Do not be left with the last match.',
  howToPlay: ['Take one, two or three matches, by pen or by key. Whoever takes the last one loses.'],
  load: async () => (await import('./game.ts')).boot,
});
