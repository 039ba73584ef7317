// A chain has come from elsewhere: whoever opened it says who they are, or joins.

import type { Program } from '../../../emulator/index.ts';
import { legibleName, plural } from '../../../emulator/index.ts';
import { area, buttonRow, CYAN, YELLOW } from '../../../emulator/spectrum/index.ts';
import { LONGEST_NAME, type Position, type Seat, seatNamed } from '../rules/position.ts';
import { lastRemixOf } from '../rules/summary.ts';
import { type GameState, onScreen, remember, type ScreenExit } from '../state/game-state.ts';
import type { Match } from '../state/match.ts';
import { join } from './join.ts';
import { catchUp } from './news.ts';
import { drawCaption, seatButtons } from './setup.ts';
import { droppedFile } from './table.ts';
import { clip, kindOf, progressOf } from './wording.ts';

/** The key of the person of that name, or with no name to go by, of the first after the last to play. Else Join's. */
function likeliest({ players, lastSeat = -1 }: Position, name: string | undefined): string {
  const inTurn = players.map((_, at) => (lastSeat + 1 + at) % players.length).filter((seat) => seat !== lastSeat);
  const seats = name ? [seatNamed(players, name)] : inTurn;
  const seat = seats.find((each) => each !== undefined && !players[each]?.computer);
  return seat === undefined ? 'J' : `${seat + 1}`;
}

function originOf({ library }: GameState, { file, from, chain }: Match): string {
  if (!library) return file;
  return from ? `${legibleName(from)} sent this chain.` : lastRemixOf(chain).replace(/^Remix[^:]*/, 'Last');
}

/** Sets who is here, and brings them up to date. */
export function* askWho(state: GameState, match: Match): Program<ScreenExit> {
  const { zx } = state;
  const { position } = match.chain;
  const myName = zx.player?.name && clip(legibleName(zx.player.name), LONGEST_NAME);
  const isCorrection = state.changes.seating && match.isSeated;

  function* joinAsMe(): Program<{ me: Seat } | 'again' | undefined> {
    const seat = yield* join(state, match, myName);
    if (seat === undefined) return undefined;
    return match.chain.position.players[seat]?.computer ? 'again' : { me: seat };
  }

  const present = match.me === undefined ? 'E' : `${match.me + 1}`;
  const scene = zx.show<{ me: Seat | undefined } | ScreenExit>({
    focus: isCorrection ? present : likeliest(position, myName),
    buttons: () => [
      // Plain, so that the focus is not taken for a player's colour.
      ...seatButtons(position.players, { label: 'Join', key: 'J' }).map((button) => ({ ...button, style: {} })),
      ...buttonRow(21, [
        { label: 'Everyone is here', key: 'E' },
        { label: isCorrection ? 'Back' : 'Quit', key: 'Escape' },
      ]),
    ],
    draw(canvas) {
      canvas.heading('Who are you?');
      position.players.forEach((player, at) => {
        drawCaption(canvas, at, player, player.computer ? kindOf(player.computer) : plural(player.score, 'point'));
      });
      canvas.print(15, 1, clip(originOf(state, match), 30), { ink: YELLOW, bright: true });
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
  if (answer === 'again') return yield* askWho(state, match);
  if (answer === 'quit' && isCorrection) return 'again';
  if (typeof answer === 'string' || 'file' in answer) return answer;
  Object.assign(match, { me: answer.me, isSeated: true, upNext: [], hasNews: true } satisfies Partial<Match>);
  state.library?.save(match);
  remember(state, match);
  return yield* catchUp(state, match);
}

function* tellOff(state: GameState, name: string): Program<undefined> {
  yield* onScreen(state, 'dialog', state.zx.tell('Not that one', `${name} is a computer, and plays for itself.`));
}
