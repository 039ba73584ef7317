// A chain as a challenge. Its terms are the chain's text, and it has no separate results.

import { type ChallengeRules, encodeText } from '../../../emulator/index.ts';
import type { Lexicons } from '../../lexicon/index.ts';
import { idOf } from '../file/identity.ts';
import { readChain } from '../file/referee.ts';
import { writeChain } from '../file/write.ts';
import { isOver } from './position.ts';
import { noteOf, titleOf } from './summary.ts';

export function chainRules(lexicons: Lexicons): ChallengeRules {
  return {
    check(terms) {
      const chain = readChain(encodeText(terms), 'the chain', lexicons);
      return {
        terms: writeChain(chain),
        id: idOf(chain),
        title: titleOf(chain),
        note: noteOf(chain),
        isOver: isOver(chain.position),
      };
    },
    ofShare({ open, ...others }, files) {
      const bytes = open === undefined ? undefined : files.get(open);
      if (!bytes || files.size > 1 || Object.keys(others).length > 0) return undefined;
      // The first release knew only the first version of the file and of the word list.
      const terms = writeChain(readChain(bytes, 'the chain', lexicons.upTo(1), 1));
      return encodeText(terms).join() === bytes.join() ? terms : undefined;
    },
    ofSaved: (data) => (data as { chain?: string }).chain,
    ofFile: (name, bytes) => writeChain(readChain(bytes, name, lexicons)),
  };
}
