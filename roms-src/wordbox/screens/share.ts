// A board and its terms, as a link that someone else can play.

import type { Share } from '../../../emulator/index.ts';
import { formatBoard } from '../rules/board.ts';
import { type Match, UNLIMITED } from '../rules/match.ts';
import type { GameState } from '../state/game-state.ts';
import { termsInWords } from './wording.ts';

export function shareOf({ board, terms }: Match): Share {
  return {
    label: `This board (${termsInWords({ ...terms, unique: false })})`,
    options: {
      board: formatBoard(board),
      minutes: terms.minutes === UNLIMITED ? 'unlimited' : String(terms.minutes),
      scoring: terms.scoring.toLowerCase(),
    },
  };
}

export function sendBoard({ psion, match }: GameState): void {
  if (match) psion.offer(shareOf(match));
  psion.inform('This board is ready to send');
}
