// Says what a link or a file has brought, where it is a chain that the player has and there is no news to show.

import { type Program, plural } from '../../../emulator/index.ts';
import { type GameState, onScreen, type ScreenExit } from '../state/game-state.ts';
import type { Match } from '../state/match.ts';
import { drawBackup } from './backups.ts';
import { describePosition } from './description.ts';
import { droppedFile } from './table.ts';
import { GO, sideButtons } from './view/panel.ts';
import { notice } from './wording.ts';

type Arrival = NonNullable<Match['arrival']>;

const BUTTONS = sideButtons([{ label: 'OK', key: 'Enter', style: GO, rows: 6 }]);

function wordsFor({ chain }: Match, { relation, copy }: Arrival): [banner: string, text: string] | undefined {
  const [theirs, mine] = [copy.remixes.length, chain.remixes.length];
  if (relation === 'same') return ['Nothing new', 'That is the chain just as you have it already.'];
  if (relation === 'joined') return ['Someone has joined', 'That copy had no new remix, but it had a new player.'];
  if (relation === 'kept')
    return ['That is another branch', 'It is kept under Backups. This is the one that you play on.'];
  if (relation !== 'shorter') return undefined;
  const lack = theirs < mine ? `had ${plural(theirs, 'remix', 'remixes')}` : 'had fewer players';
  return ['You have a newer copy', `That one ${lack}. This is the newest.`];
}

export function* announceArrival(state: GameState, match: Match, arrival: Arrival): Program<ScreenExit> {
  const { chain } = match;
  const words = wordsFor(match, arrival);
  match.arrival = undefined;
  // A player who has not yet got into the chain is simply put back where they were.
  if (!words || (arrival.relation === 'same' && (!match.isSeated || match.hasNews))) return 'again';
  const [banner, text] = words;
  const scene = state.zx.show<ScreenExit>({
    draw: (canvas) => drawBackup(canvas, chain, chain.remixes.length, banner, notice(text, 'news')),
    buttons: () => BUTTONS,
    describe: () => describePosition(chain.position),
    key: (key, repeat) => (!repeat && ['Enter', 'Space', 'Escape'].includes(key) ? 'again' : undefined),
    other: droppedFile,
  });
  return yield* onScreen(state, 'arrival', scene);
}
