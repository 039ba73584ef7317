// Everything that the running game holds. Each screen is given it, and hosts are answered from it.

import type { Program, SavedFile } from '../../../emulator/index.ts';
import type { Spectrum } from '../../../emulator/spectrum/index.ts';
import type { Lexicons } from '../../lexicon/index.ts';
import type { Memory } from '../saves.ts';
import type { Lens } from '../screens/view/lens.ts';
import type { Draft } from './draft.ts';
import type { Match } from './match.ts';

export type Screen =
  | 'loading'
  | 'title'
  | 'setup'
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
  screen: Screen;
  readonly memory: SavedFile<Memory>;
  match: Match | undefined;
  draft: Draft | undefined;
  lens?: Lens;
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

/** Notes the chain to continue after a power cut, and who was playing it; or that there is none. */
export function remember({ memory }: GameState, match: Match | undefined, setup = memory.value.setup): void {
  const current = match && { file: match.file, me: match.chain.position.players[match.me ?? -1]?.name };
  memory.set({ setup, current });
}
