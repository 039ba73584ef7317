// Unpacks the word list once, however many machines use it. `scripts/pack-lexicon.ts` writes packed.ts.

import { Lexicon } from './lexicon.ts';
import { PACKED } from './packed.ts';

export const LEXICON: Lexicon = new Lexicon(PACKED);
