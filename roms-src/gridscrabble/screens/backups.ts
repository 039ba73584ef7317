// Steps through the board as it stood after each remix, in the chain or in a branch that a fork has left.

import { clamp, type Key, type Program } from '../../../emulator/index.ts';
import type { Canvas, Choice, Scene, ScreenButton } from '../../../emulator/spectrum/index.ts';
import { beep } from '../art/sounds.ts';
import { type Chain, chainUpTo } from '../rules/chain.ts';
import { authorOf, missingFrom, sharedLength } from '../rules/merge.ts';
import { namesOf } from '../rules/summary.ts';
import { type GameState, onScreen } from '../state/game-state.ts';
import type { Match } from '../state/match.ts';
import { describePosition } from './description.ts';
import { pickFrom } from './pick.ts';
import { drawBoard, drawLatest } from './view/board.ts';
import { drawBanner, drawKey, drawNotice, sideButtons } from './view/panel.ts';
import { type Notice, newsOf, notice, progressOf } from './wording.ts';

function buttonsWith(extra: Choice): ScreenButton[] {
  return sideButtons([
    { label: 'Next', key: 'Right' },
    { label: 'Back', key: 'Left' },
    { label: '+ 10', key: 'Down' },
    { label: '- 10', key: 'Up' },
    extra,
    { label: 'Done', key: 'Escape' },
  ]);
}

const IN_THE_CHAIN = buttonsWith({ label: 'Goto', key: 'G' });
const IN_A_BRANCH = buttonsWith({ label: 'Use', key: 'U' });
const STEPS: Readonly<Record<Key, number>> = { Right: 1, Left: -1, Down: 10, Up: -10, End: 9999, Home: -9999 };

/** The board after so many remixes, with the last of them picked out. */
export function drawBackup(canvas: Canvas, chain: Chain, count: number, banner?: string, words?: Notice): void {
  const { position, remixes } = chainUpTo(chain, count);
  const last = remixes.at(-1);
  drawBoard(canvas, position);
  if (last) drawLatest(canvas, last);
  drawKey(canvas, position);
  drawBanner(canvas, banner ?? progressOf(count, chain.remixes.length));
  drawNotice(canvas, words ?? (last ? newsOf(last) : notice('The board before any remix.')));
}

function stepThrough(state: GameState, chain: Chain, isBranch: boolean): Program<'done' | 'use'> {
  const { zx } = state;
  const most = chain.remixes.length;
  let count = most;
  function* goTo(): Program<undefined> {
    const refuse = (line: string): string | undefined =>
      line !== '' && Number(line) <= most ? undefined : `The remixes run from 0 to ${most}.`;
    const prompt = zx.prompt({ title: 'Go to remix', longest: 3, digits: true, refuse });
    count = Number((yield* onScreen(state, 'dialog', prompt)) ?? count);
  }
  const scene: Scene<'done' | 'use'> = {
    draw: (canvas) => drawBackup(canvas, chain, count, isBranch ? `Branch: remix ${count} of ${most}` : undefined),
    buttons: () => (isBranch ? IN_A_BRANCH : IN_THE_CHAIN),
    describe: () => describePosition(chainUpTo(chain, count).position),
    key(key, repeat) {
      const step = STEPS[key];
      if (step) {
        count = clamp(count + step, 0, most);
        beep(zx, 'move');
      }
      if (repeat) return undefined;
      if (key === 'G') return goTo();
      if (key === 'U' && isBranch) return 'use';
      return key === 'Escape' || key === 'Enter' ? 'done' : undefined;
    },
  };
  return onScreen(state, 'backups', zx.show(scene));
}

/** A branch is known by the first thing in it that the chain lacks. */
function labelOf(branch: Chain, chain: Chain): string {
  const first = branch.remixes[sharedLength(branch, chain)];
  if (first) return `${authorOf(first).name}: ${first.word?.word ?? 'skip'}`;
  const joiners = missingFrom(chain, branch);
  return joiners.length > 0 ? `With ${namesOf(joiners)}` : 'On other terms';
}

/** Gives `again` if the player wants to play on in a branch, which is then settled like any fork. */
export function* backups(state: GameState, match: Match): Program<'again' | undefined> {
  const { chain, branches } = match;
  const labels = ['This chain', ...branches.map((branch) => labelOf(branch, chain))];
  const at = branches.length === 0 ? 0 : yield* onScreen(state, 'dialog', pickFrom(state.zx, 'Backups', labels));
  if (at === undefined) return undefined;
  const branch = branches[at - 1];
  if ((yield* stepThrough(state, branch ?? chain, branch !== undefined)) === 'done') return undefined;
  match.fork = branch;
  return 'again';
}
