// Shows a player who has been away the remixes since their last, and what they lost by them.

import { type Program, plural } from '../../../emulator/index.ts';
import type { Scene } from '../../../emulator/spectrum/index.ts';
import { soundRemix } from '../art/sounds.ts';
import { lossesOf } from '../rules/attacks.ts';
import { chainUpTo } from '../rules/chain.ts';
import { sum } from '../rules/points.ts';
import { isOver, playerAt, type Seat } from '../rules/position.ts';
import { type GameState, onScreen, type ScreenExit } from '../state/game-state.ts';
import { lastSeenBy, type Match, whoseTurn } from '../state/match.ts';
import { drawBackup } from './backups.ts';
import { describePosition } from './description.ts';
import { drawNotice, GO, sideButtons } from './view/panel.ts';
import { briefNewsOf, notice } from './wording.ts';

const BUTTONS = sideButtons([
  { label: 'Next', key: 'Enter', style: GO, rows: 6 },
  { label: 'Back', key: 'Left' },
  undefined,
  undefined,
  { label: 'Done', key: 'Escape' },
]);

function whatFollows(match: Match): string {
  const { position } = match.chain;
  if (isOver(position)) return 'That ended the game.';
  const seat = whoseTurn(match);
  if (seat === undefined) return 'Someone else must play next.';
  return seat === match.me ? 'It is your turn now.' : `${playerAt(position, seat).name} plays next.`;
}

function* showNews(state: GameState, match: Match, me: Seat): Program {
  const { zx } = state;
  const { chain } = match;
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
      const [remix, left] = [missed[at], missed.length - at - 1];
      if (!remix || !state.changes.clearerWords) return;
      const next = left > 0 ? `${left} more to see.` : whatFollows(match);
      drawNotice(canvas, [...briefNewsOf(remix), ...notice(next, 'good')]);
    },
    buttons: () => BUTTONS,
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

export function* catchUp(state: GameState, match: Match): Program<ScreenExit> {
  if (match.me !== undefined) yield* showNews(state, match, match.me);
  match.hasNews = undefined;
  state.library?.save(match);
  return 'again';
}
