// The code of this checkout that workloads.ts measures. release-subject.ts gives the release's under the same names.

export { encodePng } from '../../cli/pictures/png.ts';
export { Deck, findRom, packLink, prepareToSeek, readTape, replayLink, Session } from '../../emulator/host.ts';
export { clamp, Random } from '../../emulator/index.ts';
export { ROMS as CATALOGUE } from '../../roms-src/catalogue.ts';
export { loadLexicon } from '../../roms-src/lexicon/index.ts';
export { solveBoard } from '../../roms-src/wordbox/rules/solver.ts';
export { playerOf } from '../endurance/player.ts';
export { selfPlay } from './self-play.ts';
