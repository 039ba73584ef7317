// The release's side of subject.ts. `release/` stands for its checkout, so these paths stay when today's files move.

export { encodePng } from 'release/cli/pictures/png.ts';
export { Deck } from 'release/emulator/deck/deck.ts';
export { packLink, replayLink } from 'release/emulator/deck/link.ts';
export { Session } from 'release/emulator/deck/session.ts';
export { clamp, Random } from 'release/emulator/index.ts';
export { findRom } from 'release/emulator/tape/header.ts';
export { readTape } from 'release/emulator/tape/tape.ts';
export { CATALOGUE } from 'release/roms-src/catalogue.ts';
export { loadLexicon } from 'release/roms-src/lexicon/index.ts';
export { solveBoard } from 'release/roms-src/wordbox/solver.ts';
export { selfPlay } from 'release/scripts/gridscrabble-self-play.ts';
export { playerOf } from 'release/tests/endurance/player.ts';

/** The release has nothing to do while it is idle. */
export const prepareToSeek = () => true;
