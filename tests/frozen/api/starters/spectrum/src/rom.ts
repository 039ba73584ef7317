// The game's label: plain data, and a way to load the program.

import { defineRom } from 'inkey';

export default defineRom({
  id: 'spectrum-starter',
  title: 'Spectrum Starter',
  machine: 'spectrum',
  revision: 1,
  summary: 'Put out all nine lamps.',
  howToPlay: ['Click a lamp, or press its number. That switches it and its neighbours.'],
  load: async () => (await import('./game.ts')).boot,
});
