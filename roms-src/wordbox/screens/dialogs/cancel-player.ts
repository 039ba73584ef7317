// The ways to cut a turn or a game short.

import type { Program } from '../../../../emulator/index.ts';
import { radioLines } from '../../../../emulator/psion5/index.ts';
import type { Cancellation } from '../../rules/match.ts';
import type { GameState } from '../../state/game-state.ts';
import type { Turn } from '../../state/turn.ts';

const CHOICES: Readonly<Record<Cancellation, string>> = {
  remove: 'Remove player from the game',
  skip: 'Skip over current player',
  move: 'Move player to last up',
  quit: 'Quit the current game',
};

export function* askHowToCancel(turn: Turn, { psion }: GameState): Program {
  const choice = radioLines(CHOICES);
  const title = `Cancel Player: ${turn.seat.name}`;
  // It opens on Skip, which loses no words.
  const [, focus] = choice.lines;
  if (yield* psion.dialog({ title, lines: choice.lines, focus })) turn.cancel(choice.value);
}

export function* askToQuit(turn: Turn, { psion }: GameState): Program {
  if (yield* psion.confirm('Quit the current game?', 'Nobody will get a high score.')) turn.cancel('quit');
}
