import type { Deck } from '../../../emulator/deck/deck.ts';
import { encodeText } from '../../../emulator/text/encoding.ts';
import { readChain } from '../../../roms-src/gridscrabble/file/referee.ts';
import { startName } from '../../../roms-src/gridscrabble/rules/board.ts';
import type { Chain } from '../../../roms-src/gridscrabble/rules/chain.ts';
import { chooseRemix } from '../../../roms-src/gridscrabble/rules/computer/players.ts';
import { playFault, wordFault } from '../../../roms-src/gridscrabble/rules/faults.ts';
import { type Play, seatNamed } from '../../../roms-src/gridscrabble/rules/position.ts';
import { loadLexicons } from '../../../roms-src/lexicon/index.ts';
import { finish } from '../../bench/self-play.ts';
import type { Player } from '../player.ts';

const lexicons = await loadLexicons();

function chainOf(deck: Deck): Chain {
  const [text] = Object.values(deck.shares()[0]?.files ?? {});
  return readChain(encodeText(String(text)), 'chain', lexicons);
}

function playAt(cursor: string, word: string): Play {
  const [square = '', direction] = cursor.split(' ');
  const [column, row] = [square.charCodeAt(0) - 65, Number(square.slice(1)) - 1];
  return { column, row, direction: direction === 'down' ? 'down' : 'across', word };
}

/** Plays as a finger does: a tap near the place, the word, and Snap if need be. It searches outside the game. */
function takeTurn(deck: Deck, salt: number): string {
  const { turn, cursor, word } = deck.state() as Record<string, string>;
  const { position, lexiconVersion } = chainOf(deck);
  const lexicon = lexicons.at(lexiconVersion);
  const seat = seatNamed(position.players, turn ?? '');
  if (seat === undefined) return 'press +';
  if (word) {
    if (!playFault(position, seat, playAt(cursor ?? '', word), lexicon)) return 'press Enter';
    const isHopeless = wordFault(position, seat, word, lexicon) || deck.find('fits nowhere').length > 0;
    return isHopeless ? 'press Escape' : 'click "Snap"';
  }
  const play = finish(chooseRemix({ position, seat, lexicon, salt }, 1));
  if (!play) return 'press +';
  const tap = cursor === startName(play) ? '' : `click ${20 + 8 * play.column} ${12 + 8 * play.row}\n`;
  return `${tap}type "${play.word.toLowerCase()}"`;
}

/** Makes it a game of ten remixes each, in which the second player is `rival` and any others are people. */
function setUp(deck: Deck, rival: string): string {
  const lines = deck.lines();
  const kinds = lines.flatMap((line) => line.match(/Human|Computer \d/g) ?? []);
  const wanted = (seat: number) => (seat === 1 ? rival : 'Human');
  const seat = kinds.findIndex((kind, at) => kind !== wanted(at));
  if (kinds.length < 2) return 'type "a\\n\\n"';
  if (seat >= 0) return `type "${seat + 1}p${wanted(seat) === 'Human' ? 'h' : wanted(seat).slice(-1)}\\n"`;
  return lines.some((line) => line.includes('10 each')) ? 'click "Start"' : 'press R';
}

function against(rivalIn: (deck: Deck) => string): Player {
  return {
    act(deck, random) {
      const { screen, scores } = deck.state();
      if (screen === 'turn') return takeTurn(deck, random.int(1 << 30));
      if (screen === 'confirm') return 'click "Yes!"';
      if (screen === 'thinking') return 'wait 25';
      if (screen === 'setup') return setUp(deck, rivalIn(deck));
      if (screen === 'title') return `click "${deck.find('Continue').length > 0 ? 'Continue' : 'New game'}"`;
      if (screen === 'who') return 'press E';
      if (screen === 'waiting')
        return Object.keys(scores ?? {}).length < 2 ? 'press Escape\ntype "j\\n\\n\\n"' : 'press W';
      return 'press Escape';
    },
    isOver: (deck) => deck.state().screen === 'result',
  };
}

/** Two people and no hints, so that the game itself never searches. */
export const player: Player = against(() => 'Human');

/** One tape in four sets up a game against a computer. */
export const variedPlayer: Player = against(({ header }) => {
  const strength = header.seed % 12;
  return strength >= 1 && strength <= 3 ? `Computer ${strength}` : 'Human';
});
