// The game's label: plain data, and a way to load the program.

import { defineRom } from 'inkey';

export default defineRom({
  id: 'psion5-starter',
  title: 'Psion5 Starter',
  machine: 'psion5',
  revision: 1,
  summary: 'Do not be left with the last match.',
  howToPlay: ['Take one, two or three matches, by pen or by key. Whoever takes the last one loses.'],
  load: async () => (await import('./game.ts')).boot,
});
