// How a game or a machine changes its behaviour without breaking old tapes. Each change is a named flag, which
// is on from some revision. A tape names its revisions, and so replays with the flags that it was recorded with.

export interface Change {
  /** The first revision that behaves in the new way. Revision 1 is the first release, so this is at least 2. */
  readonly since: number;
  /** One line on what is different. */
  readonly what: string;
}

export type Flags<Name extends string> = { readonly [Flag in Name]: boolean };

export interface Revisions<Name extends string> {
  /** The revision that new tapes get. */
  readonly newest: number;
  /** Which changes are in force in a revision. */
  at(revision: number): Flags<Name>;
}

export function defineRevisions<Name extends string = never>(changes: Readonly<Record<Name, Change>>): Revisions<Name> {
  const entries = Object.entries<Change>(changes);
  const unsound = entries.find(([, { since }]) => !Number.isInteger(since) || since < 2);
  if (unsound) throw new Error(`The change "${unsound[0]}" needs a "since" of 2 or more: revision 1 has no changes`);

  const newest = Math.max(1, ...entries.map(([, { since }]) => since));
  const flagsAt = (revision: number): Flags<Name> =>
    Object.fromEntries(entries.map(([name, { since }]) => [name, revision >= since])) as Flags<Name>;
  // Worked out once, since a game may ask on every move.
  const known = Array.from({ length: newest + 1 }, (_, revision) => flagsAt(revision));
  return { newest, at: (revision) => known[revision] ?? flagsAt(revision) };
}
