// Asks before a word or a skip counts, with the board still in view.

import { type Program, typedLetter } from '../../../emulator/index.ts';
import { RED, type Scene } from '../../../emulator/spectrum/index.ts';
import { remixOf } from '../rules/chain.ts';
import { playerAt, type Seat } from '../rules/position.ts';
import type { Draft } from '../state/draft.ts';
import { type GameState, onScreen, type ScreenExit } from '../state/game-state.ts';
import type { Match } from '../state/match.ts';
import { describePosition } from './description.ts';
import { drawTable, droppedFile } from './table.ts';
import type { Decision } from './thinking.ts';
import { takingKeysAhead } from './type-ahead.ts';
import { drawDraft } from './view/board.ts';
import { filledWith } from './view/colours.ts';
import { drawBanner, drawNotice, GO, sideButtons } from './view/panel.ts';
import { lastSkipNotice, previewOf } from './wording.ts';

// Yes lies clear of both Play and Skip, so that a double tap on either commits nothing.
const ANSWERS = sideButtons([
  undefined,
  { label: 'Yes!', key: 'Enter', style: GO, rows: 7 },
  { label: 'No', key: 'Escape', style: { paper: RED }, rows: 8 },
]);

/** With no draft it asks about a skip. Gives nothing if the answer is no. */
export function* confirm(
  state: GameState,
  match: Match,
  seat: Seat,
  draft?: Draft,
): Program<Decision | ScreenExit | undefined> {
  const { zx } = state;
  const { position } = match.chain;
  const play = draft?.play;
  const scene: Scene<Decision | ScreenExit | false> = {
    draw(canvas) {
      const remix = remixOf(position, seat, play);
      drawTable(canvas, zx, match, seat);
      if (draft) drawDraft(canvas, position, draft, { remix });
      drawBanner(canvas, play ? `Play ${play.word}?` : 'Skip this turn?', filledWith(playerAt(position, seat).colour));
      drawNotice(canvas, (state.changes.clearerWords && lastSkipNotice(remix)) || previewOf(remix));
    },
    buttons: () => ANSWERS,
    wantsKeys: () => true,
    describe: () => ['Enter confirms, and Escape goes back.', ...describePosition(position, seat)],
    key(key, repeat) {
      if (repeat) return undefined;
      if (key === 'Enter' || typedLetter(key) === 'Y') return { play };
      return key === 'Escape' || key === 'Backspace' || typedLetter(key) === 'N' ? false : undefined;
    },
    other: droppedFile,
  };
  return (yield* onScreen(state, 'confirm', zx.show(takingKeysAhead(state, scene)))) || undefined;
}
