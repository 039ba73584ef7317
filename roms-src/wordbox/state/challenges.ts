// Turns an open challenge into the matches that WordBox plays and shows, and back again.

import { type ChallengeRules, InkeyError, type OpenChallenge, type Share } from '../../../emulator/index.ts';
import { movesOf, readContest, resultsOf, titleOf, wordsIn, writeContest } from '../rules/challenge.ts';
import { changeSeatUp, type Match, seatUp, startMatch } from '../rules/match.ts';
import { GUEST, type Player, playerNamed } from '../rules/roster.ts';
import { type Progress, readProgress, type Saves } from '../saves.ts';
import { shownName } from './names.ts';

/** Who is playing a challenge. Without a name from the host, it is whoever went first in the last game. */
export function challenger({ roster, setup }: Saves, name: string | undefined): Player {
  const [usualName = ''] = setup.value.names;
  const usual = playerNamed(roster.value, usualName) ?? { name: usualName, hand: 'Right' };
  if (!name) return usual;
  return playerNamed(roster.value, shownName(name)) ?? { name: shownName(name), hand: usual.hand };
}

/** Someone who has only ever been Guest joins the roster, so that their next game is under their name too. */
export function enrol({ roster, setup }: Saves, player: Player): void {
  const isOnlyGuest = roster.value.length === 1 && roster.value[0]?.name === GUEST;
  if (!isOnlyGuest || playerNamed(roster.value, player.name)) return;
  roster.set([...roster.value, player]);
  setup.set({ ...setup.value, names: [player.name] });
}

function soundProgress({ terms, progress }: OpenChallenge, rules: ChallengeRules): Progress | undefined {
  const saved = progress === undefined ? undefined : readProgress(progress);
  try {
    return saved && rules.score?.(terms, movesOf(saved.words), []) && saved;
  } catch (error) {
    if (error instanceof InkeyError) return undefined;
    throw error;
  }
}

/** The attempt that is under way, or else a new one. */
export function attemptAt(challenge: OpenChallenge, rules: ChallengeRules, player: Player): Match {
  const match = startMatch(readContest(challenge.terms), [player], true);
  const progress = soundProgress(challenge, rules);
  if (!progress) return match;
  const { quarters, ...seat } = progress;
  return { ...changeSeatUp(match, seat), quarters, begun: true };
}

export function saveAttempt(challenge: OpenChallenge, match: Match): void {
  const seat = seatUp(match);
  if (!seat || !match.begun) return;
  const progress: Progress = {
    words: seat.words,
    misspelt: seat.misspelt,
    frames: seat.frames,
    quarters: match.quarters,
  };
  challenge.saveProgress(JSON.stringify(progress));
}

/** Counts a game of the player's own as their attempt, now that its board has come back as a challenge. */
export function adopt(challenge: OpenChallenge, game: Match): void {
  if (challenge.isPlayed) return;
  const { moves, results } = resultsOf(game);
  challenge.addResults(results);
  if (moves === undefined) challenge.markKnown();
  else challenge.finish(moves);
}

/** Everyone's results as one finished match, with a seat each in the order of the standings. */
export function matchOfResults({ terms, standings }: OpenChallenge): Match {
  const seats = standings.map(({ name, moves }) => ({
    name: shownName(name),
    hand: 'Right' as const,
    words: wordsIn(moves),
    misspelt: 0,
    frames: 0,
  }));
  return { ...startMatch(readContest(terms), [], true), seats, turn: seats.length };
}

/** A board of the player's own, with the results of the first game on it. */
export function shareOf(match: Match, firstGame: Match | undefined): Share {
  const results = firstGame ? resultsOf(firstGame) : { results: [] };
  return { label: titleOf(match.board), options: {}, challenge: { terms: writeContest(match), ...results } };
}
