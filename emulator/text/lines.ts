// Writes the words of the line-based formats, as split-words.ts reads them, and counts their lines.

/** Quotes a string for `splitWords` to read back. Characters that `tidyText` would change are escaped. */
export function writeString(text: string): string {
  return JSON.stringify(text).replace(
    /[\x7f-\x9f\u200B\u2028\u2029\uFEFF\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Quoted only if it has to be. */
export function writeWord(text: string): string {
  return /^[!$-~][!-~]*$/.test(text) ? text : writeString(text);
}

/** How many line ends a text has. */
export function linesIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
