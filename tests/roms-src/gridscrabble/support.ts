import { Deck } from '../../../emulator/deck/deck.ts';
import { readChain } from '../../../roms-src/gridscrabble/file/referee.ts';
import { gridscrabble } from '../../../roms-src/gridscrabble/rom.ts';
import { resultOf } from '../../../roms-src/gridscrabble/rules/chain.ts';
import { loadLexicons } from '../../../roms-src/lexicon/index.ts';

const lexicons = await loadLexicons();
export const lexicon = lexicons.at(1);

export const HEADER = 'gridscrabble 1\nplayer Fox red\nplayer Owl cyan\n';

export const WORKED_EXAMPLE = `${HEADER}player Elk yellow
player Yak green
Fox E8 across GRID
Owl H8 down DOG
Elk E7 down AGE
Yak G6 down SKI
Fox E6 down PAGES
Owl skip
Yak G6 across SALT
Owl H10 across GAMEKEEPER
`;

export const referee = (text) => readChain(new TextEncoder().encode(text), 'chain.txt', lexicons);

/** A chain between Fox and Owl, from lines split by semicolons. */
export const play = (lines) => referee(HEADER + lines.replaceAll(';', '\n'));

export const results = ({ remixes }) => remixes.map(resultOf);

export const textOf = (bytes) => new TextDecoder().decode(bytes);

/** The game, started in a chain, after these lines of tape. E, on the first screen, is "Everyone is here". */
export async function opened(chain, lines) {
  const files = new Map([['chain.txt', new TextEncoder().encode(chain)]]);
  const deck = await Deck.record(gridscrabble, { options: { open: 'chain.txt' }, files });
  deck.perform(lines);
  return deck;
}
