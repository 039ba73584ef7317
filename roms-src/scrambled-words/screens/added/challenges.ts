// The way through a challenge: the list, the invitation, the attempt and everybody's results.

import type { Action, ChallengeCard, OpenChallenge, Program } from '../../../../emulator/index.ts';
import type { Zx81 } from '../../../../emulator/zx81/index.ts';
import { playersNamed, pointsFor } from '../../rules/turns.ts';
import { attemptAt, writeProgress } from '../../saves.ts';
import type { Additions } from '../../state/additions.ts';
import { isOver } from '../../state/match.ts';
import type { Variables } from '../../state/variables.ts';
import { keepIfBest, playGame } from '../playing.ts';
import { CARDS_A_PAGE, nameOf, showCards, showDeletion, showInvitation } from './cards.ts';
import { choose, reportProblem } from './menu.ts';
import { type News, pagesOf, showStandings } from './standings.ts';

const action = (key: string, label: string): Action => ({ label, key });
const MORE = action('M', 'More');
const BACK = action('B', 'Back');
const LEAVE = [action('C', 'Challenges'), action('T', 'Title')];

function playerName(zx: Zx81): string {
  return playersNamed(zx.player?.name ? nameOf(zx.player.name) : '', '')[0] ?? '';
}

/** Plays the first attempt, or a practice. */
function* attempt(zx: Zx81, variables: Variables, added: Additions, challenge: OpenChallenge): Program<News> {
  const isPractice = challenge.isPlayed;
  const name = playerName(zx);
  const match = attemptAt(challenge, name);
  let isNewBest = false;
  // The link may be opened again at any moment, so the result is kept as soon as the last word ends.
  function save(): void {
    if (!isOver(match)) {
      challenge.saveProgress(writeProgress(match));
    } else if (challenge.finish(match.ticks.join(' '))) {
      isNewBest = keepIfBest(zx, variables, name, pointsFor(match.ticks));
    }
  }
  Object.assign(added, { match, isPractice });
  yield* playGame(zx, variables, { match, isPractice, save });
  Object.assign(added, { match: undefined, isPractice: false });
  zx.chapter('Result');
  zx.forgetKeys();
  return isPractice ? { practiceScore: pointsFor(match.ticks) } : { isNewBest };
}

/** Shows one challenge until the player leaves it. Gives whether they asked for the list. */
function* visit(zx: Zx81, variables: Variables, added: Additions, challenge: OpenChallenge): Program<boolean> {
  added.challenge = challenge;
  if (zx.player?.name) zx.disclose({ names: [zx.player.name] });
  let page = 0;
  let news: News = {};
  for (;;) {
    let menu: Action[];
    if (challenge.isPlayed) {
      variables.screen = 'standings';
      const pages = pagesOf(challenge.standings);
      showStandings(zx, challenge, pages[page % pages.length] ?? [], news);
      menu = [action('S', 'Send'), action('P', 'Practise'), ...(pages.length > 1 ? [MORE] : [])];
    } else {
      variables.screen = 'invitation';
      showInvitation(zx, challenge, attemptAt(challenge, ''));
      menu = [action('Enter', challenge.progress === undefined ? 'Start the clock' : 'Go on with it')];
    }
    const key = yield* choose(zx, added, [...menu, ...LEAVE]);
    if (key === 'C' || key === 'T') {
      added.challenge = undefined;
      return key === 'C';
    }
    if (key === 'S') zx.offer(challenge.share());
    else if (key === 'M') page++;
    else news = yield* attempt(zx, variables, added, challenge);
  }
}

function* reportProblems(zx: Zx81, variables: Variables, added: Additions): Program {
  variables.screen = 'challenges';
  for (const problem of added.book.takeProblems()) yield* reportProblem(zx, added, 'THE CHALLENGE', problem);
}

function* deleteOne(zx: Zx81, added: Additions, cards: ChallengeCard[], numbers: Action[]): Program {
  showCards(zx, cards, 'DELETE WHICH?', '');
  const card = cards[Number(yield* choose(zx, added, [BACK], numbers)) - 1];
  if (!card) return;
  showDeletion(zx, card);
  if ((yield* choose(zx, added, [action('Y', 'Delete'), action('N', 'Keep')])) === 'Y') added.book.remove(card.id);
}

/** The list of challenges, until the player goes to the title. */
export function* browseChallenges(zx: Zx81, variables: Variables, added: Additions): Program {
  for (let page = 0; ; ) {
    variables.screen = 'challenges';
    const all = added.book.list();
    const pages = Math.ceil(all.length / CARDS_A_PAGE);
    if (page >= pages) page = 0;
    const cards = all.slice(page * CARDS_A_PAGE, (page + 1) * CARDS_A_PAGE);
    const numbers = cards.map((_, at) => action(`${at + 1}`, `${at + 1}`));
    showCards(zx, cards, 'CHALLENGES', pages > 1 ? `PAGE ${page + 1} OF ${pages}` : '');
    const menu = [...(pages > 1 ? [MORE] : []), ...(pages > 0 ? [action('D', 'Delete')] : []), action('T', 'Title')];
    const key = yield* choose(zx, added, menu, numbers);
    if (key === 'T') return;
    if (key === 'M') page++;
    if (key === 'D') yield* deleteOne(zx, added, cards, numbers);
    const card = cards[Number(key) - 1];
    const challenge = card && added.book.open(card.id);
    yield* reportProblems(zx, variables, added);
    if (challenge && !(yield* visit(zx, variables, added, challenge))) return;
  }
}

/** Goes straight to the challenge that this tape was started for, if there is one. */
export function* openReceived(zx: Zx81, variables: Variables, added: Additions): Program {
  const challenge = added.book.receive();
  if (!challenge) return;
  yield* reportProblems(zx, variables, added);
  if (yield* visit(zx, variables, added, challenge)) yield* browseChallenges(zx, variables, added);
  added.menu = [];
}
