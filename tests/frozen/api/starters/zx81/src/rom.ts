// The game's label: plain data, and a way to load the program.

import { defineRom } from 'inkey';

export default defineRom({
  id: 'zx81-starter',
  title: 'Zx81 Starter',
  machine: 'zx81',
  revision: 1,
  summary: 'Find the number that the machine is thinking of.',
  howToPlay: ['Type a number from 1 to 99 and press Enter. You have seven guesses.'],
  load: async () => (await import('./game.ts')).boot,
});
