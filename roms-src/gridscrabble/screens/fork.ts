// A fork: two people have answered one link. The player chooses a side to play on, and the other stays as a branch.

import type { Key, Program } from '../../../emulator/index.ts';
import { area, buttonRow, type Canvas, CYAN, GREEN, WHITE, YELLOW } from '../../../emulator/spectrum/index.ts';
import { soundRemix } from '../art/sounds.ts';
import type { Chain, Remix } from '../rules/chain.ts';
import { authorOf, onlyIn, type Replayed, replayOnTop, sharedLength, withGuest } from '../rules/merge.ts';
import { deedOf } from '../rules/summary.ts';
import { type GameState, onScreen, type ScreenExit, saveMatch } from '../state/game-state.ts';
import { type Match, switchTo } from '../state/match.ts';
import { droppedFile } from './table.ts';
import { filledWith } from './view/colours.ts';
import { clip } from './wording.ts';

const REMIXES_SHOWN = 3;

/** One side's remixes since the two parted, each with its player. */
function drawSide(canvas: Canvas, column: number, heading: string, remixes: readonly Remix[]): void {
  canvas.print(4, column, heading, { ink: CYAN, bright: true });
  if (remixes.length === 0) canvas.print(5, column, 'No more', { ink: WHITE });
  remixes.slice(0, REMIXES_SHOWN).forEach((remix, at) => {
    const { name, colour } = authorOf(remix);
    canvas.fill(area(5 + 2 * at, column, 14, 1), filledWith(colour));
    canvas.print(5 + 2 * at, column, name);
    canvas.print(6 + 2 * at, column, clip(deedOf(remix), 14), { ink: WHITE, bright: true });
  });
  const more = remixes.length - REMIXES_SHOWN;
  if (more > 0) canvas.print(5 + 2 * REMIXES_SHOWN, column, `and ${more} more`, { ink: WHITE });
}

function adviceFor(own: readonly Remix[], { chain, count, fault }: Replayed): string {
  const [first] = own;
  if (!first) return 'Nothing that you played is missing from theirs.';
  const name = first.word?.word ?? 'skip';
  if (count === 0) return `Your ${name} cannot go on top of theirs. ${fault?.message ?? ''}`;
  const earned = chain.remixes.at(-count)?.earned;
  const rest = own.length > count ? ' The later ones cannot.' : '';
  if (count > 1) return `${count} of your remixes can go on top of theirs.${rest}`;
  return `Your ${name} can go on top of theirs${first.word ? `, and earns ${earned}` : ''}.${rest}`;
}

export function* settleFork(state: GameState, match: Match, theirs: Chain): Program<ScreenExit> {
  const { zx } = state;
  const { chain, me } = match;
  const shared = sharedLength(chain, theirs);
  const isOwn = (remix: Remix): boolean =>
    me === undefined ? match.isSeated && !authorOf(remix).computer : remix.seat === me;
  const own = onlyIn(chain, theirs).filter(isOwn);
  const onTop = replayOnTop(theirs, own, state.lexicons.at(theirs.lexiconVersion));
  const canReplay = onTop.count > 0;
  const buttons = [
    ...(canReplay ? buttonRow(18, [{ label: 'Play mine on top of theirs', key: 'P' }]) : []),
    ...buttonRow(21, [
      { label: 'Keep mine', key: 'K' },
      { label: 'Take theirs', key: 'T' },
    ]),
  ];
  const scene = zx.show<Key | { file: string }>({
    focus: canReplay ? 'P' : theirs.remixes.length >= chain.remixes.length ? 'T' : 'K',
    buttons: () => buttons,
    draw(canvas) {
      canvas.heading('The chain has forked');
      const parting = shared === 0 ? 'from the start' : `after remix ${shared}`;
      canvas.print(2, 1, `They differ ${parting}.`, { ink: YELLOW, bright: true });
      drawSide(canvas, 1, 'Your copy', chain.remixes.slice(shared));
      drawSide(canvas, 17, 'Their copy', theirs.remixes.slice(shared));
      const advice = { ink: canReplay ? GREEN : WHITE, bright: true };
      const rows = canvas.paragraph(area(13, 1, 30, canReplay ? 3 : 5), adviceFor(own, onTop), advice);
      canvas.print(13 + rows + 1, 1, 'Backups will keep the other.', { ink: CYAN });
    },
    key: (key) => (key === 'Escape' || buttons.some((button) => button.key === key) ? key : undefined),
    other: droppedFile,
  });
  const answer = yield* onScreen(state, 'fork', scene);
  if (typeof answer === 'object') return answer;
  match.fork = match.arrival = undefined;
  if (answer === 'T') {
    const player = chain.position.players[me ?? -1];
    switchTo(match, player ? withGuest(theirs, player) : theirs);
    match.hasNews = true;
  }
  const last = onTop.chain.remixes.at(-1);
  if (answer === 'P' && last) {
    switchTo(match, onTop.chain);
    match.landedAt = zx.frame;
    soundRemix(zx, last);
  }
  saveMatch(state, match);
  return 'again';
}
