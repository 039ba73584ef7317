// Steps through the board as it stood after each remix: the Backups, and the news for a player who has been away.

import { clamp, type Key, type Program, plural } from '../../../emulator/index.ts';
import type { Canvas, Scene } from '../../../emulator/spectrum/index.ts';
import { beep, soundRemix } from '../art/sounds.ts';
import { lossesOf } from '../rules/attacks.ts';
import { type Chain, chainUpTo } from '../rules/chain.ts';
import { sum } from '../rules/points.ts';
import type { Seat } from '../rules/position.ts';
import { type GameState, onScreen } from '../state/game-state.ts';
import { lastSeenBy } from '../state/match.ts';
import { describePosition } from './description.ts';
import { drawBoard, drawLatest } from './view/board.ts';
import { drawBanner, drawKey, drawNotice, GO, sideButtons } from './view/panel.ts';
import { newsOf, notice, progressOf } from './wording.ts';

const DONE = { label: 'Done', key: 'Escape' };
const BACK = { label: 'Back', key: 'Left' };
const BACKUP_BUTTONS = sideButtons([
  { label: 'Next', key: 'Right' },
  BACK,
  { label: '+ 10', key: 'Down' },
  { label: '- 10', key: 'Up' },
  { label: 'Goto', key: 'G' },
  DONE,
]);
const NEWS_BUTTONS = sideButtons([
  { label: 'Next', key: 'Enter', style: GO, rows: 6 },
  BACK,
  undefined,
  undefined,
  DONE,
]);
const STEPS: Readonly<Record<Key, number>> = { Right: 1, Left: -1, Down: 10, Up: -10, End: 9999, Home: -9999 };

/** The board after so many remixes, with the last of them picked out. */
export function drawBackup(canvas: Canvas, chain: Chain, count: number, banner?: string): void {
  const { position, remixes } = chainUpTo(chain, count);
  const last = remixes.at(-1);
  drawBoard(canvas, position);
  if (last) drawLatest(canvas, last);
  drawKey(canvas, position);
  drawBanner(canvas, banner ?? progressOf(count, chain.remixes.length));
  drawNotice(canvas, last ? newsOf(last) : notice('The board before any remix.'));
}

export function backups(state: GameState, chain: Chain): Program<unknown> {
  const { zx } = state;
  const most = chain.remixes.length;
  let count = most;
  function* goTo(): Program<undefined> {
    const refuse = (line: string): string | undefined =>
      line !== '' && Number(line) <= most ? undefined : `The remixes run from 0 to ${most}.`;
    const prompt = zx.prompt({ title: 'Go to remix', longest: 3, digits: true, refuse });
    count = Number((yield* onScreen(state, 'dialog', prompt)) ?? count);
  }
  const scene: Scene<true> = {
    draw: (canvas) => drawBackup(canvas, chain, count),
    buttons: () => BACKUP_BUTTONS,
    describe: () => describePosition(chainUpTo(chain, count).position),
    key(key, repeat) {
      const step = STEPS[key];
      if (step) {
        count = clamp(count + step, 0, most);
        beep(zx, 'move');
      }
      if (repeat) return undefined;
      if (key === 'G') return goTo();
      return key === 'Escape' || key === 'Enter' ? true : undefined;
    },
  };
  return onScreen(state, 'backups', zx.show(scene));
}

/** Shows a player the remixes since their last, and what they lost by them. */
export function* catchUp(state: GameState, chain: Chain, me: Seat): Program {
  const { zx } = state;
  const seen = lastSeenBy(chain, me);
  const missed = chain.remixes.slice(seen);
  if (!missed[0]) return;
  const lost = sum(missed.map(({ attacks }) => lossesOf(attacks).get(me) ?? 0));
  let at = 0;
  soundRemix(zx, missed[0]);
  const scene: Scene<true> = {
    draw(canvas) {
      const cost = lost > 0 ? `You lost ${plural(lost, 'point')}` : 'You lost nothing';
      drawBackup(canvas, chain, seen + at + 1, `News ${at + 1}/${missed.length}. ${cost}`);
    },
    buttons: () => NEWS_BUTTONS,
    describe: () => describePosition(chainUpTo(chain, seen + at + 1).position),
    key(key, repeat) {
      if (repeat) return undefined;
      if (key === 'Left') at = Math.max(0, at - 1);
      if (key !== 'Enter' && key !== 'Right' && key !== 'Space') return key === 'Escape' || undefined;
      const next = missed[++at];
      if (next) soundRemix(zx, next);
      return next ? undefined : true;
    },
  };
  yield* onScreen(state, 'news', zx.show(scene));
}
