// How a host passes on pasted text. A text field takes it whole. Anywhere else, and on an old revision of a machine,
// it is typed key by key, and then the host has to tell the player of any change.

import type { Edge } from '../core/input.ts';
import { LIMITS } from '../core/limits.ts';
import { foldText } from '../gui/paste.ts';
import { composed, plural, printable, tidyPaste } from '../text/words.ts';
import type { DeckView } from './deck-view.ts';

const MOST_TYPED = 400;
const MOST_NAMED = 8;

export interface Pasting {
  readonly edges: readonly Edge[];
  readonly notice?: string;
}

function listed(items: Iterable<string>): string {
  const all = [...new Set(items)];
  return printable(all.slice(0, MOST_NAMED).join(', ')) + (all.length > MOST_NAMED ? ' and more' : '');
}

export function pasting(deck: DeckView, source: string): Pasting {
  if (source.length > LIMITS.pasteLength)
    return { edges: [], notice: `Nothing was pasted: the text is over ${LIMITS.pasteLength} characters long.` };
  const pasted = tidyPaste(source);
  if (deck.takesPaste()) return { edges: [{ type: 'paste', text: pasted }] };

  // A line end must not become Enter, which would give the rest of the text to the next screen.
  const trimmed = pasted.replace(/^\n+|(?<!\n)\n+$/g, '');
  const { text, swapped, missing } = foldText(trimmed, (one) => /^[^\p{C}\s]| /u.test(one) && deck.hasCharacter(one));
  const keys = [...text].map((character) => (character === ' ' ? 'Space' : character));
  const swaps = [...swapped].filter(([from]) => /\S/.test(from)).map(([from, to]) => `${from} became ${to}`);
  const changes = [
    swaps.length > 0 && listed(swaps),
    swapped.has('\n') && 'line ends became spaces',
    missing.length > 0 && `this machine has no ${listed(missing.map(({ character }) => character))}`,
    keys.length > MOST_TYPED && `there was no room for the last ${plural(keys.length - MOST_TYPED, 'character')}`,
  ].filter(Boolean);
  return {
    edges: keys.slice(0, MOST_TYPED).flatMap((key): Edge[] => [
      { type: 'key-down', key },
      { type: 'key-up', key },
    ]),
    notice: changes.length > 0 ? `The pasted text was changed: ${changes.join('; ')}.` : undefined,
  };
}

/** How to turn text that was typed into a machine's field into another text, working back from its end. */
export function retyping(
  before: string,
  after: string,
  has: (character: string) => boolean,
): { backspaces: number; characters: string[] } {
  const [old, wanted] = [[...composed(before)], [...composed(after)]];
  let same = 0;
  while (same < old.length && old[same] === wanted[same]) same++;
  // The field holds stand-ins for the characters that the machine lacks, so those are what has to be rubbed out.
  const backspaces = old.slice(same).reduce((sum, character) => sum + foldText(character, has).text.length, 0);
  return { backspaces, characters: wanted.slice(same) };
}
