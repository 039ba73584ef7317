// Every game that comes with Inkey, in the order of the shelf. A game's code loads only when it runs.

import type { Rom } from '../emulator/index.ts';
import { gridscrabble } from './gridscrabble/entry.ts';
import { scrambledWords } from './scrambled-words/entry.ts';
import { sild } from './sild/entry.ts';
import { wordblock } from './wordblock/entry.ts';
import { wordBox } from './wordbox/entry.ts';

export const CATALOGUE: readonly Rom[] = [scrambledWords, sild, gridscrabble, wordblock, wordBox];
