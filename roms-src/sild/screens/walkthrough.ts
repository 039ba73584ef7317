// The walkthrough: four moves on a board of its own, each pointed out and then left to the player.

import type { Program } from '../../../emulator/index.ts';
import { buttonRow, type Spectrum } from '../../../emulator/spectrum/index.ts';
import { OLD_WORDS } from '../revisions.ts';
import { type Move, type Position, startPosition } from '../rules/position.ts';
import type { Table } from '../state/table.ts';
import { handlingScene } from './handling.ts';
import { drawVerdict } from './verdict.ts';
import { BUTTON_ROW, gripOf } from './view/layout.ts';
import { drawMessage, drawTable } from './view/table.ts';

interface Lesson {
  readonly move: Move;
  /** What to say until the right piece is in hand, and after. Two lines of 32 each. */
  readonly take: string;
  readonly drop: string;
  readonly oldDrop?: string;
}

const STRIPE = 'GGGPPGGG';

export const WALKTHROUGH: Position = {
  ...startPosition(
    Array(7).fill(STRIPE),
    [STRIPE, 'GGPPGGG', STRIPE, 'PGGPPGGG', 'GGPPGGGP', 'GGPPGGGP', STRIPE],
    [
      { shape: '#', colour: 'G' },
      { shape: '#', colour: 'P' },
      { shape: '.#./###/.#.', colour: 'P' },
      { shape: '##', colour: 'P' },
      { shape: '#/#', colour: 'P' },
      { shape: '###', colour: 'G' },
    ],
  ),
  paid: [0, 2, 6],
};

const LESSONS: readonly Lesson[] = [
  {
    move: { kind: 'add', slot: 0, column: 1 },
    take: 'ADDING. Column 2 is one grey\nshort. Take piece 1.',
    drop: 'Drop it on column 2. Or move it\nwith the arrows, and press A.',
  },
  {
    move: { kind: 'remove', slot: 1, column: 3 },
    take: 'REMOVING. Column 4 has a stray\npurple. Take piece 2.',
    drop: 'Choose REMOVE (or right button),\ndrop it on column 4. Or press R.',
  },
  {
    move: { kind: 'trash', slot: 2 },
    take: 'TRASHING. That plus sign is no\nuse here. Take piece 3.',
    drop: 'Drop it in the Trash, or press\nT, and another takes its place.',
  },
  {
    move: { kind: 'add', slot: 2, column: 3 },
    take: 'COMBOS. One move can match three\ncolumns. Take piece 3.',
    drop: 'ADD it, its middle on column 5.\nSpare purples go over the top.',
    oldDrop: OLD_WORDS.comboLesson,
  },
];

const WELCOME = `Make each column of the board match the pattern. Blocks go in and come out at the bottom.

Drag a piece to a column. Or tap it, and then tap the column twice. Or press its number.`;

const LEAVE = [
  { label: 'Carry on', key: 'c' },
  { label: 'Leave', key: 'l' },
];
const AT_END = buttonRow(BUTTON_ROW, [
  { label: 'Play a deal', key: 'p' },
  { label: 'Menu', key: 'm' },
]);

function isSameMove(a: Move, b: Move): boolean {
  return a.kind === b.kind && a.slot === b.slot && (a.kind === 'trash' || b.kind === 'trash' || a.column === b.column);
}

/** What was wrong with a move of the right piece onto the board, if that is where it should go. */
function nearMiss({ box }: Position, made: Move, wanted: Move): string | undefined {
  const piece = box[wanted.slot];
  if (!piece || made.slot !== wanted.slot || made.kind === 'trash' || wanted.kind === 'trash') return undefined;
  const [mode, key] = [wanted.kind.toUpperCase(), wanted.kind.charAt(0).toUpperCase()];
  if (made.column === wanted.column) return `The right place, the wrong move.\nChoose ${mode}, or press ${key}.`;
  // A piece is held by its middle, so that is the column to name.
  const what = gripOf(piece) > 0 ? 'its middle' : 'it';
  const side = made.column < wanted.column ? 'left' : 'right';
  return `That is too far ${side}.\nPut ${what} on column ${wanted.column + gripOf(piece) + 1}.`;
}

function correction({ position, flags }: Table, made: Move, wanted: Move): string {
  const exact = flags.clearerAdvice && nearMiss(position, made, wanted);
  if (exact) return exact;
  const piece = position.box[wanted.slot];
  const where =
    wanted.kind === 'trash'
      ? ''
      : ` at column ${wanted.column + 1 + (flags.clearerAdvice && piece ? gripOf(piece) : 0)}`;
  return `Not that one. Try to\n${wanted.kind.toUpperCase()} piece ${wanted.slot + 1}${where}.`;
}

/** Says whether the player went through to the end, and then asked to play. */
export function* walkthrough(zx: Spectrum, table: Table): Program<boolean> {
  yield* zx.tell('Walkthrough', WELCOME);
  for (const { move: wanted, take, drop, oldDrop = drop } of LESSONS) {
    const inHand = table.flags.clearerAdvice ? drop : oldDrop;
    const scene = handlingScene<boolean>(zx, table, {
      wanted,
      message: () => (table.hand.slot === wanted.slot ? inHand : take),
      move: (move) => (isSameMove(move, wanted) ? true : table.refuse(correction(table, move, wanted))),
      *menu() {
        return (yield* zx.ask({ title: 'Walkthrough', choices: LEAVE })) === 'l' ? false : undefined;
      },
    });
    if (!(yield* zx.show(scene))) return false;
    table.make(wanted);
    table.hand.switchTo('add');
  }
  return yield* zx.show<boolean>({
    draw(canvas) {
      drawTable(canvas, table);
      drawVerdict(canvas, table);
      drawMessage(canvas, table, 'That is all there is to it. A real deal has 40 pieces.');
    },
    buttons: () => AT_END,
    focus: 'p',
    key: (key) => (key === 'p' || key === 'm' || key === 'Escape' ? key === 'p' : undefined),
  });
}
