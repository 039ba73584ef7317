import { Deck } from '../../../emulator/deck/deck.ts';
import { readChain } from '../../../roms-src/gridscrabble/file/referee.ts';
import { gridscrabble } from '../../../roms-src/gridscrabble/rom.ts';
import { resultOf } from '../../../roms-src/gridscrabble/rules/chain.ts';
import { loadLexicons } from '../../../roms-src/lexicon/index.ts';
import { Friend } from '../../support/friend.ts';

export const lexicons = await loadLexicons();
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

/** Every copy of every chain in the library on a disk, as text: the one in play first. */
export function copiesOn(files) {
  return [...(files instanceof Map ? files : Object.entries(files))]
    .filter(([name]) => /^chains\/.*\.json$/.test(name))
    .map(([, bytes]) => JSON.parse(textOf(bytes)).data)
    .map(({ chain, branches }) => [chain, ...branches]);
}

export const SKIP = 'type "+\\n"';

/** Ann, who has begun a chain alone and played its first word at E8. */
export async function founder(word = 'grid') {
  const ann = await new Friend(gridscrabble, 'Ann').switchOn();
  return ann.play(`type "\\nn2r1nAnn\\n\\ns"\ntype "e8${word}\\n\\n"`);
}

/** A friend who has opened a link and joined under their own name. Given keys, they have played them. */
export async function joiner(name, link, keys = '') {
  const friend = await new Friend(gridscrabble, name).open(link);
  return friend.play(`type "\\n\\n\\n"\npress Escape${keys && `\ntype "${keys}\\n\\n"`}`);
}
