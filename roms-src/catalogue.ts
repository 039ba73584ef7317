// Every game that comes with Inkey, in the order of the shelf. A game's code loads only when it runs.

import type { Rom } from '../emulator/index.ts';
import { spectrumBasic, zx81Basic } from './basic/rom.ts';
import { gridscrabble } from './gridscrabble/rom.ts';
import { scrambledWords } from './scrambled-words/rom.ts';
import { sild } from './sild/rom.ts';
import { wordblock } from './wordblock/rom.ts';
import { wordBox } from './wordbox/rom.ts';

export const CATALOGUE: readonly Rom[] = [scrambledWords, sild, gridscrabble, wordblock, wordBox];

/** Everything that a tape, a link or a command may name: the games, and the machines that run BASIC. */
export const ROMS: readonly Rom[] = [...CATALOGUE, zx81Basic, spectrumBasic];
