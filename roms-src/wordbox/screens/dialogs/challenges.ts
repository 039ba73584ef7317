// Sending a board, giving up a challenge, and the list of the challenges that have come.

import { type ChallengeCard, dayInWords, type Program } from '../../../../emulator/index.ts';
import { CANCEL, FONTS, listLine, OK } from '../../../../emulator/psion5/index.ts';
import { OLD_SEND_MESSAGE } from '../../revisions.ts';
import type { GameState } from '../../state/game-state.ts';
import { shownName } from '../../state/names.ts';
import type { Turn } from '../../state/turn.ts';
import { reportProblems } from './notices.ts';

const OPEN = { ...OK, label: 'Open' };
const DELETE = { label: 'Delete', key: 'Ctrl+D' };
const COLUMNS = [
  { width: 102 },
  { width: 124, font: FONTS.smallBold },
  { width: 46, font: FONTS.small },
  { font: FONTS.small },
];
const STATUS = { new: 'New', begun: 'Begun', done: 'Played' } as Readonly<Record<string, string>>;

export function* sendBoard(state: GameState): Program {
  const { psion } = state;
  if (!state.turn) state.openFinished();
  yield* reportProblems(state);
  const { share } = state;
  if (!share) return;
  psion.offer(share);
  psion.disclose({ spoils: share.label });
  if (!state.flags.challenges) psion.inform(OLD_SEND_MESSAGE);
}

export function* askToGiveUp(turn: Turn, { psion, challenge }: GameState): Program {
  const cost = challenge?.isPlayed ? 'Your result stays as it is.' : 'The words that you have now will be your result.';
  if (yield* psion.confirm('Give up this board?', cost)) turn.end();
}

function rowOf({ title, day, from, status, detail }: ChallengeCard): string[] {
  const origin = day ? `Daily, ${dayInWords(day)}` : from ? `From ${shownName(from)}` : '';
  return [title, origin, STATUS[status] ?? '', detail];
}

export function* listChallenges(state: GameState): Program {
  const { psion, book } = state;
  for (let cards = book.list(); cards.length > 0; cards = book.list()) {
    const list = listLine(cards.map(rowOf), { width: 480, visible: 7, columns: COLUMNS });
    const buttons = [OPEN, DELETE, CANCEL];
    const button = yield* psion.dialog({ title: 'Challenges', lines: [list], buttons, buttonsAt: 'right' });
    const card = cards[list.value];
    if (!button || !card) return;
    if (button === DELETE.label) {
      if (!(yield* psion.confirm(`Delete ${card.title}?`, "Everyone's results go with it."))) continue;
      if (card.id === state.challenge?.id) state.openOwnGame();
      book.remove(card.id);
      continue;
    }
    // The turn is saved first, in case this is the challenge that it belongs to.
    state.turn?.pause();
    const challenge = book.open(card.id);
    if (challenge) state.openChallenge(challenge);
    return yield* reportProblems(state);
  }
  yield* psion.alert(
    'No challenges',
    'Play a board, then choose Send this board.\nWhat friends send you is listed here.',
  );
}
