import type { Deck } from '../../../emulator/deck/deck.ts';
import { centreOf, type Random } from '../../../emulator/index.ts';
import { LEXICONS } from '../../../roms-src/lexicon/loaded.ts';
import { cubeShownAt, findPath, parseBoard } from '../../../roms-src/wordbox/rules/board.ts';
import { solveBoard } from '../../../roms-src/wordbox/rules/solver.ts';
import type { Player } from '../player.ts';

/** The middles of a word's cubes, in the order of spelling. Undefined while a window hides the grid. */
export function cubesOf(deck: Deck, word: string) {
  const { board, rotation } = deck.state();
  const cubes = deck.text().filter(({ text, box }) => /^(Qu|[A-Z])$/.test(text) && box.width === box.height);
  if (cubes.length !== 25) return undefined;
  return findPath(parseBoard(String(board)), word)?.map((cube) => {
    const { box } = cubes.find((_, place) => cubeShownAt(place, Number(rotation)) === cube) ?? cubes[0];
    return centreOf(box);
  });
}

function findWord(deck: Deck, random: Random): string {
  const words = solveBoard(parseBoard(String(deck.state().board)), LEXICONS.at(LEXICONS.newest));
  const word = words.length > 0 ? random.pick(words) : 'NONE';
  const cubes = cubesOf(deck, word)?.map(({ x, y }) => `${x} ${y}`);
  if (!cubes || random.int(4) === 0) return `press Escape\ntype "${word}\\n"`;
  if (deck.find('Enter Word').length === 0) return `drag ${cubes.join(' to ')}`;
  // By its place, since time may be up before the last tap.
  const { x, y } = centreOf(deck.find('Enter Word')[0]);
  return ['press Escape', ...[...cubes, `${x} ${y}`].map((place) => `click ${place}`)].join('\n');
}

export const player: Player = {
  act(deck, random) {
    const { screen, seconds } = deck.state();
    const offers = (label: string) => deck.actions().some((action) => action.label === label);
    const says = (text: string) => deck.lines().some((line) => line.includes(text));

    if (offers('AutoAccept')) return `type "${random.pick(['1', '1', 'u'])}"\npress Enter`;
    if (offers('New Player')) {
      if (!says('has two seats')) return 'press Enter';
      if (random.int(8) === 0) return 'press Escape';
      return `press Ctrl+N\ntype "P${random.int(100_000)}\\n"\npress Enter\nwait 1`;
    }
    if (says('Handedness') || offers('Open')) return 'press Enter';
    if (!offers('Menu') || offers('Go back')) return 'press Escape';
    if (screen === 'paused') return 'press Ctrl+U\nwait 8';
    if (screen !== 'playing' && offers('My Game')) return 'press Ctrl+G';
    if (screen !== 'playing') return 'press Ctrl+N';
    if (says('Time taken') && Number(seconds) > 20) return 'press Ctrl+T';
    if (random.int(15) === 0) return 'press Ctrl+R';
    return findWord(deck, random);
  },
  isOver: (deck) => ['scores', 'results'].includes(String(deck.state().screen)),
};
