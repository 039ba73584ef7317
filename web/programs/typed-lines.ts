// Puts a line that was typed at the machine's prompt into a listing, leaving its comments and its layout as they are.

/** The number that a line of a listing starts with. */
export function numberOf(line: string): number | undefined {
  const [digits] = /^\s*\d+/.exec(line) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

/** A row that ends in a backslash goes on in the next. */
export function linesOf(listing: string): string[] {
  return listing.replace(/\n$/, '').split(/(?<![^\\]\\)\n/);
}

/**
 * As on the machine, it replaces the line of its number, and a bare number deletes that line. The old one stays as a
 * comment, unless it is among those that are `kept` elsewhere.
 */
export function enterLine(listing: string, typed: string, kept: ReadonlySet<string>): string {
  const lines = listing.trim() === '' ? [] : linesOf(listing);
  const number = numberOf(typed) ?? 0;
  const entered = typed === String(number) ? [] : [typed];
  const numbers = lines.map((line) => numberOf(line) ?? Number.NaN);
  const same = numbers.lastIndexOf(number);
  const old = lines[same];
  if (old !== undefined) {
    const comment = old === typed || kept.has(old) ? [] : [`# Was: ${old.replaceAll('\\\n', '')}`];
    lines.splice(same, 1, ...comment, ...entered);
  } else if (numbers.some(Number.isInteger)) {
    const after = numbers.findLastIndex((each) => each < number);
    lines.splice(after < 0 ? numbers.findIndex(Number.isInteger) : after + 1, 0, ...entered);
  } else {
    // A listing with labels cannot have numbered lines too.
    const hasLabels = lines.some((line) => /^\s*@\w+:/.test(line));
    lines.push(...entered.map((line) => (hasLabels ? `# Typed: ${line}` : line)));
  }
  return lines.map((line) => `${line}\n`).join('');
}
