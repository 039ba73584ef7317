// Brings together the copies of one chain that links have carried. A player has one copy that they play on, and keeps
// as *branches* any others that hold something which it lacks. So no remix is ever lost.

import type { Lexicon } from '../../lexicon/index.ts';
import { startName } from './board.ts';
import { type Chain, type Remix, remixOf, withPlayer, withRemix } from './chain.ts';
import { claimFault, type Fault, joinFault, playFault } from './faults.ts';
import { type Entrant, freeColours, type Player, playerAt, seatNamed } from './position.ts';

export interface Copies {
  readonly chain: Chain;
  readonly branches: readonly Chain[];
}

/** How a copy that arrives stands to the player's. `joined` adds only players, and `kept` is in a branch already. */
export type Relation = 'longer' | 'joined' | 'same' | 'shorter' | 'kept' | 'fork';

export const authorOf = ({ after, seat }: Remix): Player => playerAt(after, seat);

/** Seats and colours can differ from copy to copy, so a player is known by name. */
const identityOf = ({ name, computer }: Entrant): string => `${computer ?? 0} ${name.toLowerCase()}`;

/** The same text for the same remix in any copy. */
export function signatureOf(remix: Remix): string {
  return `${identityOf(authorOf(remix))} ${remix.word ? `${startName(remix.word)} ${remix.word.word}` : 'skip'}`;
}

/** How many remixes two copies have in common before they part. */
export function sharedLength(a: Chain, b: Chain): number {
  const parting = a.remixes.findIndex((remix, at) => {
    const other = b.remixes[at];
    return !other || signatureOf(remix) !== signatureOf(other);
  });
  return parting < 0 ? a.remixes.length : parting;
}

function hasSameTerms(a: Chain, b: Chain): boolean {
  const isSameLength = a.each === b.each && (a.each !== undefined || a.position.limit === b.position.limit);
  return isSameLength && a.lexiconVersion === b.lexiconVersion;
}

function continues(long: Chain, short: Chain): boolean {
  return hasSameTerms(long, short) && sharedLength(long, short) === short.remixes.length;
}

/** The players of `other` who are not in `chain`. */
export function missingFrom(chain: Chain, other: Chain): Player[] {
  const present = chain.position.players.map(identityOf);
  return other.position.players.filter((player) => !present.includes(identityOf(player)));
}

/** Whether a copy has every remix and every player of another. */
export function contains(whole: Chain, part: Chain): boolean {
  return continues(whole, part) && missingFrom(whole, part).length === 0;
}

/** Seats a player of another copy, in a new colour if theirs is taken. If they cannot join, nothing changes. */
export function withGuest(chain: Chain, { name, colour, computer }: Entrant): Chain {
  const free = freeColours(chain.position.players);
  const entrant = { name, computer, colour: free.includes(colour) ? colour : (free.at(-1) ?? colour) };
  return joinFault(chain.position, entrant) ? chain : withPlayer(chain, entrant);
}

/** Makes `chain` the copy to play on. Each of the others stays as a branch, unless all of it is in another. */
export function playingOn(chain: Chain, others: readonly Chain[]): Copies {
  let branches: Chain[] = [];
  for (const other of others) {
    if ([chain, ...branches].some((kept) => contains(kept, other))) continue;
    branches = [...branches.filter((kept) => !contains(other, kept)), other];
  }
  return { chain, branches };
}

/** A fork changes nothing but the branches. Which side to play on is for the player to say. */
export function merge({ chain, branches }: Copies, arriving: Chain): Copies & { readonly relation: Relation } {
  const isLonger = arriving.remixes.length > chain.remixes.length;
  const [long, short] = isLonger ? [arriving, chain] : [chain, arriving];
  if (!continues(long, short)) {
    const relation = branches.some((branch) => contains(branch, arriving)) ? 'kept' : 'fork';
    return { ...playingOn(chain, [...branches, arriving]), relation };
  }
  const merged = missingFrom(long, short).reduce(withGuest, long);
  const copies = playingOn(merged, [...branches, short]);
  if (isLonger) return { ...copies, relation: 'longer' };
  if (merged !== chain) return { ...copies, relation: 'joined' };
  if (!contains(chain, arriving)) return { ...copies, relation: 'kept' };
  return { ...copies, relation: contains(arriving, chain) ? 'same' : 'shorter' };
}

/** The remixes of one copy that another lacks, even in a different order. */
export function onlyIn(chain: Chain, other: Chain): Remix[] {
  const shared = sharedLength(chain, other);
  const theirs = other.remixes.slice(shared).map(signatureOf);
  return chain.remixes.slice(shared).filter((remix) => {
    const at = theirs.indexOf(signatureOf(remix));
    if (at >= 0) theirs.splice(at, 1);
    return at < 0;
  });
}

export interface Replayed {
  readonly chain: Chain;
  readonly count: number;
  /** Why the next of the remixes could not be played, if any is left. */
  readonly fault?: Fault;
}

/** Plays remixes from another copy on top of this one, for as long as they are legal. */
export function replayOnTop(base: Chain, remixes: readonly Remix[], lexicon: Lexicon): Replayed {
  let chain = base;
  for (const [count, remix] of remixes.entries()) {
    const author = authorOf(remix);
    const seated = withGuest(chain, author);
    const { position } = seated;
    const seat = seatNamed(position.players, author.name);
    if (seat === undefined) return { chain, count, fault: joinFault(position, author) };
    const fault = remix.word ? playFault(position, seat, remix.word, lexicon) : claimFault(position, seat);
    if (fault) return { chain, count, fault };
    chain = withRemix(seated, remixOf(position, seat, remix.word));
  }
  return { chain, count: remixes.length };
}
