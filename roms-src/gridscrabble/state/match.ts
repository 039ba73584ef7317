// A chain that is open at this machine, and who is here to play it.

import { plural, type Share } from '../../../emulator/index.ts';
import { writeChain } from '../file/write.ts';
import { type Chain, chainUpTo } from '../rules/chain.ts';
import { claimFault } from '../rules/faults.ts';
import { type Copies, contains, merge, playingOn, type Relation } from '../rules/merge.ts';
import { nextSeat, type Position, peopleIn, playerAt, type Seat, seatNamed } from '../rules/position.ts';
import { fileStem, idInName } from '../saves.ts';

export interface Match {
  /** Its name on the disk. */
  readonly file: string;
  chain: Chain;
  /** The other copies of it that have arrived and hold something which this one lacks. */
  branches: readonly Chain[];
  /** The branch of a fork that the player has yet to be asked about. */
  fork?: Chain;
  /** Whether "Who are you?" has been answered. */
  isSeated: boolean;
  /** In a chain played by link, the one player who is here. Otherwise all are, and seats rotate. */
  me: Seat | undefined;
  /** Those who play before the usual order goes on, since someone has joined. */
  upNext: readonly Seat[];
  /** Remixes have arrived that the player has not been shown. */
  hasNews?: boolean;
  /** The name of whoever sent it last. */
  from?: string;
  /** What the copy that has just arrived turned out to be, until the player has been told. */
  arrival?: { readonly relation: Relation; readonly copy: Chain };
  /** The frame on which the last remix was made, if it was made just now. */
  landedAt?: number;
}

export function newMatch(file: string, chain: Chain): Match {
  return { file, chain, branches: [], isSeated: false, me: undefined, upNext: [] };
}

export function nameOfMe({ chain, me }: Match): string | undefined {
  return chain.position.players[me ?? -1]?.name;
}

/** Changes the copy that is played on, and finds the player's seat in the new one. */
function adopt(match: Match, { chain, branches }: Copies): void {
  const { fork } = match;
  match.branches = branches;
  match.fork = fork && branches.find((branch) => contains(branch, fork));
  if (chain === match.chain) return;
  // If there are several people in a copy from elsewhere, then they are not all here after all.
  const isByLink = match.me !== undefined || peopleIn(chain.position).length > 1;
  const people = peopleIn(match.chain.position);
  const name = nameOfMe(match) ?? (people.length === 1 ? people[0]?.name : undefined);
  const seat = name === undefined ? undefined : seatNamed(chain.position.players, name);
  match.me = match.isSeated && isByLink && !chain.position.players[seat ?? -1]?.computer ? seat : undefined;
  if (isByLink && match.me === undefined) match.isSeated = false;
  match.chain = chain;
  match.upNext = [];
  match.landedAt = undefined;
}

/** Takes in a copy of the same chain. */
export function mergeInto(match: Match, copy: Chain): void {
  const { relation, ...copies } = merge(match, copy);
  adopt(match, copies);
  if (relation === 'fork') match.fork = copy;
  if (relation === 'longer') match.hasNews = true;
  match.arrival = { relation, copy };
}

/** Plays on with another copy. The one that was in play becomes a branch. */
export function switchTo(match: Match, chain: Chain): void {
  adopt(match, playingOn(chain, [...match.branches, match.chain]));
}

/** How many remixes there had been once this player had made their last; 0 if they have made none. */
export function lastSeenBy({ remixes }: Chain, seat: Seat): number {
  return remixes.findLastIndex((remix) => remix.seat === seat) + 1;
}

/** Who plays next at this machine. Nobody, if the chain has to be sent on first. */
export function whoseTurn({ chain, me, upNext }: Match): Seat | undefined {
  const { position, remixes } = chain;
  const promised = upNext.find((seat) => !claimFault(position, seat));
  if (promised !== undefined) return promised;
  const next = nextSeat(position);
  if (me === undefined || next === me) return next;
  const isComputer = (seat: Seat): boolean => playerAt(position, seat).computer !== undefined;
  const seen = lastSeenBy(chain, me);
  const isAnswered = seen === 0 || remixes.slice(seen).some(({ seat }) => !isComputer(seat));
  if (isAnswered && !claimFault(position, me)) return me;
  return next !== undefined && isComputer(next) ? next : undefined;
}

export function positionBeforeLast(chain: Chain): Position {
  return chainUpTo(chain, Math.max(0, chain.remixes.length - 1)).position;
}

export function shareOf({ chain, file: name }: Match): Share {
  const label = `The chain, ${plural(chain.remixes.length, 'remix', 'remixes')}`;
  const file = idInName(name) ? `${fileStem(chain.position.players)}.txt` : name;
  const terms = writeChain(chain);
  return { label, options: { open: file }, files: { [file]: terms }, challenge: { terms, results: [] } };
}
