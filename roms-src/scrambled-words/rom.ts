// Scrambled Words, as the catalogue lists it.

import { defineRom } from '../../emulator/index.ts';
import { REVISIONS } from './revisions.ts';

export const scrambledWords = defineRom({
  id: 'scrambled-words',
  title: 'Scrambled Words',
  machine: 'zx81',
  revision: REVISIONS.newest,
  machineRevision: 1,
  summary: 'Five jumbled letters and a falling timer, for one player or two.',
  origin: 'From notes on a lost BASIC listing, once on a Timex Sinclair 1000 public-domain tape.',
  howToPlay: [
    'Press a key, then type each name and press Enter. Leave the second name empty to play alone.',
    'Type the word that the five letters make. You score whatever is left on the timer, and each player has ten words.',
    'There is no backspace. After a slip, fill the box with anything and start again.',
    'To challenge a friend, finish a game and choose Send. They get the same ten scrambles, and send their times back.',
  ],
  challenges: { daily: true, load: async () => (await import('./rules/challenge.ts')).CHALLENGE_RULES },
  lostListing: 'scrambled-words.bas',
  demo: async () => (await import('./demo.ts')).DEMO,
  load: async () => (await import('./game.ts')).boot,
});
