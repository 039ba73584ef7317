// New Game: who plays, and for how long.

import type { Key, Program } from '../../../emulator/index.ts';
import {
  type Area,
  area,
  buttonRow,
  type Canvas,
  CYAN,
  type ScreenButton,
  WHITE,
} from '../../../emulator/spectrum/index.ts';
import { type Entrant, MOST_PLAYERS } from '../rules/position.ts';
import { LENGTHS, type Setup } from '../saves.ts';
import { type GameState, onScreen } from '../state/game-state.ts';
import { askNewcomer, editEntrant } from './entrant.ts';
import { filledWith } from './view/colours.ts';
import { GO } from './view/panel.ts';
import { kindOf } from './wording.ts';

const slot = (at: number): Area => area(2 + 4 * (at >> 1), 16 * (at & 1), 16, 3);

/** Two players a row, each on the key of their number, and after them `extra` if there is room. */
export function seatButtons(entrants: readonly Entrant[], extra: { label: string; key: Key }): ScreenButton[] {
  const seats = entrants.map(({ name, colour }, at) => ({
    label: `${at + 1} ${name}`,
    key: `${at + 1}`,
    style: filledWith(colour),
  }));
  return [...seats, extra].slice(0, MOST_PLAYERS).map((choice, at) => ({ ...choice, ...slot(at) }));
}

/** A line under a player's button. Its block of colour shows even while the button has the focus. */
export function drawCaption(canvas: Canvas, at: number, { colour }: Entrant, text: string): void {
  const { row, column } = slot(at);
  canvas.fill(area(row + 3, column + 1, 1, 1), filledWith(colour));
  canvas.print(row + 3, column + 3, text, { ink: WHITE, bright: true });
}

/** Gives nothing if the player backs out. */
export function* askSetup(state: GameState): Program<Setup | undefined> {
  const { zx } = state;
  let { entrants, each } = state.memory.value.setup;

  const isLoneComputer = (): boolean => state.changes.seating && entrants.length === 1 && !!entrants[0]?.computer;

  function* edit(at: number): Program<undefined> {
    const [entrant, others] = [entrants[at], entrants.toSpliced(at, 1)];
    const form = { title: `Player ${at + 1}`, others, refusal: others.length > 0 ? ('Remove' as const) : undefined };
    const edited = yield* onScreen(state, 'dialog', entrant ? editEntrant(zx, entrant, form) : askNewcomer(zx, others));
    entrants = edited ? entrants.toSpliced(at, 1, edited) : others;
  }

  function* refuseLoneComputer(): Program<undefined> {
    const text = 'A computer cannot play alone. Add a player, or make this one human.';
    yield* onScreen(state, 'dialog', zx.tell('Nobody to play', text));
  }

  const scene = zx.show<boolean>({
    focus: 'S',
    buttons: () => [
      ...seatButtons(entrants, { label: 'Add player', key: 'A' }),
      ...buttonRow(15, [{ label: `Remixes: ${each === 0 ? 'no limit' : `${each} each`}`, key: 'R' }]),
      ...buttonRow(21, [
        { label: 'Start', key: 'S', style: GO },
        { label: 'Back', key: 'Escape' },
      ]),
    ],
    draw(canvas) {
      canvas.heading('New game');
      for (const [at, entrant] of entrants.entries()) drawCaption(canvas, at, entrant, kindOf(entrant.computer));
      const advice =
        entrants.length === 1 && !isLoneComputer()
          ? 'Play the first word, then send the link for others to join.'
          : 'Choose a player to change them. Others can join later.';
      canvas.paragraph(area(18, 1, 30, 2), advice, { ink: CYAN });
    },
    key(key) {
      if (key === 'R') each = LENGTHS[(LENGTHS.indexOf(each) + 1) % LENGTHS.length] ?? each;
      if (key === 'A' && entrants.length < MOST_PLAYERS) return edit(entrants.length);
      if (entrants[Number(key) - 1]) return edit(Number(key) - 1);
      if (key === 'S' && isLoneComputer()) return refuseLoneComputer();
      return key === 'S' || key === 'Escape' ? key === 'S' : undefined;
    },
  });
  return (yield* onScreen(state, 'setup', scene)) ? { entrants, each } : undefined;
}
