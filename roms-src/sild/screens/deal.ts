// A deal from its first move to its verdict, with the menu that is there throughout.

import type { Key, Program } from '../../../emulator/index.ts';
import type { Choice } from '../../../emulator/spectrum/index.ts';
import { OLD_WORDS } from '../revisions.ts';
import { type DealId, dealName, solutionOf } from '../rules/deals.ts';
import type { Level } from '../rules/levels.ts';
import { isUntouched, statusOf } from '../rules/position.ts';
import { GAME_FILE, isSildFile } from '../saves.ts';
import { shareOf } from '../state/challenges.ts';
import type { Attempt } from '../state/progress.ts';
import { Table } from '../state/table.ts';
import type { Context, Exit } from './context.ts';
import { handlingScene } from './handling.ts';
import { readRules } from './pages.ts';
import { solutionScene } from './solution.ts';
import { verdictScene } from './verdict.ts';
import { advice } from './wording.ts';

const GIVE_UP: readonly Choice[] = [
  { label: 'Keep it', key: 'k' },
  { label: 'Give it up', key: 'g' },
];

function menuFor({ zx, progress }: Context): Choice[] {
  const isOwn = progress.attempt?.isOwn !== false;
  const canGiveUp = !isOwn && progress.underWay?.first;
  const hasResults = progress.attempt?.challenge?.isPlayed;
  const canGoBack = !isOwn && zx.disk.has(GAME_FILE.name);
  return [
    { label: 'Carry on', key: 'c' },
    { label: 'Retry this deal', key: 'y' },
    canGoBack ? { label: 'My own game', key: 'o' } : { label: 'Next deal', key: 'n' },
    ...(canGiveUp ? [{ label: 'Give up', key: 'g' }] : hasResults ? [{ label: 'Results', key: 'e' }] : []),
    { label: 'Share this deal', key: 's' },
    { label: 'Rules', key: 'r' },
    { label: 'Title screen', key: 't' },
  ];
}

/** Ends the attempt that is under way, unless the player would rather keep it. */
function* giveUp({ zx, progress }: Context, attempt: Attempt): Program<boolean> {
  const counts = attempt.first && attempt.challenge?.isPlayed === false;
  const warning = counts ? ` Your result will be the score so far, ${attempt.position.score}.` : '';
  const text = `${dealName(attempt)} is not finished.${warning}`;
  if ((yield* zx.ask({ title: 'Give up?', text, choices: GIVE_UP })) !== 'g') return false;
  progress.endAttempt();
  return true;
}

/** Whether the table is free for a new attempt. One with no move made is not worth asking about. */
function* clearTable(context: Context): Program<boolean> {
  const { underWay } = context.progress;
  return !underWay || isUntouched(underWay.position) || (yield* giveUp(context, underWay));
}

/** Begins a game of the player's own, unless they would rather keep the one in progress. */
export function* beginDeal(context: Context, level: Level, deal?: number): Program<boolean> {
  if (!(yield* clearTable(context))) return false;
  context.progress.begin({ level, deal: deal ?? context.progress.freshDeal(level) });
  return true;
}

function* retry(context: Context, { level, deal, isOwn, challenge }: Attempt): Program<boolean> {
  if (isOwn || !challenge) return yield* beginDeal(context, level, deal);
  if (!(yield* clearTable(context))) return false;
  if (context.challenges) yield* context.challenges.takeUp(challenge);
  return true;
}

function* send({ zx, progress, challenges }: Context): Program {
  if (challenges) yield* challenges.adopt();
  if (!progress.attempt) return;
  zx.offer(shareOf(progress.attempt));
  if (!challenges) yield* zx.tell('Share', OLD_WORDS.shared(dealName(progress.attempt)));
}

/** Does what was chosen in the menu, or under the verdict. */
function* obey(context: Context, key: Key): Program<Exit | undefined> {
  const { zx, progress, challenges } = context;
  const { attempt } = progress;
  if (key === 't' || !attempt) return 'title';
  if (key === 'm') return yield* obey(context, yield* zx.ask({ title: 'Menu', choices: menuFor(context) }));
  if (key === 'r') yield* readRules(zx);
  if (key === 's') yield* send(context);
  if (key === 'y') return (yield* retry(context, attempt)) ? 'play' : undefined;
  if (key === 'e' || (key === 'g' && (yield* giveUp(context, attempt)))) return attempt.challenge;
  if (key !== 'n' && key !== 'o') return undefined;
  if (challenges) yield* challenges.leave();
  const hasBegun = key === 'n' && (yield* beginDeal(context, attempt.level));
  return hasBegun || !attempt.isOwn ? 'play' : undefined;
}

function* showSolution({ zx, enter, progress }: Context, id: DealId): Program {
  const dealt = progress.dealOf(id);
  const moves = solutionOf(dealt);
  const table = new Table(zx, 'SILD  The solution', dealt.start);
  enter('solution', { table });
  yield* zx.show(solutionScene(zx, table, moves, `Solved in ${moves.length} moves. Can you do it in fewer?`));
}

function* showVerdict(context: Context, attempt: Attempt, table: Table): Program<Exit> {
  const { zx, progress, challenges } = context;
  challenges?.bookmark(undefined);
  zx.chapter(statusOf(table.position) === 'won' ? 'Won' : 'Lost');
  for (;;) {
    context.enter('result', { table });
    // Under the verdict S is Show me, so Send has another letter than it has in the menu.
    const choose = (key: Key): 'solution' | Program<Exit | undefined> =>
      key === 's' ? 'solution' : obey(context, key === 'd' ? 's' : key);
    const exit = yield* zx.show(verdictScene<Exit | 'solution'>(table, progress, choose));
    if (exit !== 'solution') return exit;
    yield* showSolution(context, attempt);
  }
}

export function* playDeal(context: Context, underWay: Attempt): Program<Exit> {
  const { zx, progress, challenges } = context;
  const attempt = challenges ? yield* challenges.recall(underWay) : underWay;
  const name = dealName(attempt);
  const table = new Table(zx, challenges && !attempt.first ? `PRACTICE ${name}` : `SILD  ${name}`, attempt.position);
  table.toBeat = attempt.challenge?.toBeat?.points;
  context.enter('play', { table });
  zx.chapter(name);
  const exit = yield* zx.show(
    handlingScene<Exit | 'over'>(zx, table, {
      message: () => advice(table),
      move(move) {
        table.make(move);
        progress.reach(move, table.position);
        return progress.underWay ? undefined : 'over';
      },
      menu: () => obey(context, 'm'),
      *dropped(file) {
        if (!isSildFile(file)) return undefined;
        yield* progress.restore();
        return 'play';
      },
    }),
  );
  return exit === 'over' ? yield* showVerdict(context, attempt, table) : exit;
}
