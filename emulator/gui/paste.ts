// Fits text from outside, such as a paste or a file, to the characters that a machine has. Nothing changes in
// silence: the result says what was swapped, what has no stand-in, and what there was no room for.
// Recorded pastes replay through `foldText`, so any change to what it gives needs a machine revision.

import { collapseSpace, plural, stripAccents } from '../text/words.ts';

/** Each stand-in, and the characters that it stands for. Unicode's own decompositions cover the rest. */
// biome-ignore format: a table
const STAND_INS: Readonly<Record<string, string>> = {
  '-': '‐‑‒–—―−', "'": '‘’‚‛′ʼ´`‹›', '"': '“”„‟″«»', '/': '⁄∕', '*': '•·', x: '×',
  ae: 'æ', AE: 'Æ', oe: 'œ', OE: 'Œ', ss: 'ß', SS: 'ẞ', th: 'þ', Th: 'Þ', EUR: '€',
  d: 'đð', D: 'ĐÐ', h: 'ħ', H: 'Ħ', i: 'ı', l: 'ł', L: 'Ł', o: 'ø', O: 'Ø',
};

/** Soft hyphens, joiners, direction marks and the like, which show nothing. */
const UNSEEN = /\p{Cf}|\p{Variation_Selector}/u;

const KINDS: Readonly<Record<string, RegExp>> = {
  'an emoji': /\p{Emoji_Presentation}/u,
  'a Cyrillic letter': /\p{sc=Cyrillic}/u,
  'a Greek letter': /\p{sc=Greek}/u,
  'a letter': /\p{L}/u,
  'a control character': /\p{Cc}/u,
};
const CONTEXT = 12;

export interface Folded {
  readonly text: string;
  /** What stands in for each character that was swapped. */
  readonly swapped: ReadonlyMap<string, string>;
  /** The characters that were left out, each with the text that had come before it. */
  readonly missing: readonly { readonly character: string; readonly after: string }[];
}

function standIn(character: string): string | undefined {
  return Object.keys(STAND_INS).find((plain) => STAND_INS[plain]?.includes(character));
}

/** From the closest to the roughest. */
function nearestTo(character: string): (string | undefined)[] {
  if (/\s/.test(character)) return [' '];
  if (/\p{M}/u.test(character)) return [''];
  const parts = [...stripAccents(character.normalize('NFKD'))];
  return [standIn(character), character.normalize('NFKC'), parts.map((part) => standIn(part) ?? part).join('')];
}

/** Swaps each character that `has` refuses for the nearest that it accepts. A tab or a line end becomes a space. */
export function foldText(source: string, has: (character: string) => boolean): Folded {
  const swapped = new Map<string, string>();
  const missing: { character: string; after: string }[] = [];
  let text = '';
  for (const character of source) {
    if (UNSEEN.test(character)) continue;
    const near = has(character)
      ? character
      : nearestTo(character).find((each) => each !== undefined && [...each].every(has));
    if (near === undefined) missing.push({ character, after: text });
    else if (near !== character) swapped.set(character, near);
    // Otherwise 1½ would become 11/2.
    text += /.[/⁄]/.test(near ?? '') && /\d/.test(text.at(-1) ?? '') ? ` ${near}` : (near ?? '');
  }
  return { text, swapped, missing };
}

/** Names a missing character in words that the machine can show: `an emoji (U+1F600) after "Well done"`. */
export function nameMissing({ character, after }: Folded['missing'][number]): string {
  const kind = Object.keys(KINDS).find((name) => KINDS[name]?.test(character)) ?? 'a symbol';
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  const tail = collapseSpace(after.slice(-4 * CONTEXT));
  // As many whole words as fit, or else the end of a long one.
  const context = tail.length <= CONTEXT ? tail : tail.slice(-CONTEXT - 1).replace(/^\S* |^./, '');
  return `${kind} (U+${code}) ${context === '' ? 'at the start' : `after "${context}"`}`;
}

/** As in `3 characters became the nearest: l, e, g`. Undefined if nothing but white space was swapped. */
export function nameSwaps({ swapped }: Folded): string | undefined {
  const plain = [...swapped].filter(([character]) => /\S/.test(character)).map(([, near]) => near);
  const shown = [...new Set(plain)].filter(Boolean).slice(0, 4).join(', ');
  return plain.length === 0 ? undefined : `${plural(plain.length, 'character')} became the nearest: ${shown}`;
}

/**
 * A paste into a field of one line that has `room` for so many more characters. If it cannot all go in, none of it
 * does, and there is no `text`. `message` is what to tell the player, if anything.
 */
export function pasteIntoLine(
  pasted: string,
  has: (character: string) => boolean,
  room: number,
): { text?: string; message?: string } {
  // A copied line often brings its line end along.
  const folded = foldText(pasted.replace(/^\n+|(?<!\n)\n+$/g, ''), (character) => character !== '\n' && has(character));
  const { text, missing } = folded;
  if (missing[0]) return { message: `Cannot paste ${nameMissing(missing[0])}` };
  if (text === '') return { message: 'Nothing to paste' };
  if (text.length > room) return { message: `Too long to paste, by ${plural(text.length - room, 'character')}` };
  return { text, message: nameSwaps(folded) };
}
