import { greedyMove } from '../../../roms-src/sild/rules/greedy.ts';
import { seenIn, WAYS } from '../../roms-src/sild/moves.ts';
import type { Player } from '../player.ts';

export const player: Player = {
  act(deck, random) {
    const state = deck.state();
    const offered = deck.actions().map(({ label }) => label);
    const choice = ['Give it up', 'Leave', 'Play a deal', 'Continue', 'Start'].find((label) => offered.includes(label));
    if (choice) return `click "${choice}"`;
    if (offered.includes('Deal no.')) return `press ${random.pick(['e', 'm', 'h'])}\npress p`;
    if (offered.includes('Retry') && offered.includes('Results'))
      return random.pick(['press e', 'type "mn"', 'type "mt"']);
    if (offered.includes('Retry')) return `press ${offered.includes('Show me') ? random.pick(['s', 'y', 'n']) : 'n'}`;
    if (offered.includes('Watch')) return `press ${random.pick(['w', 'p', 'd', 'd'])}`;
    if (state.screen !== 'play' || !offered.includes('Trash')) return 'press Escape';
    const seen = seenIn(state);
    const way = random.pick([WAYS.keys, WAYS.mouse, WAYS.mouse, WAYS.taps]);
    // The switch may have been left on Remove, which a left drag would obey.
    return ['press Up', ...way(greedyMove(seen), seen)].join('\n');
  },
  isOver: (deck) => deck.state().screen === 'result',
};
