import { unscramble as wordOf } from '../../../roms-src/scrambled-words/rules/words.ts';
import type { Player } from '../player.ts';

export const unscramble = (scramble: unknown) => wordOf(String(scramble));

export const player: Player = {
  act(deck, random) {
    const { screen, scramble, typed } = deck.state();
    if (screen === 'names') return `type "${random.pick(['ADA', 'CLIVE', ''])}"\npress Enter`;
    if (screen === 'result') return `press ${random.pick(['Y', 'Y', 'N'])}`;
    if (screen === 'title' || screen === 'stopped') return 'press Enter';
    if (['challenges', 'invitation', 'standings'].includes(screen)) return `press ${random.pick(deck.actions()).key}`;
    if (screen !== 'word') return 'wait 1s';
    const word = unscramble(scramble);
    if (deck.header.options.keyboard === 'raw' || deck.actions()[0]?.key === '1') {
      // Held until the program has looked, as players had to.
      const letter = word.charAt(String(typed).length);
      return letter ? `key-down ${letter}\nwait 14\nkey-up ${letter}` : 'wait 14';
    }
    return `type "${'X'.repeat((5 - String(typed).length) % 5)}${word}"`;
  },
  isOver: (deck) => deck.state().screen === 'result',
};
