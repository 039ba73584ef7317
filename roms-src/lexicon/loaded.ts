// Each version of the word list is unpacked once, however many machines use it.
// `scripts/pack-lexicon.ts` writes packed.ts.

import { PACKED } from './packed.ts';
import { type Lexicons, unpackVersions } from './versions.ts';

export const LEXICONS: Lexicons = unpackVersions(PACKED);
