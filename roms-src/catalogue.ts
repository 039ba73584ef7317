// Every game that comes with Inkey, in the order of the shelf. A game's code loads only when it runs.

import type { Rom } from '../emulator/index.ts';
import { gridscrabble } from './gridscrabble/rom.ts';
import { scrambledWords } from './scrambled-words/rom.ts';
import { sild } from './sild/rom.ts';
import { wordblock } from './wordblock/rom.ts';
import { wordBox } from './wordbox/rom.ts';

export const CATALOGUE: readonly Rom[] = [scrambledWords, sild, gridscrabble, wordblock, wordBox];
