// Switches Gridscrabble on, and answers what hosts ask of it.

import { InputError } from '../../emulator/errors.ts';
import type { Boot, JsonObject, Share } from '../../emulator/index.ts';
import { plural, unknownWord } from '../../emulator/text/words.ts';
import type { Lexicon } from '../lexicon/index.ts';
import { writeChain } from './file/write.ts';
import { startName } from './rules/board.ts';
import { isOver, scoresByName } from './rules/position.ts';
import { FIRST_MEMORY } from './saves.ts';
import { program } from './screens/program.ts';
import { zoomOf } from './screens/view/lens.ts';
import type { Context, Screen } from './state/game-state.ts';
import { whoseTurn } from './state/match.ts';

/** It stays through a whole round, so that the display does not jump between turns. */
const WITH_A_LENS: readonly Screen[] = ['turn', 'confirm', 'thinking'];

function stateOf({ screen, match, draft }: Context): JsonObject {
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

function sharesOf({ match, screen }: Context): Share[] {
  if (!match) return [];
  const { file, chain } = match;
  const label = `The chain, ${plural(chain.remixes.length, 'remix', 'remixes')}`;
  return [{ label, options: { open: file }, files: { [file]: writeChain(chain) }, offered: screen === 'send' }];
}

export function bootWith(lexicon: Lexicon): Boot<'spectrum'> {
  return (zx) => {
    const { open } = zx.options;
    if (open !== undefined && !zx.disk.has(open)) {
      const reason = `option open names an ${unknownWord('file', open, zx.disk.list())}`;
      throw new InputError(reason, undefined, { code: 'bad-option', subject: 'open' });
    }
    const context: Context = {
      zx,
      lexicon,
      screen: 'loading',
      memory: FIRST_MEMORY,
      match: undefined,
      draft: undefined,
    };
    return {
      run: () => program(context),
      state: () => stateOf(context),
      syncFields: ['scores', 'remix', 'cursor', 'word'],
      // The chain is on the disk after every remix, but only a tape brings a player back to the same square.
      atRest: () => context.screen === 'title' || context.screen === 'loading',
      shares: () => sharesOf(context),
      actions: () => zx.actions(),
      zoom: () => (context.lens && WITH_A_LENS.includes(context.screen) ? zoomOf(context.lens) : undefined),
      describe: () => zx.describe(),
    };
  };
}
