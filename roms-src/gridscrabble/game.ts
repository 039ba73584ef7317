// Switches Gridscrabble on, and answers what hosts ask of it.

import type { Boot, JsonObject } from '../../emulator/index.ts';
import { InputError, unknownWord } from '../../emulator/index.ts';
import type { Lexicons } from '../lexicon/index.ts';
import { lexiconVersion, REVISIONS } from './revisions.ts';
import { startName } from './rules/board.ts';
import { isOver, scoresByName } from './rules/position.ts';
import { FIRST_MEMORY, MEMORY_FILE } from './saves.ts';
import { program } from './screens/program.ts';
import { zoomOf } from './screens/view/lens.ts';
import { currentGame } from './state/current-game.ts';
import type { GameState, Screen } from './state/game-state.ts';
import { Library } from './state/library/library.ts';
import { shareOf, whoseTurn } from './state/match.ts';

/** It stays through a whole round, so that the display does not jump between turns. */
const WITH_A_LENS: readonly Screen[] = ['turn', 'confirm', 'thinking'];

function stateOf({ screen, match, draft }: GameState): JsonObject {
  const position = match?.chain.position;
  const seat = draft?.seat ?? (match && !isOver(match.chain.position) ? whoseTurn(match) : undefined);
  return {
    screen,
    scores: position ? scoresByName(position) : {},
    remix: position?.remix ?? 0,
    file: match?.file ?? null,
    turn: position?.players[seat ?? -1]?.name ?? null,
    cursor: draft ? startName(draft.play) : null,
    word: draft?.letters ?? '',
  };
}

export function bootWith(allLexicons: Lexicons): Boot<'spectrum'> {
  return (zx) => {
    const changes = REVISIONS.at(zx.revision);
    const lexicons = allLexicons.upTo(lexiconVersion(zx.revision));
    const memory = zx.disk.keep(MEMORY_FILE, FIRST_MEMORY, { later: true });
    const library = changes.library ? new Library(zx, lexicons, memory) : undefined;
    const { open } = zx.options;
    if (open !== undefined && !zx.disk.has(open) && !library?.hasMoved(open)) {
      const reason = `option open names an ${unknownWord('file', open, zx.disk.list())}`;
      throw new InputError(reason, undefined, { code: 'bad-option', subject: 'open' });
    }
    const state: GameState = {
      zx,
      lexicons,
      changes,
      library,
      screen: 'loading',
      memory,
      typedAhead: [],
      match: undefined,
      draft: undefined,
    };
    return {
      run: () => program(state),
      state: () => stateOf(state),
      syncFields: ['scores', 'remix', 'cursor', 'word'],
      // The chain is on the disk after every remix, but only a tape brings a player back to the same square.
      atRest: () => state.screen === 'title' || state.screen === 'loading',
      shares: () => (state.match ? [shareOf(state.match)] : []),
      currentGame: () => currentGame(state),
      zoom: () => (state.lens && WITH_A_LENS.includes(state.screen) ? zoomOf(state.lens) : undefined),
    };
  };
}
