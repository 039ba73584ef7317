// How a host passes on pasted text. A text field takes it whole. Anywhere else, and on an old revision of a machine,
// it is typed key by key, and then the host has to tell the player of any change.

import type { Edge } from '../core/input.ts';
import { type Key, parseKey } from '../core/keys.ts';
import { LIMITS } from '../core/limits.ts';
import { type Folded, foldText } from '../gui/paste.ts';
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

/** Undefined if nothing was changed that the player would notice. */
function noticeOf({ swapped, missing }: Folded, cut = 0): string | undefined {
  const swaps = [...swapped].filter(([from]) => /\S/.test(from)).map(([from, to]) => `${from} became ${to}`);
  const changes = [
    swaps.length > 0 && listed(swaps),
    swapped.has('\n') && 'line ends became spaces',
    missing.length > 0 && `this machine has no ${listed(missing.map(({ character }) => character))}`,
    cut > 0 && `there was no room for the last ${plural(cut, 'character')}`,
  ].filter(Boolean);
  return changes.length > 0 ? `The text was changed: ${changes.join('; ')}.` : undefined;
}

function canType(deck: Pick<DeckView, 'hasCharacter'>, character: string): boolean {
  return /^[^\p{C}\s]| /u.test(character) && deck.hasCharacter(character);
}

function keysOf(text: string): Key[] {
  return Array.from(text, (character) => parseKey(character));
}

export function pasting(deck: DeckView, source: string): Pasting {
  if (source.length > LIMITS.pasteLength)
    return { edges: [], notice: `Nothing was pasted: the text is over ${LIMITS.pasteLength} characters long.` };
  const pasted = tidyPaste(source);
  if (deck.takesPaste()) return { edges: [{ type: 'paste', text: pasted }] };

  // A line end must not become Enter, which would give the rest of the text to the next screen.
  const trimmed = pasted.replace(/^\n+|(?<!\n)\n+$/g, '');
  const folded = foldText(trimmed, (character) => canType(deck, character));
  const keys = keysOf(folded.text);
  return {
    edges: keys.slice(0, MOST_TYPED).flatMap((key): Edge[] => [
      { type: 'key-down', key },
      { type: 'key-up', key },
    ]),
    notice: noticeOf(folded, keys.length - MOST_TYPED),
  };
}

/** The keys that turn text which was typed into a machine's field into another text, working back from its end. */
export function retyping(
  deck: Pick<DeckView, 'hasCharacter'>,
  before: string,
  after: string,
): { keys: Key[]; notice?: string } {
  const [old, wanted] = [[...composed(before)], [...composed(after)]];
  let same = 0;
  while (same < old.length && old[same] === wanted[same]) same++;
  // The field holds stand-ins for the characters that the machine lacks, so those are what has to be rubbed out.
  const fold = (characters: readonly string[]): Folded =>
    foldText(characters.slice(same).join(''), (character) => character === '\n' || canType(deck, character));
  const added = fold(wanted);
  return { keys: [...Array.from(fold(old).text, () => 'Backspace'), ...keysOf(added.text)], notice: noticeOf(added) };
}
