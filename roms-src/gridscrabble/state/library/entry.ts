// The file in which the library keeps one chain: every copy of it, and who the player is.

import * as v from 'valibot';
import { encodeText, type FileFormat } from '../../../../emulator/index.ts';
import type { Lexicons } from '../../../lexicon/index.ts';
import { readChain } from '../../file/referee.ts';
import { writeChain } from '../../file/write.ts';
import type { Chain } from '../../rules/chain.ts';
import { LONGEST_NAME } from '../../rules/position.ts';
import type { Match } from '../match.ts';

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const ENTRY = v.object({
  /** This and the branches are each the text of a chain file. */
  chain: v.string(),
  branches: v.array(v.string()),
  /** The number of the branch that the player has yet to be asked about. */
  fork: v.optional(index),
  /** Absent until the player has said. */
  me: v.optional(v.union([index, v.literal('everyone')])),
  upNext: v.array(index),
  hasNews: v.optional(v.boolean()),
  from: v.optional(v.pipe(v.string(), v.maxLength(2 * LONGEST_NAME), v.regex(/^[^\p{Cc}\p{Bidi_Control}]*$/u))),
});
type Entry = v.InferOutput<typeof ENTRY>;

function entryOf({ chain, branches, fork, isSeated, me, upNext, hasNews, from }: Match): Entry {
  return {
    chain: writeChain(chain),
    branches: branches.map(writeChain),
    fork: fork && branches.indexOf(fork),
    me: isSeated ? (me ?? 'everyone') : undefined,
    upNext: [...upNext],
    hasNews,
    from,
  };
}

/** Room for a line of a chain file whose name is of the costliest characters, escaped there and again in JSON. */
const LINE_BYTES = 64 + 16 * LONGEST_NAME;

function atMost({ chain, branches }: Match): number {
  const linesOf = ({ remixes, position }: Chain): number => 8 + remixes.length + position.players.length;
  return LINE_BYTES * branches.reduce((lines, branch) => lines + linesOf(branch), linesOf(chain));
}

/** Every copy is refereed as it is read. A match changes as it is played, so save a copy of it. */
export function entryFile(name: string, lexicons: Lexicons): FileFormat<Match> {
  function parse(data: unknown): Match {
    const entry = v.parse(ENTRY, data, { abortEarly: true });
    const chain = readChain(encodeText(entry.chain), name, lexicons);
    const branches = entry.branches.map((text) => readChain(encodeText(text), name, lexicons));
    const { players } = chain.position;
    const me = typeof entry.me === 'number' && players[entry.me] ? entry.me : undefined;
    return {
      file: name,
      chain,
      branches,
      fork: branches[entry.fork ?? -1],
      isSeated: me !== undefined || entry.me === 'everyone',
      me,
      upNext: entry.upNext.filter((seat) => players[seat]),
      hasNews: entry.hasNews,
      from: entry.from,
    };
  }
  return { name, version: 1, parse, serialize: entryOf, atMost };
}
