// What hosts can ask of Scrambled Words.

import { type Action, ChallengeBook, type CurrentGame, type Game, type Share } from '../../emulator/index.ts';
import type { Zx81 } from '../../emulator/zx81/index.ts';
import { REVISIONS } from './revisions.ts';
import { CHALLENGE_RULES } from './rules/challenge.ts';
import { winnerOf } from './rules/turns.ts';
import { program } from './screens/program.ts';
import type { Additions } from './state/additions.ts';
import { challengeOf, isOver } from './state/match.ts';
import { freshVariables, type Variables } from './state/variables.ts';

/** An invitation is not among them, so that a reload comes back to it. */
const AT_REST: readonly Variables['screen'][] = ['title', 'result', 'stopped', 'challenges', 'standings'];

function actionsOn(zx: Zx81, { screen, scramble }: Variables, { menu }: Additions): readonly Action[] {
  switch (screen) {
    case 'title':
      return [{ label: 'Start', key: 'Enter' }, ...menu];
    case 'stopped':
      return [{ label: 'Start', key: 'Enter' }];
    case 'names':
      return [{ label: 'Enter', key: 'Enter' }];
    case 'word': {
      const byNumber = zx.rawKeyboard && REVISIONS.at(zx.revision).numberedLetters;
      return Array.from(scramble, (letter, at) => ({ label: letter, key: byNumber ? `${at + 1}` : letter }));
    }
    case 'result':
      return [{ label: 'Another game', key: 'Y' }, { label: 'Stop', key: 'N' }, ...menu];
    case 'challenges':
    case 'invitation':
    case 'standings':
      return menu;
    default:
      return [];
  }
}

/** An ordinary game draws each word as its turn comes, so it has nothing to send until it is over. */
function sharesOf({ challenge, match }: Additions): Share[] {
  if (challenge) return [challenge.share()];
  if (!match || !isOver(match)) return [];
  return match.names.map((name, player) => {
    const sent = challengeOf(match, player);
    const { title } = CHALLENGE_RULES.check(sent.terms);
    return { label: match.names.length === 1 ? title : `${title}, as ${name} played it`, options: {}, challenge: sent };
  });
}

function outcomeOf({ names, scores }: Variables): string {
  const [winner, top] = [winnerOf(scores), Math.max(...scores)];
  if (names.length === 1) return `scored ${top}`;
  return winner === undefined ? `drawn at ${top}` : `${names[winner]} won with ${top}`;
}

function currentGameOf(zx: Zx81, variables: Variables, added: Additions): CurrentGame | undefined {
  const { screen, names } = variables;
  const { challenge, match, isPractice, hasSavedGame } = added;
  if (screen === 'stopped') return undefined;
  if (challenge) {
    const outcome = screen === 'standings' ? challenge.standings.find(({ isMine }) => isMine)?.summary : undefined;
    const title = isPractice ? `${challenge.title}, practice` : challenge.title;
    return { title, outcome, isOnDisk: true, challenge: challenge.id };
  }
  if (!match) return hasSavedGame && screen !== 'names' ? { title: 'Game in progress', isOnDisk: true } : undefined;
  const title = names.length === 1 ? 'Solo game' : names.join(' and ');
  if (screen === 'result') return { title, outcome: outcomeOf(variables) };
  return { title, isOnDisk: REVISIONS.at(zx.revision).menus && match.scrambles.length > 0 };
}

export function boot(zx: Zx81): Game {
  const book = new ChallengeBook(zx, CHALLENGE_RULES);
  let variables = freshVariables();
  let added: Additions = { book, menu: [] };
  return {
    *run() {
      variables = freshVariables();
      added = { book, menu: [] };
      try {
        yield* program(zx, variables, added);
      } finally {
        variables.screen = 'stopped';
      }
    },
    state: () => ({ ...variables, names: [...variables.names], scores: [...variables.scores] }),
    syncFields: ['scramble', 'timer', 'scores', 'wordsPlayed'],
    atRest: () => AT_REST.includes(variables.screen),
    actions: () => actionsOn(zx, variables, added),
    wantsKeys: () => variables.screen === 'names',
    shares: () => sharesOf(added),
    currentGame: () => currentGameOf(zx, variables, added),
  };
}
