// Sild, as the catalogue lists it.

import { defineRom } from '../../emulator/index.ts';
import { REVISIONS } from './revisions.ts';

export const sild = defineRom({
  id: 'sild',
  title: 'Sild',
  machine: 'spectrum',
  revision: REVISIONS.newest,
  machineRevision: 2,
  options: {
    level: {
      kind: 'preference',
      description:
        'easy has two colours and small pieces; medium has three; hard has four, and pieces up to a plus sign',
      values: ['easy', 'medium', 'hard'],
      default: 'easy',
    },
    deal: { kind: 'launch', description: 'Starts straight in the deal with this number', range: [1, 99_999] },
  },
  summary: 'Push blocks in and pull them out until seven columns match the pattern.',
  origin: 'From a puzzle proposed for Puzzle Pirates and never built. Its pictures are lost.',
  howToPlay: [
    'Make the board match the pattern before your 40 pieces run out. Several columns matched by one move score far more.',
    'Drag a piece from the Block Box to a column to add it at the bottom. Drag it with the right button, or with the switch on Remove, to take those very blocks out. Drag it to the Trash for another.',
    'Or tap a piece, tap a column to aim, and tap there again. By keys: 1, 2 or 3, then Left and Right, then A to add, R to remove or T to trash. M is the menu.',
    'To challenge a friend, choose Share this deal in the menu. The link carries your first attempt, and comes back with theirs.',
  ],
  challenges: {
    load: async () => (await import('./rules/challenge.ts')).CHALLENGE_RULES,
    daily: true,
    oldGameFile: 'sild-game',
  },
  demo: async () => (await import('./demo.ts')).writeDemo(),
  load: async () => (await import('./game.ts')).boot,
});
