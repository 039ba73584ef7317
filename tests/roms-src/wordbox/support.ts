import { Deck } from '../../../emulator/deck/deck.ts';
import { wordBox } from '../../../roms-src/wordbox/rom.ts';

/** Seed 124 rolls this first. */
export const BOARD = 'DNFEE/ORSAR/EQSCT/LTENP/ENDEI';
export const START = 'press Ctrl+N\nclick "AutoAccept"\nclick "Start Game"';

export async function switchOn(lines = '', launch = {}): Promise<Deck> {
  const deck = await Deck.record(wordBox, { seed: 124, ...launch });
  deck.perform(lines);
  return deck;
}

export const powerCycle = (deck: Deck, lines = '') => switchOn(lines, { seed: 1, files: new Map(deck.files) });

export const enter = (words: string) => `type "${words.split(' ').join('\\n')}\\n"`;

export const fileOf = (data: unknown) => new TextEncoder().encode(JSON.stringify({ inkey: 1, data }));

/** The files that have been played since the last call, without their folders. */
export const soundsOf = (deck: Deck) => deck.takeSounds().map(({ name }) => name.replace(/.*\\|\.snd/g, ''));
