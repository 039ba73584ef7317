// A chain has come from elsewhere: whoever opened it says who they are, or joins.

import type { Program } from '../../../emulator/index.ts';
import { plural } from '../../../emulator/index.ts';
import { area, buttonRow, CYAN, YELLOW } from '../../../emulator/spectrum/index.ts';
import { isOver, type Position, type Seat } from '../rules/position.ts';
import { type GameState, onScreen, remember, type ScreenExit } from '../state/game-state.ts';
import type { Match } from '../state/match.ts';
import { catchUp } from './backups.ts';
import { join } from './menu.ts';
import { drawCaption, seatButtons } from './setup.ts';
import { droppedFile } from './table.ts';
import { clip, kindOf, progressOf } from './wording.ts';

/** The key of the first person after the last to play, or of Join if only that one has. */
function likeliest({ players, lastSeat = -1 }: Position): string {
  const seats = players.map((_, at) => (lastSeat + 1 + at) % players.length);
  const seat = seats.find((each) => each !== lastSeat && !players[each]?.computer);
  return seat === undefined ? 'J' : `${seat + 1}`;
}

/** Sets who is here, and brings them up to date. A finished chain has only its result to show. */
export function* arrive(state: GameState, match: Match): Program<ScreenExit> {
  const { zx } = state;
  const { position } = match.chain;
  if (isOver(position)) return 'again';

  function* joinAsMe(): Program<{ me: Seat } | 'again' | undefined> {
    const seat = yield* join(state, match);
    if (seat === undefined) return undefined;
    return match.chain.position.players[seat]?.computer ? 'again' : { me: seat };
  }

  const scene = zx.show<{ me: Seat | undefined } | ScreenExit>({
    focus: likeliest(position),
    buttons: () => [
      // Plain, so that the focus is not taken for a player's colour.
      ...seatButtons(position.players, { label: 'Join', key: 'J' }).map((button) => ({ ...button, style: {} })),
      ...buttonRow(21, [
        { label: 'Everyone is here', key: 'E' },
        { label: 'Quit', key: 'Escape' },
      ]),
    ],
    draw(canvas) {
      canvas.heading('Who are you?');
      position.players.forEach((player, at) => {
        drawCaption(canvas, at, player, player.computer ? kindOf(player.computer) : plural(player.score, 'point'));
      });
      canvas.print(15, 1, clip(match.file, 30), { ink: YELLOW, bright: true });
      canvas.print(16, 1, `${progressOf(position.remix + 1, position.limit)} is next.`, { ink: YELLOW, bright: true });
      canvas.paragraph(area(18, 1, 30, 2), 'Pick your name or join. If all are here, seats rotate.', { ink: CYAN });
    },
    key(key) {
      const player = position.players[Number(key) - 1];
      if (player?.computer) return tellOff(state, player.name);
      if (player) return { me: Number(key) - 1 };
      if (key === 'J') return joinAsMe();
      if (key === 'E') return { me: undefined };
      return key === 'Escape' ? 'quit' : undefined;
    },
    other: droppedFile,
  });
  const answer = yield* onScreen(state, 'who', scene);
  if (answer === 'again') return yield* arrive(state, match);
  if (typeof answer === 'string' || 'file' in answer) return answer;
  match.me = answer.me;
  remember(state, match);
  if (answer.me !== undefined) yield* catchUp(state, match.chain, answer.me);
  return 'again';
}

function* tellOff(state: GameState, name: string): Program<undefined> {
  yield* onScreen(state, 'dialog', state.zx.tell('Not that one', `${name} is a computer, and plays for itself.`));
}
