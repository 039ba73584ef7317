// The small file that remembers the last set-up and the chain to continue, and the names of chain files.

import * as v from 'valibot';
import { type Disk, type FileFormat, freeName, stripAccents } from '../../emulator/index.ts';
import { newChain, withPlayer } from './rules/chain.ts';
import { joinFault } from './rules/faults.ts';
import { COLOURS, type Entrant, STRENGTHS } from './rules/position.ts';

/** Remixes each. 0 is no limit. */
export const LENGTHS = [10, 20, 0] as const;

export interface Setup {
  readonly entrants: readonly Entrant[];
  readonly each: (typeof LENGTHS)[number];
}

export interface Memory {
  /** The last New Game. */
  readonly setup: Setup;
  /** The chain to continue. If it is a plain chain file that is played by link, `me` names the player who is here. */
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

/** `Fox-Owl`: of the first two names, only what is safe in a file's name anywhere. */
export function fileStem(entrants: readonly Entrant[]): string {
  const names = entrants.slice(0, 2).map(({ name }) =>
    stripAccents(name)
      .replace(/[^a-z0-9]/gi, '')
      .slice(0, 8),
  );
  return names.filter(Boolean).join('-') || 'chain';
}

export function newFileName(disk: Disk, entrants: readonly Entrant[]): string {
  return freeName(`${fileStem(entrants)}.txt`, (name) => disk.has(name));
}

/** The file in which the library keeps the chain with this id. */
export function entryName(id: string): string {
  return `chains/${id}.json`;
}

/** The id of the chain that a file is the entry of, if it is one. */
export function idInName(file: string): string | undefined {
  return /^chains\/([a-z0-9]+)\.json$/.exec(file)?.[1];
}
