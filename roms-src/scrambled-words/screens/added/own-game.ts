// What the port adds to an ordinary game: it is on the disk while it lasts, and its words can be sent when it is over.

import type { Action, Program } from '../../../../emulator/index.ts';
import type { Zx81 } from '../../../../emulator/zx81/index.ts';
import { REVISIONS } from '../../revisions.ts';
import { CHALLENGE_RULES } from '../../rules/challenge.ts';
import { SAVED_GAME } from '../../saves.ts';
import type { Additions } from '../../state/additions.ts';
import { challengeOf, type Match, newMatch } from '../../state/match.ts';
import type { Variables } from '../../state/variables.ts';
import type { Playing } from '../playing.ts';
import { browseChallenges } from './challenges.ts';
import { reportProblem, showMenu } from './menu.ts';

const RESUME: Action = { label: 'Resume game', key: 'R' };
const CHALLENGES: Action = { label: 'Challenges', key: 'C' };

const hasMenus = (zx: Zx81): boolean => REVISIONS.at(zx.revision).menus;

export function showTitleMenu(zx: Zx81, added: Additions): void {
  if (!hasMenus(zx)) return;
  // Only its name is looked at, so that a replay link carries the game only if it was played on.
  added.hasSavedGame = zx.disk.has(SAVED_GAME.name);
  added.menu = added.hasSavedGame ? [RESUME, CHALLENGES] : [CHALLENGES];
  showMenu(zx, added.menu, 19);
}

/** Gives the saved game to go on with, `stay` to show the title again, or nothing for a new game. */
export function* answerTitleKey(
  zx: Zx81,
  variables: Variables,
  added: Additions,
  pressed: string,
): Program<Match | 'stay' | undefined> {
  const chosen = added.menu.find(({ key }) => key === pressed);
  if (!chosen) return undefined;
  variables.screen = 'challenges';
  if (chosen === CHALLENGES) {
    yield* browseChallenges(zx, variables, added);
    return 'stay';
  }
  const { value, problem } = zx.disk.load(SAVED_GAME);
  if (problem) yield* reportProblem(zx, added, 'THE GAME', problem);
  return value ? copyOf(value) : 'stay';
}

/** What has been saved must not change, and a match does. */
function copyOf(match: Match): Match {
  return { ...match, scrambles: [...match.scrambles], ticks: [...match.ticks] };
}

export function beginOwnGame(zx: Zx81, added: Additions, names: readonly string[], saved?: Match): Playing {
  const match = saved ?? newMatch({ region: zx.region, keyboard: zx.rawKeyboard ? 'raw' : 'assisted' }, names);
  added.match = match;
  zx.disclose({ names: match.names });
  return { match, save: () => hasMenus(zx) && zx.disk.save(SAVED_GAME, copyOf(match)) };
}

/** Two players have had different words, so either ten can be sent. */
export function endOwnGame(zx: Zx81, added: Additions, match: Match): void {
  const { names } = match;
  for (const player of names.keys()) {
    zx.disclose({ spoils: CHALLENGE_RULES.check(challengeOf(match, player).terms).title });
  }
  if (!hasMenus(zx)) return;
  zx.disk.remove(SAVED_GAME.name);
  added.menu = names.map((name, player) =>
    names.length === 1
      ? { label: 'Send the words to a friend', key: 'S' }
      : { label: `Send ${name}'s words`, key: `${player + 1}` },
  );
  showMenu(zx, added.menu, 17);
}

export function sendIfAsked(zx: Zx81, added: Additions, match: Match, pressed: string): void {
  const player = added.menu.findIndex(({ key }) => key === pressed);
  if (player < 0) return;
  const { terms, moves } = challengeOf(match, player);
  const challenge = added.book.add(terms);
  challenge.finish(moves);
  zx.offer(challenge.share());
}
