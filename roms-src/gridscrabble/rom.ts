// Gridscrabble, as the catalogue lists it.

import { defineRom } from '../../emulator/index.ts';
import { REVISIONS } from './revisions.ts';

export const gridscrabble = defineRom({
  id: 'gridscrabble',
  title: 'Gridscrabble',
  machine: 'spectrum',
  revision: REVISIONS.newest,
  machineRevision: 2,
  options: { open: { kind: 'launch', description: 'start in the chain file of this name on the disk' } },
  summary: 'A crossword war for up to six: build on your own words and cut through everyone else’s.',
  origin: 'From the rules for a remix chain that was posted on Scratch in 2024 and never played.',
  howToPlay: [
    'Click a square or use the arrows, turn with Space, and type any word of up to 8 letters. Enter plays it. Tab (Snap) moves a typed word to each place where it can go.',
    'Your first word crosses another player’s; after that, cross your own. Every tile that you take from someone costs them points, most of all on silver and gold.',
    'Skip with + for a Charge, which allows 6 more letters. ? gives a hint, and Esc the menu.',
    'To play a friend, start a game with only yourself in it, play a word and choose Send. They open the link, join, play and send it back. Load lists your chains, and whose move it is.',
  ],
  challenges: {
    ownsFile: (start) => /^(?:\s|#.*[\r\n])*gridscrabble\s+\d/i.test(start),
    async load() {
      const [{ chainRules }, { loadLexicons }] = await Promise.all([
        import('./rules/challenge.ts'),
        import('../lexicon/index.ts'),
      ]);
      return chainRules(await loadLexicons());
    },
  },
  demo: async () => (await import('./demo.ts')).DEMO,
  async load() {
    const [{ bootWith }, { loadLexicons }] = await Promise.all([import('./game.ts'), import('../lexicon/index.ts')]);
    return bootWith(await loadLexicons());
  },
});
