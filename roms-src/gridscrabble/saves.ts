// The disk. Each chain is a chain file, just as players pass it around, and one small file remembers the rest.

import * as v from 'valibot';
import { type Disk, type FileFormat, freeName, stripAccents } from '../../emulator/index.ts';
import { writeChain } from './file/write.ts';
import { newChain, withPlayer } from './rules/chain.ts';
import { joinFault } from './rules/faults.ts';
import { COLOURS, type Entrant, STRENGTHS } from './rules/position.ts';
import type { Match } from './state/match.ts';

/** Remixes each. 0 is no limit. */
export const LENGTHS = [10, 20, 0] as const;

export interface Setup {
  readonly entrants: readonly Entrant[];
  readonly each: (typeof LENGTHS)[number];
}

export interface Memory {
  /** The last New Game. */
  readonly setup: Setup;
  /** The chain to continue, and in one played by link, the name of the player who is here. */
  readonly current?: { readonly file: string; readonly me?: string };
}

export const FIRST_MEMORY: Memory = {
  setup: {
    entrants: [
      { name: 'Fox', colour: 'red' },
      { name: 'Owl', colour: 'cyan', computer: 1 },
    ],
    each: 10,
  },
};

function canSitTogether(entrants: readonly Entrant[]): boolean {
  let chain = newChain(undefined);
  for (const entrant of entrants) {
    if (joinFault(chain.position, entrant)) return false;
    chain = withPlayer(chain, entrant);
  }
  return entrants.length > 0;
}

const ENTRANT = v.object({
  name: v.string(),
  colour: v.picklist(COLOURS),
  computer: v.optional(v.picklist(STRENGTHS)),
});
const MEMORY = v.object({
  setup: v.object({
    entrants: v.pipe(
      v.array(ENTRANT),
      v.check((entrants) => canSitTogether(entrants)),
    ),
    each: v.picklist(LENGTHS),
  }),
  current: v.optional(v.object({ file: v.string(), me: v.optional(v.string()) })),
});

export const MEMORY_FILE: FileFormat<Memory> = {
  name: 'gridscrabble.json',
  version: 1,
  parse: v.parser(MEMORY),
};

/** Every file that might be a chain. */
export function chainFiles(disk: Disk): string[] {
  return disk.list().filter((name) => !name.startsWith(MEMORY_FILE.name));
}

/** `Fox-Owl.txt`: of the names, only what is safe in a file's name anywhere. */
export function newFileName(disk: Disk, entrants: readonly Entrant[]): string {
  const names = entrants.slice(0, 2).map(({ name }) =>
    stripAccents(name)
      .replace(/[^a-z0-9]/gi, '')
      .slice(0, 8),
  );
  return freeName(`${names.filter(Boolean).join('-') || 'chain'}.txt`, (name) => disk.has(name));
}

export function saveChain(disk: Disk, { file, chain }: Match): void {
  disk.write(file, writeChain(chain));
}
