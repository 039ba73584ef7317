// Everything that the running game holds. Each screen is given it, and hosts are answered from it.

import type { CurrentGame, Key, Program, SavedFile } from '../../../emulator/index.ts';
import type { Spectrum } from '../../../emulator/spectrum/index.ts';
import type { Lexicons } from '../../lexicon/index.ts';
import { writeChain } from '../file/write.ts';
import type { Changes } from '../revisions.ts';
import type { Memory } from '../saves.ts';
import type { Lens } from '../screens/view/lens.ts';
import type { Draft } from './draft.ts';
import type { Library } from './library/library.ts';
import { type Match, nameOfMe } from './match.ts';

export type Screen =
  | 'loading'
  | 'title'
  | 'setup'
  | 'load'
  | 'arrival'
  | 'fork'
  | 'who'
  | 'news'
  | 'turn'
  | 'confirm'
  | 'thinking'
  | 'waiting'
  | 'send'
  | 'backups'
  | 'result'
  | 'dialog';

export interface GameState {
  readonly zx: Spectrum;
  /** Each chain is played with the version that it names. */
  readonly lexicons: Lexicons;
  readonly changes: Changes;
  /** The first revision has none, and keeps each chain as a plain chain file. */
  readonly library: Library | undefined;
  screen: Screen;
  readonly memory: SavedFile<Memory>;
  match: Match | undefined;
  draft: Draft | undefined;
  lens?: Lens;
  /** The keys that were typed during a search, which the next turn takes first. */
  typedAhead: Key[];
  /** The chain that the player last left for the title. */
  left?: CurrentGame;
}

/** How a screen of a chain ends, short of a remix. After `again`, whose turn it is has to be asked again. */
export type ScreenExit = 'again' | 'quit' | { readonly file: string };

/** Runs part of the program under a screen's name. */
export function* onScreen<Result>(state: GameState, screen: Screen, program: Program<Result>): Program<Result> {
  const before = state.screen;
  state.screen = screen;
  const result = yield* program;
  state.screen = before;
  return result;
}

/** Notes the chain to continue after a power cut, or that there is none. */
export function remember({ memory, library }: GameState, match: Match | undefined, setup = memory.value.setup): void {
  memory.set({ setup, current: match && { file: match.file, me: library ? undefined : nameOfMe(match) } });
}

export function saveMatch({ zx, library }: GameState, match: Match): void {
  zx.disclose({ names: match.chain.position.players.map(({ name }) => name) });
  if (library) library.save(match);
  else zx.disk.write(match.file, writeChain(match.chain));
}
