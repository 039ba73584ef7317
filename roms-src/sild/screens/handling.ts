// The scene in which the player handles pieces, for a real deal and for the walkthrough alike.

import type { Action, InputEvent } from '../../../emulator/index.ts';
import {
  BLACK,
  RED,
  type Reaction,
  type Scene,
  type ScreenButton,
  type Spectrum,
  WHITE,
  YELLOW,
} from '../../../emulator/spectrum/index.ts';
import type { Mode, Move } from '../rules/position.ts';
import type { Table } from '../state/table.ts';
import { ADD_SWITCH, MENU, REMOVE_SWITCH } from './view/layout.ts';
import { drawBox, drawCarried, drawMessage, drawTable, drawTrash } from './view/table.ts';
import { describeTable, whyNot } from './wording.ts';

export interface Handling<Result> {
  /** The two lines at the foot. */
  message(): string;
  /** A move to point out. */
  readonly wanted?: Move;
  /** The player asks for a move that the rules allow. */
  move(move: Move): Reaction<Result>;
  menu(): Reaction<Result>;
  dropped?(name: string): Reaction<Result>;
}

function buttonsFor(mode: Mode): ScreenButton[] {
  const off = { ink: WHITE, bright: false };
  return [
    { label: 'MENU', key: 'm', ...MENU },
    { label: 'ADD', key: 'Up', ...ADD_SWITCH, style: mode === 'add' ? { ink: BLACK, paper: YELLOW } : off },
    { label: 'REMOVE', key: 'Down', ...REMOVE_SWITCH, style: mode === 'remove' ? { paper: RED } : off },
  ];
}

const BUTTONS = { add: buttonsFor('add'), remove: buttonsFor('remove') };

const ACTIONS: readonly Action[] = [
  { label: 'Piece', key: 'p' },
  { label: 'Left', key: 'Left' },
  { label: 'Right', key: 'Right' },
  { label: 'Add', key: 'a' },
  { label: 'Remove', key: 'r' },
  { label: 'Trash', key: 't' },
];

export function handlingScene<Result>(zx: Spectrum, table: Table, handling: Handling<Result>): Scene<Result> {
  const { hand } = table;

  /** Lets the hand act, and answers for whatever it did. */
  function handle(act: () => Move | undefined): Reaction<Result> {
    const { slot, column, target, mode } = hand;
    const move = act();
    if (slot !== hand.slot) table.sound('pick');
    if (slot !== hand.slot || column !== hand.column || target !== hand.target || mode !== hand.mode) {
      table.refusal = undefined;
    }
    if (!move) return undefined;
    const reason = whyNot(table.position, move);
    return reason === undefined ? handling.move(move) : table.refuse(reason, move);
  }

  return {
    draw(canvas) {
      drawBox(canvas, table, handling.wanted);
      drawTrash(canvas, table, handling.wanted);
      drawTable(canvas, table, handling.wanted);
      drawMessage(canvas, table, handling.message());
      drawCarried(canvas, table);
    },
    buttons: () => BUTTONS[hand.mode],
    key(typed, repeat) {
      const key = typed.length === 1 ? typed.toLowerCase() : typed;
      if (repeat && key !== 'Left' && key !== 'Right') return undefined;
      if (key === 'm' || key === 'Escape') {
        hand.letGo();
        return handling.menu();
      }
      if (hand.slot === undefined && ['a', 'r', 't'].includes(key))
        return table.refuse('Take a piece first: 1, 2 or 3.');
      return handle(() => hand.key(key, table.position.box));
    },
    other(event: InputEvent) {
      if (event.type === 'file') return handling.dropped?.(event.name);
      if (event.type === 'move' && hand.slot === undefined) return undefined;
      return handle(() => hand.point(event, table.position.box, zx.frame));
    },
    hovers: () => hand.slot !== undefined,
    actions: () => ACTIONS,
    describe: () => describeTable(table),
  };
}
