// What a chain is known by, however many links have carried it. Disks and links depend on these recipes, so they
// never change.

import { hashOfText } from '../../../emulator/index.ts';
import { type Chain, newChain } from '../rules/chain.ts';
import { signatureOf } from '../rules/merge.ts';
import { writeChain } from './write.ts';

/** Twelve letters and digits that give nothing of the text away. */
export function idFrom(text: string): string {
  const half = (salt: string): string => (hashOfText(salt + text) >>> 0).toString(36).padStart(6, '0').slice(-6);
  return half('first ') + half('second ');
}

/** A chain that has no id is known by its founder and its first remix, or before that remix by its whole text. */
export function idOf(chain: Chain): string {
  const [[founder], [first]] = [chain.position.players, chain.remixes];
  return (
    chain.id ?? idFrom(founder && first ? `${founder.name.toLowerCase()}\n${signatureOf(first)}` : writeChain(chain))
  );
}

/** The first remix would make another chain of one that has no id, so until then it is given the id that it goes by. */
export function identified(chain: Chain): Chain {
  return chain.remixes.length === 0 ? { ...chain, id: idOf(chain) } : chain;
}

/** The ids that a chain without one went by before its first remix, as each of its founders joined. */
export function earlierIds({ id, lexiconVersion, position }: Chain): string[] {
  const founders = id ? [] : position.players.filter(({ joined }) => joined === 0);
  return founders.map((_, at) => idOf(newChain(position.limit, founders.slice(0, at + 1), lexiconVersion)));
}
