// Helpers for comparing users' text, and for putting it in messages.

const LONGEST_QUOTE = 60;
const MOST_LISTED = 8;
const MARKS = /\p{M}/gu;

/** Text that is safe in a terminal: control and direction characters show as escapes. Line ends stay. */
export function printable(text: string): string {
  return text.replace(
    /(?!\n)[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Likewise for a name, such as a file's, which must not start a line of its own either. */
export function printableName(name: string): string {
  return printable(name).replaceAll('\n', '\\n');
}

/** Without the characters that turn the direction of whatever text follows them. */
export function withoutOverrides(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, '');
}

/** A user's text as it appears in a message: quoted, short and printable. */
export function quote(text: string): string {
  return printable(JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text));
}

export function collapseSpace(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export function stripAccents(text: string): string {
  return /[^ -~]/.test(text) ? text.replace(MARKS, '').normalize('NFD').replace(MARKS, '') : text;
}

/** Joins letters to their accents (NFC). Text with a huge run of accents is left alone: that takes quadratic time. */
export function composed(text: string): string {
  return /\p{M}{31}/u.test(text) ? text : text.normalize('NFC');
}

/** Pasted text as a machine gets it: with accents joined to their letters, and every kind of line end as "\n". */
export function tidyPaste(text: string): string {
  return composed(text).replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n');
}

/** How many letters must be added, dropped or changed to turn one word into the other. */
function distance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, at) => at);
  for (let done = 0; done < from.length; done++) {
    let left = done + 1;
    row = row.map((above, at) => {
      if (at > 0) left = Math.min(left + 1, above + 1, (row[at - 1] ?? 0) + (from[done] === to[at - 1] ? 0 : 1));
      return left;
    });
  }
  return row[to.length] ?? 0;
}

function closest(word: string, choices: Iterable<string>): string | undefined {
  const typed = word.slice(0, LONGEST_QUOTE).toLowerCase();
  let best: string | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const choice of choices) {
    const known = choice.toLowerCase();
    // The start of a long name is a better clue than its edit distance says.
    const edits = typed.length > 2 && known.startsWith(typed) ? 1.5 : distance(typed, known);
    if (edits < least) [best, least] = [choice, edits];
  }
  return best;
}

/** Whether a slip could explain the difference: one letter in three, two letters swapped, or stopping early. */
function isNear(typed: string, known: string): boolean {
  if (typed.length > 2 && known.startsWith(typed)) return true;
  const edits = distance(typed, known);
  const isSwap = edits === 2 && [...typed].sort().join() === [...known].sort().join();
  const length = Math.max(typed.length, known.length);
  return isSwap || edits <= length / 3 || (edits === 1 && length === 2);
}

/** The choice that a word was most likely meant to be. Undefined if none is near it. */
export function nearest(word: string, choices: Iterable<string>): string | undefined {
  const typed = word.slice(0, LONGEST_QUOTE).toLowerCase();
  const near = [...choices].filter((choice) => isNear(typed, choice.toLowerCase()));
  return closest(word, near);
}

/**
 * `unknown key "Entre"; did you mean "Enter"?` If no choice is near and there are only a few, it lists them.
 * `howeverFar` always guesses, as the first release did, for a game that showed that wording on its screen.
 */
export function unknownWord(
  kind: string,
  word: string,
  choices: Iterable<string>,
  { howeverFar = false } = {},
): string {
  const all = [...choices];
  const guess = (howeverFar ? closest : nearest)(word, all);
  const unknown = `unknown ${kind} ${quote(word)}`;
  if (guess !== undefined) return `${unknown}; did you mean ${quote(guess)}?`;
  if (all.length === 0 || all.length > MOST_LISTED) return unknown;
  const [last, ...others] = all.map(quote).reverse();
  return `${unknown}; it may be ${others.length > 0 ? `${others.reverse().join(', ')} or ` : ''}${last}`;
}

/** A message, and then a sentence of advice. */
export function withAdvice(message: string, advice: string): string {
  return `${message}${/[.?]$/.test(message) ? '' : '.'} ${advice}`;
}

/** `1 word`, `2 words`. */
export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}
