// Gridscrabble from top to bottom: load, the title, and then chains, a remix at a time.

import { InkeyError, InputError } from '../../../emulator/errors.ts';
import type { Program } from '../../../emulator/index.ts';
import { drawPoster } from '../art/poster.ts';
import { soundRemix } from '../art/sounds.ts';
import { readChain } from '../file/referee.ts';
import { newChain, remixOf, withRemix } from '../rules/chain.ts';
import { isOver, playerAt, seatNamed } from '../rules/position.ts';
import { MEMORY_FILE, newFileName, saveChain } from '../saves.ts';
import { type Context, type Detour, onScreen, remember } from '../state/game-state.ts';
import { type Match, whoseTurn } from '../state/match.ts';
import { arrive } from './arrival.ts';
import { result } from './result.ts';
import { askSetup, limitOf } from './setup.ts';
import { computerTurn } from './thinking.ts';
import { title, type Wish } from './title.ts';
import { humanTurn } from './turn.ts';
import { waiting } from './waiting.ts';
import { clip } from './wording.ts';

function* nextRemix(context: Context, match: Match): Program<Detour> {
  const { zx } = context;
  const { position } = match.chain;
  if (isOver(position)) return yield* result(context, match);

  let seat = whoseTurn(match);
  if (seat === undefined) {
    const wish = yield* waiting(context, match);
    if (wish !== 'claim') return wish;
    seat = match.me ?? 0;
  }
  const { computer } = playerAt(position, seat);
  const outcome = yield* computer ? computerTurn(context, match, seat, computer) : humanTurn(context, match, seat);
  if (typeof outcome === 'string' || 'file' in outcome) return outcome;

  const remix = remixOf(position, seat, outcome.play);
  match.chain = withRemix(match.chain, remix);
  match.landedAt = zx.frame;
  saveChain(zx.disk, match);
  soundRemix(zx, remix);
  return 'again';
}

/** A file that is not a legal chain is left as it is, and the player is told why. */
function* open(context: Context, file: string): Program<Match | undefined> {
  try {
    const bytes = context.zx.disk.read(file);
    if (!bytes) throw new InputError('it is no longer on the disk');
    return { file, chain: readChain(bytes, file, context.lexicon), me: undefined };
  } catch (error) {
    if (!(error instanceof InkeyError)) throw error;
    const line = error.place?.line;
    const text = `${clip(file, 56)}${line === undefined ? '' : `, line ${line}`}: ${error.reason}`;
    yield* onScreen(context, 'dialog', context.zx.tell('Cannot open the chain', text));
    return undefined;
  }
}

function* startNew(context: Context): Program<Match | undefined> {
  const { disk } = context.zx;
  const setup = yield* askSetup(context);
  if (!setup) return undefined;
  const { entrants } = setup;
  const me = entrants.length === 1 && !entrants[0]?.computer ? 0 : undefined;
  const match = { file: newFileName(disk, entrants), chain: newChain(limitOf(setup), entrants), me };
  saveChain(disk, match);
  context.memory = { setup };
  remember(context, match);
  return match;
}

function* resume(context: Context): Program<Match | undefined> {
  const { current } = context.memory;
  const match = current && (yield* open(context, current.file));
  if (!match) remember(context, undefined);
  else if (current.me !== undefined) match.me = seatNamed(match.chain.position.players, current.me);
  return match;
}

/** Plays a chain until the player quits or drops in another. */
function* play(context: Context, wish: Wish): Program {
  const isArrival = typeof wish === 'object';
  let match = yield* isArrival ? open(context, wish.file) : wish === 'new' ? startNew(context) : resume(context);
  let isUnmet = isArrival;
  while (match) {
    if (context.match !== match) context.zx.chapter(match.file);
    context.match = match;
    const detour: Detour = yield* isUnmet ? arrive(context, match) : nextRemix(context, match);
    if (detour === 'quit') break;
    const dropped: Match | undefined = detour === 'again' ? undefined : yield* open(context, detour.file);
    if (detour === 'again' || dropped) isUnmet = dropped !== undefined;
    match = dropped ?? match;
  }
  const isFinished = match && isOver(match.chain.position) && match.file === context.memory.current?.file;
  if (isFinished) remember(context, undefined);
  context.match = undefined;
}

export function* program(context: Context): Program {
  const { zx } = context;
  const file = zx.options.open;
  if (file === undefined) yield* zx.load('GRIDSCRAB', drawPoster);
  context.memory = (yield* onScreen(context, 'dialog', zx.restore(MEMORY_FILE))) ?? context.memory;
  if (file !== undefined) yield* play(context, { file });
  for (;;) yield* play(context, yield* title(context));
}
