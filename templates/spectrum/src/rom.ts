// Describes the game to Inkey, and says how to load its program.

import { defineRom } from 'inkey';

export default defineRom({
  id: 'my-game',
  title: 'My Game',
  machine: 'spectrum',
  revision: 1,
  // The machine behaves as it did at this revision, whatever later releases of Inkey change.
  machineRevision: 2,
  summary: 'Be a sheepdog, and put the flock to bed.',
  howToPlay: ['Run with the arrows, and hold Enter to bark. Sheep run away from you, and fall asleep on the straw.'],
  load: async () => (await import('./game.ts')).boot,
});
