// What every screen is given, and what the game tells its host from.

import type { Program } from '../../../emulator/index.ts';
import type { Spectrum } from '../../../emulator/spectrum/index.ts';
import type { Lexicon } from '../../lexicon/index.ts';
import { MEMORY_FILE, type Memory } from '../saves.ts';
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

export interface Context {
  readonly zx: Spectrum;
  readonly lexicon: Lexicon;
  screen: Screen;
  memory: Memory;
  match: Match | undefined;
  draft: Draft | undefined;
  lens?: Lens;
}

/** How a screen of a chain ends, short of a remix. After `again`, whose turn it is has to be asked again. */
export type Detour = 'again' | 'quit' | { readonly file: string };

/** Runs part of the program under a screen's name. */
export function* onScreen<Result>(context: Context, screen: Screen, program: Program<Result>): Program<Result> {
  const before = context.screen;
  context.screen = screen;
  const result = yield* program;
  context.screen = before;
  return result;
}

/** Notes the chain to continue after a power cut, and who was playing it; or that there is none. */
export function remember(context: Context, match: Match | undefined): void {
  const current = match && { file: match.file, me: match.chain.position.players[match.me ?? -1]?.name };
  context.memory = { ...context.memory, current };
  context.zx.disk.save(MEMORY_FILE, context.memory);
}
