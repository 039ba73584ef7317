// Describes the game to Inkey, and says how to load its program.

import { defineRom } from 'inkey';

export default defineRom({
  id: 'my-game',
  title: 'My Game',
  machine: 'zx81',
  revision: 1,
  // The machine behaves as it did at this revision, whatever later releases of Inkey change.
  machineRevision: 1,
  summary: 'Find the number that the machine is thinking of.',
  howToPlay: ['Type a number from 1 to 99 and press Enter. You have seven guesses.'],
  load: async () => (await import('./game.ts')).boot,
});
