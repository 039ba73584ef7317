// Everything about a game at one moment. A position never changes: a remix makes a new one.

import { type Direction, SQUARES, type Square, type Start } from './board.ts';

export const COLOURS = ['blue', 'red', 'magenta', 'green', 'cyan', 'yellow'] as const;
export type PlayerColour = (typeof COLOURS)[number];

export const STRENGTHS = [1, 2, 3] as const;
export type Strength = (typeof STRENGTHS)[number];

export const MOST_PLAYERS = COLOURS.length;
export const LONGEST_NAME = 12;
export const MOST_CHARGES = 3;
/** Even a game with no agreed length ends here, since two of three players could skip for ever. */
export const MOST_REMIXES = 999;

const LETTERS_UNCHARGED = 8;
const LETTERS_A_CHARGE = 6;

/** A player's place in the order of joining. */
export type Seat = number;

export interface Entrant {
  readonly name: string;
  readonly colour: PlayerColour;
  readonly computer?: Strength;
}

export interface Player extends Entrant {
  /** How many remixes had been made when they joined. */
  readonly joined: number;
  readonly score: number;
  readonly charges: number;
}

/** A word in capitals, and where it goes. */
export interface Play extends Start {
  readonly word: string;
}

export interface PlayedWord extends Play {
  readonly seat: Seat;
  readonly squares: readonly Square[];
  readonly base: number;
  /** As it stands now: cuts on silver and gold lower it. */
  readonly multiplier: number;
  readonly swallowed: boolean;
}

/** `across` and `down` say which of the position's words run through the tile. */
export interface Tile extends Readonly<Partial<Record<Direction, number>>> {
  readonly letter: string;
  readonly owner: Seat;
}

export interface Position {
  readonly players: readonly Player[];
  readonly tiles: readonly (Tile | undefined)[];
  /** Every word of the chain, swallowed ones too. */
  readonly words: readonly PlayedWord[];
  /** How many remixes have been made. */
  readonly remix: number;
  /** The agreed number of remixes, if there is one. */
  readonly limit: number | undefined;
  readonly lastSeat: Seat | undefined;
  /** Who has skipped with every Charge, in the unbroken run of such skips that ends here. */
  readonly stuck: readonly Seat[];
}

export function emptyPosition(limit?: number): Position {
  const tiles = new Array<Tile | undefined>(SQUARES).fill(undefined);
  return { players: [], tiles, words: [], remix: 0, limit, lastSeat: undefined, stuck: [] };
}

export function playerAt(position: Position, seat: Seat): Player {
  const player = position.players[seat];
  if (!player) throw new RangeError(`Nobody sits in seat ${seat}`);
  return player;
}

export function seatNamed(players: readonly Entrant[], name: string): Seat | undefined {
  const seat = players.findIndex((player) => player.name.toLowerCase() === name.toLowerCase());
  return seat < 0 ? undefined : seat;
}

export function freeColours(players: readonly Entrant[]): PlayerColour[] {
  return COLOURS.filter((colour) => players.every((player) => player.colour !== colour));
}

/** The players who are not computers. */
export function peopleIn({ players }: Position): Player[] {
  return players.filter(({ computer }) => !computer);
}

export function tileAt(position: Position, square: Square | undefined): Tile | undefined {
  return square === undefined ? undefined : position.tiles[square];
}

export function wordThrough(position: Position, square: Square, direction: Direction): PlayedWord | undefined {
  const index = position.tiles[square]?.[direction];
  return index === undefined ? undefined : position.words[index];
}

export function letterLimit(charges: number): number {
  return LETTERS_UNCHARGED + LETTERS_A_CHARGE * charges;
}

/** A player with no word on the board. */
export function isEntering(position: Position, seat: Seat): boolean {
  return !position.words.some((word) => word.seat === seat && !word.swallowed);
}

/** The words of which this player's next must cross one. There are none before the chain's first word. */
export function wordsToBuildFrom(position: Position, seat: Seat): PlayedWord[] {
  const anyones = isEntering(position, seat) || playerAt(position, seat).charges === MOST_CHARGES;
  return position.words.filter((word) => !word.swallowed && (anyones || word.seat === seat));
}

export function remixesLeft(position: Position): number {
  return (position.limit ?? MOST_REMIXES) - position.remix;
}

export function isOver(position: Position): boolean {
  const { stuck, players } = position;
  return remixesLeft(position) <= 0 || (stuck.length > 0 && stuck.length === players.length);
}

/** Whose turn it is where seats rotate. Nobody's, if the only player made the last remix. */
export function nextSeat({ players, lastSeat }: Position): Seat | undefined {
  const seat = lastSeat === undefined ? 0 : (lastSeat + 1) % players.length;
  return seat === lastSeat || players.length === 0 ? undefined : seat;
}

/** Highest score first; equal scores keep their seats' order. */
export function standings({ players }: Position): Player[] {
  return players.toSorted((a, b) => b.score - a.score);
}

export function leaders(position: Position): Player[] {
  const ranked = standings(position);
  return ranked.filter((player) => player.score === ranked[0]?.score);
}

export function scoresByName({ players }: Position): Record<string, number> {
  return Object.fromEntries(players.map(({ name, score }) => [name, score]));
}
