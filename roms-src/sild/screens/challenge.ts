// The way through a challenge's own screens, and through the list of them.

import type { OpenChallenge, Program, Standing } from '../../../emulator/index.ts';
import { dealIn } from '../rules/challenge.ts';
import { makeDeal } from '../rules/deals.ts';
import { readMoves } from '../rules/notation.ts';
import type { Challenges } from '../state/challenges.ts';
import { Table } from '../state/table.ts';
import { listScene } from './challenge-list.ts';
import type { Context, Exit } from './context.ts';
import { invitationScene } from './invitation.ts';
import { shownName } from './names.ts';
import { solutionScene } from './solution.ts';
import { standingsScene } from './standings.ts';

function* watch({ zx, enter }: Context, challenge: OpenChallenge, { name, isMine, moves, summary }: Standing): Program {
  const { level, deal } = dealIn(challenge.terms);
  const shown = shownName(name, 12);
  const table = new Table(zx, `SILD  ${isMine ? 'Your' : `${shown}'s`} moves`, makeDeal(level, deal).start);
  enter('watching', { table, challenge });
  yield* zx.show(solutionScene(zx, table, readMoves(moves), `${shown} ${summary}.`));
}

/** Says whether the player wants to practise. */
function* showStandings(context: Context, challenge: OpenChallenge): Program<boolean> {
  const scene = standingsScene(context.zx, challenge);
  context.zx.chapter('Results');
  for (;;) {
    context.enter('standings', { challenge });
    const choice = yield* context.zx.show(scene);
    if (typeof choice === 'string') return choice === 'practise';
    yield* watch(context, challenge, choice);
  }
}

/** Shows a challenge as it stands: to start, to go on with, or with its results. */
export function* visitChallenge(context: Context, challenges: Challenges, challenge: OpenChallenge): Program<Exit> {
  const { zx, progress } = context;
  // Whatever was on the table is on the disk, and `leave` brings the player's own game back from there.
  progress.attempt = undefined;
  challenges.bookmark(challenge.isPlayed ? undefined : challenge);
  if (challenge.isPlayed) {
    if (!(yield* showStandings(context, challenge))) return 'title';
  } else if (challenge.progress === undefined) {
    context.enter('invitation', { challenge });
    if (!(yield* zx.show(invitationScene(zx, challenge)))) return 'title';
  }
  yield* challenges.takeUp(challenge);
  return 'play';
}

const DELETE = [
  { label: 'Keep it', key: 'k' },
  { label: 'Delete it', key: 'd' },
];

/** The list. Says whether the player has gone from it into a deal. */
export function* browseChallenges(context: Context, challenges: Challenges): Program<boolean> {
  const { zx } = context;
  for (let selected: string | undefined; ; ) {
    context.enter('challenges');
    const scene = listScene(challenges.list(), selected, function* ({ id, title }) {
      const text = `${title} will leave this list, with your friends' results. Its link will still open it.`;
      if ((yield* zx.ask({ title: 'Delete?', text, choices: DELETE })) !== 'd') return false;
      challenges.remove(id);
      return true;
    });
    const choice = yield* zx.show(scene);
    if (choice === 'done') return false;
    selected = choice.id;
    const challenge = yield* challenges.open(choice.id);
    if (challenge && (yield* visitChallenge(context, challenges, challenge)) === 'play') return true;
    yield* challenges.leave();
  }
}
