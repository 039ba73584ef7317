// A chain: every remix so far, what it scored and the position that it left. Nothing here checks a
// remix, so ask faults.ts first. Positions and chains are mostly spelled out, where a spread would be shorter: each
// spread gives its copy another hidden class, and that slows every rule that reads it.

import { type Attack, alongBonus, captureOf, lossesOf } from './attacks.ts';
import { squaresFrom } from './board.ts';
import { baseOf, multiplierOf } from './points.ts';
import {
  type Entrant,
  emptyPosition,
  MOST_CHARGES,
  MOST_REMIXES,
  type Play,
  type PlayedWord,
  type Position,
  playerAt,
  type Seat,
} from './position.ts';

export interface Remix {
  readonly seat: Seat;
  /** None, for a skip. */
  readonly word: PlayedWord | undefined;
  readonly earned: number;
  readonly attacks: readonly Attack[];
  readonly after: Position;
}

/** What a chain can have from version 2 of its file on. */
export interface Extras {
  /** Every copy of the chain has the same. */
  readonly id?: string;
  /** Its length in remixes for each player, so that its limit grows as they join. */
  readonly each?: number;
}

export interface Chain extends Extras {
  /** The version of the word list that it is played with, from its first remix to its last. */
  readonly lexiconVersion: number;
  readonly remixes: readonly Remix[];
  /** As the last remix left it, with anyone who has joined since. */
  readonly position: Position;
}

/** A chain of one is waiting for a second player at least. */
export function limitFor(each: number, players: number): number {
  return Math.min(MOST_REMIXES, each * Math.max(2, players));
}

export function newChain(
  limit: number | undefined,
  entrants: readonly Entrant[] = [],
  lexiconVersion = 1,
  { id, each }: Extras = {},
): Chain {
  const position = emptyPosition(each ? limitFor(each, 0) : limit);
  return entrants.reduce<Chain>(withPlayer, { id, each, lexiconVersion, remixes: [], position });
}

export function withPlayer({ id, each, lexiconVersion, remixes, position }: Chain, entrant: Entrant): Chain {
  const { tiles, words, remix, lastSeat, stuck } = position;
  const players = [...position.players, { ...entrant, joined: remix, score: 0, charges: 0 }];
  const limit = each ? limitFor(each, players.length) : position.limit;
  return { id, each, lexiconVersion, remixes, position: { players, tiles, words, remix, limit, lastSeat, stuck } };
}

function skipping(position: Position, seat: Seat): Remix {
  const player = playerAt(position, seat);
  const full = player.charges === MOST_CHARGES;
  const after = {
    players: position.players.with(seat, { ...player, charges: full ? MOST_CHARGES : player.charges + 1 }),
    tiles: position.tiles,
    words: position.words,
    remix: position.remix + 1,
    limit: position.limit,
    lastSeat: seat,
    stuck: full ? [...position.stuck.filter((other) => other !== seat), seat] : [],
  };
  return { seat, word: undefined, earned: 0, attacks: [], after };
}

function playing(position: Position, seat: Seat, play: Play): Remix {
  const squares = squaresFrom(play, play.word.length);
  const capture = captureOf(position, seat, squares, play.direction);
  const { attacks, swallowed, spared } = capture;
  const [base, multiplier] = [baseOf(play.word, squares), multiplierOf(squares)];
  const { column, row, direction } = play;
  const word = { column, row, direction, word: play.word, seat, squares, base, multiplier, swallowed: false };
  const earned = base * multiplier + alongBonus(capture);

  const index = position.words.length;
  const tiles = position.tiles.slice();
  for (const [at, square] of squares.entries()) {
    const tile = tiles[square];
    const owner = tile && square === spared ? tile.owner : seat;
    const [across, down] = direction === 'across' ? [index, tile?.down] : [tile?.across, index];
    tiles[square] = { letter: play.word.charAt(at), owner, across, down };
  }
  const words = [...position.words, word];
  for (const { word: old, fall } of attacks) {
    if (fall > 0) words[position.words.indexOf(old)] = { ...old, multiplier: old.multiplier - fall };
  }
  for (const old of swallowed) words[position.words.indexOf(old)] = { ...old, swallowed: true };
  const losses = lossesOf(attacks);
  const players = position.players.map((player, at) => {
    if (at === seat) return { ...player, score: player.score + earned, charges: 0 };
    const lost = losses.get(at);
    return lost ? { ...player, score: player.score - lost } : player;
  });
  const after = { players, tiles, words, remix: position.remix + 1, limit: position.limit, lastSeat: seat, stuck: [] };
  return { seat, word, earned, attacks, after };
}

/** What a word would do, or with no word, a skip. */
export function remixOf(position: Position, seat: Seat, play: Play | undefined): Remix {
  return play ? playing(position, seat, play) : skipping(position, seat);
}

export function withRemix({ id, each, lexiconVersion, remixes }: Chain, remix: Remix): Chain {
  return { id, each, lexiconVersion, remixes: [...remixes, remix], position: remix.after };
}

/** The chain as it stood after so many remixes. */
export function chainUpTo(chain: Chain, count: number): Chain {
  if (count >= chain.remixes.length) return chain;
  const remixes = chain.remixes.slice(0, count);
  const last = remixes.at(-1);
  const founders = chain.position.players.filter((player) => player.joined === 0);
  return last
    ? { ...chain, remixes, position: last.after }
    : newChain(chain.position.limit, founders, chain.lexiconVersion, chain);
}

/** What a remix earned, and what it cost whom, by name. */
export function resultOf({ earned, attacks, after }: Remix): { earned: number; lost: Record<string, number> } {
  const losses = [...lossesOf(attacks)].map(([seat, points]) => [playerAt(after, seat).name, points]);
  return { earned, lost: Object.fromEntries(losses) };
}
