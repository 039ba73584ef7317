// What the game says about a challenge.

import { legibleName, type OpenChallenge, ordinal, plural } from '../../../emulator/index.ts';
import { nearestMacText } from '../../../emulator/mac/index.ts';
import { macHas } from '../rules/plain-text.ts';
import type { OpenPuzzle } from '../state/open-puzzle.ts';

/** A title may come from any keyboard. A character that the Mac has nothing near becomes "?". */
export function legible(text: string): string {
  return text.replace(/\P{ASCII}/gu, (character) => {
    const near = nearestMacText(character);
    return near.missing ? '?' : near.text;
  });
}

export function shownName(name: string): string {
  return legibleName(name, macHas);
}

export function invitation({ from }: OpenChallenge): string {
  return from ? `${shownName(from)} challenges you to` : 'You are challenged to';
}

export function target({ toBeat, standings }: OpenChallenge): { heading: string; detail: string } {
  if (!toBeat) return { heading: 'Set the score to beat', detail: 'Nobody has a result yet.' };
  const others = standings.length > 1 ? ` ${plural(standings.length - 1, 'other has', 'others have')} played too.` : '';
  return {
    heading: toBeat.points >= 0 ? `${toBeat.points} to beat` : 'Unsolved so far',
    detail: `${shownName(toBeat.name)} ${toBeat.summary}.${others}`,
  };
}

/** For the menu bar. */
export function caption({ puzzle, isPractice, challenge, flags }: OpenPuzzle): string {
  const name = flags.challenges ? legible(puzzle.name) : puzzle.name;
  if (isPractice) return `Practice: ${name}`;
  const points = challenge?.toBeat?.points ?? -1;
  return points >= 0 ? `${name}: ${points} to beat` : name;
}

export function outcome({ standings }: OpenChallenge, isAuthor: boolean): { heading: string; detail: string } {
  const [best, second] = standings;
  const mine = standings.find(({ isMine }) => isMine);
  const noResult = isAuthor ? 'You wrote it, so you have no result.' : 'You knew it already, so you have no result.';
  if (!best) return { heading: 'No results yet', detail: `${noResult} Send it to a friend.` };
  if (mine && !second) return { heading: 'Who’s next?', detail: `You ${mine.summary}. Send it to a friend.` };
  const detail = mine ? `You are ${ordinal(mine.place)} of ${standings.length}: ${mine.summary}.` : noResult;
  if (best.points < 0) return { heading: 'The puzzle wins!', detail };
  if (second?.place === 1) return { heading: 'A dead heat!', detail };
  return { heading: best.isMine ? 'You win!' : `${shownName(best.name)} ${mine ? 'wins' : 'leads'}!`, detail };
}

export function describeResults({ standings }: OpenChallenge): string[] {
  return standings.map(({ place, name, summary }) => `${ordinal(place)}: ${name} ${summary}.`);
}
