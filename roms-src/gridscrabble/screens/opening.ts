// The ways into a chain: a new one, the one to continue, a file, and a link.

import { type Challenge, encodeText, InkeyError, InputError, type Program } from '../../../emulator/index.ts';
import { UnknownWordError } from '../file/parse.ts';
import { readChain } from '../file/referee.ts';
import { limitFor, newChain } from '../rules/chain.ts';
import { seatNamed } from '../rules/position.ts';
import { newFileName } from '../saves.ts';
import { type GameState, onScreen, remember, saveMatch } from '../state/game-state.ts';
import type { Library } from '../state/library/library.ts';
import { type Match, newMatch } from '../state/match.ts';
import { askSetup } from './setup.ts';
import { clip } from './wording.ts';

export function* reportProblems(state: GameState): Program {
  for (const problem of state.library?.takeProblems() ?? []) yield* onScreen(state, 'dialog', state.zx.report(problem));
}

/** What is not a legal chain is left as it is, and the player is told why. */
function* tryToOpen(state: GameState, name: string, open: () => Match): Program<Match | undefined> {
  try {
    const match = open();
    if (state.library) remember(state, match);
    yield* reportProblems(state);
    return match;
  } catch (error) {
    if (!(error instanceof InkeyError)) throw error;
    const [problem] = state.library?.takeProblems() ?? [];
    const line = error.place?.line;
    const reason = error instanceof UnknownWordError && !state.changes.nearGuesses ? error.withAnyGuess : error.reason;
    const text = `${clip(name, 56)}${line === undefined ? '' : `, line ${line}`}: ${reason}`;
    yield* onScreen(state, 'dialog', problem ? state.zx.report(problem) : state.zx.tell('Cannot open the chain', text));
    return undefined;
  }
}

/** Without a library, a chain is played in the file that it came in, which can only be of version 1. */
function openInPlace({ zx, lexicons }: GameState, file: string): Match {
  const bytes = zx.disk.read(file);
  if (!bytes) throw new InputError('it is no longer on the disk');
  const chain = readChain(bytes, file, lexicons, 1);
  zx.disclose({ names: chain.position.players.map(({ name }) => name) });
  return newMatch(file, chain);
}

export function openFile(state: GameState, file: string): Program<Match | undefined> {
  return tryToOpen(state, file, () => state.library?.open(file) ?? openInPlace(state, file));
}

export function receive(state: GameState, library: Library, { terms, from }: Challenge): Program<Match | undefined> {
  const sender = from && from.id !== state.zx.player?.id ? from.name : undefined;
  const name = 'The link';
  return tryToOpen(state, name, () => library.receive(readChain(encodeText(terms), name, state.lexicons), sender));
}

export function* startNew(state: GameState): Program<Match | undefined> {
  const setup = yield* askSetup(state);
  if (!setup) return undefined;
  const { entrants, each } = setup;
  const entry = state.library?.newEntry(entrants);
  const limit = each === 0 ? undefined : limitFor(each, entrants.length);
  const chain = newChain(limit, entrants, state.lexicons.newest, entry && { id: entry.id, each: each || undefined });
  const match = newMatch(entry?.file ?? newFileName(state.zx.disk, entrants), chain);
  match.isSeated = true;
  match.me = entrants.length === 1 && !entrants[0]?.computer ? 0 : undefined;
  saveMatch(state, match);
  remember(state, match, setup);
  return match;
}

export function* resume(state: GameState): Program<Match | undefined> {
  const { current } = state.memory.value;
  const match = current && (yield* openFile(state, current.file));
  if (!match) remember(state, undefined);
  else if (!state.library) {
    match.isSeated = true;
    match.me = current.me === undefined ? undefined : seatNamed(match.chain.position.players, current.me);
  }
  return match;
}
