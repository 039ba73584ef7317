// Every way for a remix, or a newcomer, to break the rules. Each message fits two lines of the screen.

import { quote } from '../../../emulator/index.ts';
import type { Lexicon } from '../../lexicon/index.ts';
import { type Direction, type Square, squareName, squaresFrom, step, turned } from './board.ts';
import {
  type Entrant,
  isEntering,
  isOver,
  LONGEST_NAME,
  letterLimit,
  MOST_CHARGES,
  MOST_PLAYERS,
  type Play,
  type Position,
  playerAt,
  type Seat,
  seatNamed,
  tileAt,
  wordsToBuildFrom,
  wordThrough,
} from './position.ts';

export interface Fault {
  readonly rule: string;
  readonly message: string;
  /** The square to blame, if one is. */
  readonly square?: Square;
  /** More letters could put it right. */
  readonly unfinished?: boolean;
  /** The word only extends one that it should cross. */
  readonly onlyExtends?: boolean;
}

const OVER: Fault = { rule: 'over', message: 'The game is over.' };

/** Why this player may not make the next remix, even a skip. */
export function claimFault(position: Position, seat: Seat): Fault | undefined {
  if (isOver(position)) return OVER;
  if (seat === position.lastSeat) return { rule: 'twice', message: 'Nobody may make two remixes in a row.' };
  return undefined;
}

/** The tile, if any, that lies beside a square of a word running this way. */
export function tileBeside(position: Position, square: Square, direction: Direction): Square | undefined {
  const before = step(square, turned(direction), -1);
  const after = step(square, turned(direction), 1);
  if (tileAt(position, before)) return before;
  return tileAt(position, after) ? after : undefined;
}

function lengthFault(position: Position, seat: Seat, word: string): Fault | undefined {
  const limit = letterLimit(playerAt(position, seat).charges);
  if (word.length < 2) return { rule: 'short', message: 'A word has 2 letters or more.', unfinished: true };
  if (word.length > limit) {
    return { rule: 'long', message: `Too long: ${word.length} letters, and the Charges held allow ${limit}.` };
  }
  return undefined;
}

function fitFault(position: Position, { word, direction }: Play, squares: readonly Square[]): Fault | undefined {
  if (squares.length < word.length) return { rule: 'edge', message: 'The word runs off the board.' };
  const blame = (rule: string, square: Square, what: string): Fault => ({
    rule,
    square,
    message: `The ${position.tiles[square]?.letter} on ${squareName(square)} ${what}.`,
  });
  for (const [at, square] of squares.entries()) {
    const tile = position.tiles[square];
    if (tile && tile.letter !== word[at]) return blame('clash', square, `is in the way of the word's ${word[at]}`);
  }
  const fresh = squares.filter((square) => !position.tiles[square]);
  if (fresh.length === 0) return { rule: 'no-tile', message: 'A word must add a new tile.', unfinished: true };

  const before = step(squares[0] as Square, direction, -1);
  if (before !== undefined && position.tiles[before]) return blame('before', before, 'lies directly before the word');
  for (const square of fresh) {
    const side = tileBeside(position, square, direction);
    if (side !== undefined) return blame('beside', side, 'lies beside a new tile: make one word only');
  }
  const after = step(squares[0] as Square, direction, word.length);
  if (after === undefined || !position.tiles[after]) return undefined;
  return { ...blame('after', after, 'lies directly after the word'), unfinished: true };
}

function spellingFault(position: Position, word: string, lexicon: Lexicon): Fault | undefined {
  if (!lexicon.has(word)) return { rule: 'unknown', message: `${word} is not in the dictionary.`, unfinished: true };
  if (!position.words.some((played) => played.word === word)) return undefined;
  return { rule: 'repeated', message: `${word} has been played before.`, unfinished: true };
}

function crossingFault(position: Position, seat: Seat, play: Play, squares: readonly Square[]): Fault | undefined {
  const roots = wordsToBuildFrom(position, seat);
  const crossed = squares.map((square) => wordThrough(position, square, turned(play.direction)));
  if (roots.length === 0 || roots.some((root) => crossed.includes(root))) return undefined;
  const along = squares.map((square) => wordThrough(position, square, play.direction));
  const fault = { unfinished: true, onlyExtends: roots.some((root) => along.includes(root)) };
  if (isEntering(position, seat)) {
    return { ...fault, rule: 'enter', message: "To enter the board, cross another player's word." };
  }
  return playerAt(position, seat).charges === MOST_CHARGES
    ? { ...fault, rule: 'cross-any', message: "With 3 Charges a word must still cross someone's word." }
    : { ...fault, rule: 'cross-own', message: 'The word must cross a word that you played.' };
}

/** Why a word could go nowhere, whatever room the board had. */
export function wordFault(position: Position, seat: Seat, word: string, lexicon: Lexicon): Fault | undefined {
  return lengthFault(position, seat, word) ?? spellingFault(position, word, lexicon);
}

/** The first rule that a word breaks. */
export function playFault(position: Position, seat: Seat, play: Play, lexicon: Lexicon): Fault | undefined {
  const squares = squaresFrom(play, play.word.length);
  return (
    claimFault(position, seat) ??
    lengthFault(position, seat, play.word) ??
    fitFault(position, play, squares) ??
    spellingFault(position, play.word, lexicon) ??
    crossingFault(position, seat, play, squares)
  );
}

export function nameFault(players: readonly Entrant[], name: string): Fault | undefined {
  if (name.trim() === '' || [...name].length > LONGEST_NAME) {
    return { rule: 'name-length', message: `A name has 1 to ${LONGEST_NAME} characters.` };
  }
  if (/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u.test(name)) {
    return { rule: 'name-control', message: 'A name has no control characters.' };
  }
  if (seatNamed(players, name) !== undefined) return { rule: 'name-taken', message: `${quote(name)} is taken.` };
  return undefined;
}

export function joinFault(position: Position, { name, colour }: Entrant): Fault | undefined {
  const { players } = position;
  if (isOver(position)) return OVER;
  if (players.length === MOST_PLAYERS) return { rule: 'full', message: `A chain has at most ${MOST_PLAYERS} players.` };
  if (players.some((player) => player.colour === colour)) {
    return { rule: 'colour-taken', message: `Another player is already ${colour}.` };
  }
  return nameFault(players, name);
}
