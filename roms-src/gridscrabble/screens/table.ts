// What the screens with a live board have in common.

import type { InputEvent } from '../../../emulator/index.ts';
import type { Canvas, Spectrum } from '../../../emulator/spectrum/index.ts';
import { FRAMES_A_TILE } from '../art/sounds.ts';
import { playerAt, type Seat } from '../rules/position.ts';
import type { ScreenExit } from '../state/game-state.ts';
import { type Match, positionBeforeLast } from '../state/match.ts';
import { drawBoard, drawLanding, drawOpenings } from './view/board.ts';
import { HUES } from './view/colours.ts';
import { drawKey } from './view/panel.ts';
import { type Notice, newsOf } from './wording.ts';

/** Attacked tiles flash for this many steps after a word has landed. */
const AFTERGLOW = 22;

export const MENU = { label: 'Menu', key: 'Escape' } as const;

/** The board and the Key. Where people share the machine, the border shows whose turn it is. */
export function drawTable(canvas: Canvas, zx: Spectrum, { chain, me, landedAt }: Match, turn?: Seat): void {
  const { position } = chain;
  const last = chain.remixes.at(-1);
  drawBoard(canvas, position);
  drawKey(canvas, position, turn);
  const steps = last?.word?.word.length ?? 0;
  const step = landedAt === undefined ? steps + AFTERGLOW : zx.phase(FRAMES_A_TILE, landedAt, steps + AFTERGLOW);
  if (turn !== undefined) {
    const { colour, computer } = playerAt(position, turn);
    const isShared = me === undefined && position.players.filter((player) => !player.computer).length > 1;
    if (isShared && !computer) canvas.border(HUES[colour]);
    if (!computer && step >= steps) drawOpenings(canvas, position, turn);
  }
  if (last && step < steps + AFTERGLOW) drawLanding(canvas, positionBeforeLast(chain), last, step);
}

export function latestNews({ chain }: Match): Notice {
  const last = chain.remixes.at(-1);
  return last ? newsOf(last) : [];
}

export function droppedFile(event: InputEvent): Extract<ScreenExit, object> | undefined {
  return event.type === 'file' ? { file: event.name } : undefined;
}
