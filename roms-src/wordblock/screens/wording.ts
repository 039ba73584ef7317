// What the game says: at the foot of the screen, in the Open dialog, and to a screen reader.

import { CheckError, type InkeyError, plural } from '../../../emulator/index.ts';
import { quoted } from '../../../emulator/mac/index.ts';
import { priceOf, shownText, stakesAt } from '../rules/attempt.ts';
import type { Result } from '../saves.ts';
import type { NextPuzzle } from '../state/look-ahead.ts';
import type { Move, OpenPuzzle } from '../state/open-puzzle.ts';
import type { Progress } from '../state/progress.ts';
import { dropTarget } from './view/letter-row.ts';

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points);
}

export function sentence(reason: string): string {
  return `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`;
}

function stakes({ attempt }: OpenPuzzle, block: number): string {
  const { reward, penalty } = stakesAt(attempt, block);
  return `+${reward} or -${penalty}`;
}

function report({ letter, block, opened, points }: Move): string {
  if (block !== undefined) return points > 0 ? `${letter} is right: ${points} won.` : `Not ${letter}: ${-points} lost.`;
  const gain = opened.length === 0 ? 'it opens nothing' : `it opens ${plural(opened.length, 'block')}`;
  return `${letter} cost ${-points}, and ${gain}.`;
}

/** What has just happened, or what is about to. */
export function message(openPuzzle: OpenPuzzle, finger: boolean): string {
  const { drag, news, selected, cursor } = openPuzzle;
  if (drag) {
    const target = dropTarget(openPuzzle, finger, drag.at);
    if (typeof target === 'number') return `Let go to guess ${drag.letter}: ${stakes(openPuzzle, target)}.`;
    if (target === 'row' && !finger) return `Let go to buy ${drag.letter} for ${priceOf(drag.letter)}.`;
    return 'Let go here, and nothing is lost.';
  }
  if (news) return typeof news === 'string' ? news : report(news);
  if (selected) return `Guess ${selected} for ${stakes(openPuzzle, cursor)}, or buy it for ${priceOf(selected)}.`;
  return finger ? 'Tap a block and a letter, then Guess or Buy.' : 'Click a letter to buy it, or drag it to a block.';
}

export function advice(openPuzzle: OpenPuzzle): string {
  const { sequence } = openPuzzle.attempt;
  if (!sequence) return 'Letters cost 100, and vowels 200.';
  return `${sequence.length} in a row. The lit block is ${stakes(openPuzzle, sequence.next)}.`;
}

export const KEY_HELP =
  'Keys: type a letter, then Return guesses it at the cursor or Space buys it. The arrows move the cursor.';

function noteOn({ score, status }: Result): string {
  return { solved: String(score), failed: `failed, ${score}`, playing: 'gave up' }[status];
}

/** What the Open dialog says of a file, given the id of the puzzle in it. */
export function noteBeside(id: string | undefined, progress: Progress): string | undefined {
  const result = progress.resultOf(id ?? '');
  if (id === undefined) return undefined;
  const first = result ? noteOn(result) : progress.isKnown(id) ? 'yours' : undefined;
  if (first && !progress.flags.secondAttemptsShow) return first;
  return progress.isBegun(id) ? [first, 'begun'].filter(Boolean).join(', ') : first;
}

export function verdict({ status, praised, attempt: { score }, earlier, isPractice }: OpenPuzzle): {
  heading: string;
  detail: string;
} {
  const aside = earlier ? ` First attempt: ${noteOn(earlier)}.` : isPractice ? ' But then, you wrote it.' : '';
  if (status === 'failed')
    return { heading: 'Failed', detail: `Your score fell to ${score}, and the text keeps its secret.` };
  if (praised)
    return { heading: 'Magnificent!', detail: `Solved in style, with ${score} points.${aside || ' Take a bow.'}` };
  return { heading: 'Solved!', detail: `You have ${score} points left.${aside || ' Next time, try for 1000.'}` };
}

export function suggestion(next: NextPuzzle | undefined): string {
  if (!next) return 'You have tried them all. Open one again, or write your own.';
  if (!next.file) return `${quoted(next.name)} is as you left it.`;
  return `Choose Open from the File menu, or begin with ${quoted(next.name)}.`;
}

export function notRecognised(name: string, error: InkeyError): string {
  const remedy = error instanceof CheckError ? ' Ask for a fresh copy.' : '';
  return `WORDBLOCK does not recognise ${quoted(name)}. ${sentence(error.reason)}${remedy}`;
}

/** A word with shut blocks is spelt out: "T, 2 blanks, E". */
function spoken(openPuzzle: OpenPuzzle, start: number, word: string): string {
  const isShut = (offset: number): boolean => openPuzzle.attempt.shut.includes(start + offset);
  const marked = [...word].map((character, offset) => (isShut(offset) ? '\n' : character.toUpperCase())).join('');
  if (!marked.includes('\n')) return word;
  const parts = marked.match(/\n+|./g) ?? [];
  return `(${parts.map((part) => (part.startsWith('\n') ? plural(part.length, 'blank') : part)).join(', ')})`;
}

export function describePuzzle(openPuzzle: OpenPuzzle): string[] {
  const { attempt, cursor, layout, selected } = openPuzzle;
  if (openPuzzle.status === 'failed') return [];
  if (openPuzzle.status === 'solved') return [`The text: ${attempt.text}`];
  const words = [...shownText(attempt).matchAll(/\S+/g)].map(({ index, 0: word }) => ({
    start: index,
    said: spoken(openPuzzle, index, word),
  }));
  const rows = layout.rows.map(({ start, end }, row) => {
    const own = words.filter((word) => word.start >= start && word.start < end);
    return `Row ${row + 1}: ${own.map(({ said }) => said).join(' ')}`;
  });
  const index = words.findLastIndex(({ start }) => start <= cursor);
  const { start = 0, said = '' } = words[index] ?? {};
  const lit = attempt.sequence?.next === cursor ? ', on the lit block' : '';
  return [
    ...rows,
    `The cursor is at place ${cursor - start + 1} of word ${index + 1} ${said}${lit}.`,
    `Bought: ${[...attempt.bought].join(', ') || 'nothing'}.`,
    ...(selected ? [`${selected} is selected.`] : []),
  ];
}
