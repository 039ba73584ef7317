// A chain that is open at this machine, and who is here to play it.

import { plural, type Share } from '../../../emulator/index.ts';
import { writeChain } from '../file/write.ts';
import { type Chain, chainUpTo } from '../rules/chain.ts';
import { claimFault } from '../rules/faults.ts';
import { nextSeat, type Position, playerAt, type Seat } from '../rules/position.ts';

export interface Match {
  /** Its name on the disk. */
  readonly file: string;
  chain: Chain;
  /** In a chain played by link, the one player who is here. Otherwise all are, and seats rotate. */
  me: Seat | undefined;
  /** The frame on which the last remix was made, if it was made just now. */
  landedAt?: number;
}

/** How many remixes there had been once this player had made their last; 0 if they have made none. */
export function lastSeenBy({ remixes }: Chain, seat: Seat): number {
  return remixes.findLastIndex((remix) => remix.seat === seat) + 1;
}

/** Who plays next at this machine. Nobody, if the chain has to be sent on first. */
export function whoseTurn({ chain, me }: Match): Seat | undefined {
  const { position, remixes } = chain;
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

export function shareOf({ file, chain }: Match): Share {
  const label = `The chain, ${plural(chain.remixes.length, 'remix', 'remixes')}`;
  return { label, options: { open: file }, files: { [file]: writeChain(chain) } };
}
