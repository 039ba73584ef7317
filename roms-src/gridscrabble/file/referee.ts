// Plays a chain file through from its first line. No score or board is ever taken on trust.

import { CheckError, decodeText, InputError, quote } from '../../../emulator/index.ts';
import type { Lexicons } from '../../lexicon/index.ts';
import { type Chain, newChain, remixOf, withPlayer, withRemix } from '../rules/chain.ts';
import { claimFault, joinFault, playFault } from '../rules/faults.ts';
import { type Seat, seatNamed } from '../rules/position.ts';
import { LARGEST_FILE, NEWEST_FORMAT, parseChain, TOO_LARGE } from './parse.ts';

/** Throws an InputError for a line that cannot be read, and a CheckError for one that breaks a rule. */
export function readChain(bytes: Uint8Array, file: string, lexicons: Lexicons, format = NEWEST_FORMAT): Chain {
  if (bytes.length > LARGEST_FILE) throw new InputError(`too big: ${TOO_LARGE}`, { file });
  const lines = parseChain(decodeText(bytes, file), file, { format, lexicon: lexicons.newest });
  const { lexiconVersion, limit, entries } = lines;
  const lexicon = lexicons.at(lexiconVersion);
  let chain = newChain(limit, [], lexiconVersion, lines);
  for (const entry of entries) {
    const { position } = chain;
    if ('entrant' in entry) {
      const fault = joinFault(position, entry.entrant);
      if (fault) throw new CheckError(`${quote(entry.entrant.name)} cannot join. ${fault.message}`, entry.place);
      chain = withPlayer(chain, entry.entrant);
    } else {
      const seat = seatNamed(position.players, entry.name) as Seat;
      const fault = entry.play ? playFault(position, seat, entry.play, lexicon) : claimFault(position, seat);
      if (fault) throw new CheckError(`remix ${position.remix + 1} is illegal. ${fault.message}`, entry.place);
      chain = withRemix(chain, remixOf(position, seat, entry.play));
    }
  }
  return chain;
}
