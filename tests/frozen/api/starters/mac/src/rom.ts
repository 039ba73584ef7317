// The game's label: plain data, and a way to load the program.

import { defineRom } from 'inkey';

export default defineRom({
  id: 'mac-starter',
  title: 'Mac Starter',
  machine: 'mac',
  revision: 1,
  summary: 'Slide eight tiles into order.',
  howToPlay: ['Click a tile beside the gap, or press its number, to slide it.'],
  load: async () => (await import('./game.ts')).boot,
});
