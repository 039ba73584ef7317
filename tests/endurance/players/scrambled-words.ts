import { WORDS } from '../../../roms-src/scrambled-words/rules/words.ts';
import type { Player } from '../player.ts';

const sorted = (letters: string) => [...letters].sort().join('');
const BY_LETTERS = new Map(WORDS.match(/.{5}/g)?.map((word) => [sorted(word), word]));

export const unscramble = (scramble: unknown) => BY_LETTERS.get(sorted(String(scramble))) ?? '';

export const player: Player = {
  act(deck, random) {
    const { screen, scramble, typed } = deck.state();
    if (screen === 'names') return `type "${random.pick(['ADA', 'CLIVE', ''])}"\npress Enter`;
    if (screen === 'result') return `press ${random.pick(['Y', 'Y', 'N'])}`;
    if (screen === 'title' || screen === 'stopped') return 'press Enter';
    if (screen !== 'word') return 'wait 1s';
    const word = unscramble(scramble);
    if (deck.header.options.keyboard === 'raw') {
      // Held until the program has looked, as players had to.
      const letter = word.charAt(String(typed).length);
      return letter ? `key-down ${letter}\nwait 14\nkey-up ${letter}` : 'wait 14';
    }
    return `type "${'X'.repeat((5 - String(typed).length) % 5)}${word}"`;
  },
  isOver: (deck) => deck.state().screen === 'result',
};
