// WordBox, as the catalogue lists it.

import { defineRom } from '../../emulator/index.ts';
import type { Lexicons } from '../lexicon/index.ts';
import { REVISIONS } from './revisions.ts';

const loadWordLists = async (): Promise<Lexicons> => (await import('../lexicon/index.ts')).loadLexicons();

export const wordBox = defineRom({
  id: 'wordbox',
  title: 'WordBox',
  machine: 'psion5',
  revision: REVISIONS.newest,
  machineRevision: 2,
  summary: 'Trace as many words as you can through 25 letter cubes, alone or against five friends.',
  origin: 'Twin Feats Software gave it away for the Series 5 in 1998. Only its help file survives.',
  howToPlay: [
    'Tap New Game, answer OK three times, and tap Start Game.',
    'Drag through touching cubes, diagonals included, and lift to enter the word. Or type it and press Enter. A word has four or more letters and uses a cube once. Longer words score more.',
    'Afterwards, Missed Words shows what nobody found. The Menu key has the roster, the sounds and the full help.',
    'To challenge a friend, tap Send to a Friend after a game. They play the same grid, and send it back with both results.',
  ],
  options: {
    board: {
      kind: 'launch',
      description: 'The grid to play on, as in ANTSI/ORULT/OBDEA/HKEPS/IRNES. Such a game sets no high score',
    },
    minutes: {
      kind: 'launch',
      description: 'The time limit that New Game first offers',
      values: ['1', '2', '3', '4', '5', 'unlimited'],
    },
    scoring: {
      kind: 'launch',
      description: 'The scoring method that New Game first offers',
      values: ['linear', 'fibonacci', 'exponential'],
    },
  },
  challenges: {
    daily: true,
    oldGameFile: 'game.json',
    async load() {
      const [{ challengeRules }, lexicons] = await Promise.all([import('./rules/challenge.ts'), loadWordLists()]);
      return challengeRules(lexicons);
    },
  },
  demo: async () => (await import('./demo.ts')).DEMO,
  async load() {
    const [{ boot }, lexicons] = await Promise.all([import('./game.ts'), loadWordLists()]);
    return (psion) => boot(psion, lexicons);
  },
});
