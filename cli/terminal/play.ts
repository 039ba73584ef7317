// Plays a Sinclair game in the terminal: opens its save, runs it until the player quits, and saves it again.

import { join } from 'node:path';
import {
  checkPersonName,
  InputError,
  type Invitation,
  type Launch,
  Library,
  newHeader,
  quote,
  type Rom,
  RomError,
  Session,
  type Share,
  sidePrefix,
  thePlayer,
} from '../../emulator/host.ts';
import { writeAtomically } from '../io/files.ts';
import { tell } from '../io/output.ts';
import { isPlain } from '../launch.ts';
import { explain } from '../user-roms/where.ts';
import { invite, printShare } from './challenges.ts';
import { dataFolder } from './data-folder.ts';
import { freePath, TerminalGame } from './game.ts';
import { terminalHost } from './host.ts';
import { mouseWarning } from './mouse.ts';
import { runInRealTime } from './real-time.ts';
import { FileStore } from './saves.ts';
import { needTerminal } from './terminal.ts';

export interface TerminalFlags {
  readonly record?: string;
  readonly side?: string;
  readonly back?: boolean;
  readonly name?: string;
  readonly wide?: boolean;
}

/** What to play. */
export interface Choice {
  readonly rom: Rom;
  readonly invitation?: Invitation;
  /** The address of the player that a link came from, where replies should lead too. */
  readonly site?: string;
}

async function comeBack(session: Session): Promise<void> {
  const waiting = (await new Library(session.archive).list()).find(({ kind }) => kind === 'put-aside');
  if (!waiting) throw new InputError(`no game of ${session.rom.title} has been put aside`);
  await session.makeMine(waiting.key);
}

async function open(session: Session, store: FileStore, { side, back }: TerminalFlags): Promise<void> {
  const { rom } = session;
  if (side === undefined) return back ? comeBack(session) : session.playOwn();
  const names = (await store.keys(sidePrefix(rom))).map((key) => key.slice(sidePrefix(rom).length));
  if (!names.includes(side))
    throw new InputError(`${rom.title} has no side game ${quote(side)}; it has ${names.sort().join(', ') || 'none'}`);
  return back ? session.makeMine(sidePrefix(rom) + side) : session.resumeSide(sidePrefix(rom) + side);
}

async function relaunch(session: Session, launch: Launch): Promise<void> {
  const { rom } = session;
  const name = (await session.restart(launch))?.slice(sidePrefix(rom).length);
  if (name) tell(`To go back to the game that was in progress: inkey play ${rom.id} --side ${name}`);
}

/** What to send once the player has quit: whatever they asked to, or else a challenge that they have just finished. */
function shareToPrint({ deck }: Session, offered: Share | undefined, wasInvited: boolean): Share | undefined {
  if (offered || deck.failure || !wasInvited) return offered;
  return deck.shares().find(({ challenge }) => challenge?.moves !== undefined);
}

/** Writes the tape that led to a crash, and gives an error that says where to find it. */
function offerTape(crash: RomError, game: TerminalGame): RomError {
  const deck = game.deck();
  const path = game.recordingPath ?? freePath(join(dataFolder(), `${deck.rom.id}-crash.tape`));
  try {
    writeAtomically(path, deck.tape());
    return new RomError(`${explain(crash)}\nIts disk is safe. This tape replays the fault, for a bug report: ${path}`);
  } catch (error) {
    return new RomError(`${explain(crash)}\nIts tape could not be kept: ${explain(error)}`);
  }
}

async function playToTheEnd(game: TerminalGame, wide: boolean): Promise<void> {
  try {
    await runInRealTime(game, wide);
    game.finishTyping();
  } catch (error) {
    throw error instanceof RomError ? offerTape(error, game) : error;
  } finally {
    await game.save();
  }
}

export async function playInTerminal(choice: Choice, launch: Launch, flags: TerminalFlags): Promise<void> {
  const { rom, invitation, site = process.env.INKEY_URL ?? '' } = choice;
  // A bad option is refused before anything is touched.
  newHeader(rom, launch);
  if (flags.name !== undefined) checkPersonName(flags.name);
  needTerminal(['stdin', 'stdout'], `playing ${rom.title} here`, '"inkey serve" plays it in a browser');
  const notices: string[] = [];
  const notify = (message: string): void => void notices.push(message);
  const store = new FileStore(dataFolder(), rom.id, notify);
  let offered: Share | undefined;
  function offer(share: Share): void {
    offered = share;
    game?.say('The link will be printed when you quit with Ctrl+C.');
  }
  const host = { ...terminalHost(store, notify), offer };
  let game: TerminalGame | undefined;
  try {
    const session = new Session(rom, host);
    await open(session, store, flags);
    if (flags.name !== undefined) await thePlayer(host, flags.name);
    // A path that cannot be written is refused before a launch changes the save.
    if (flags.record !== undefined) writeAtomically(flags.record, session.deck.tape());
    if (!isPlain(launch)) await relaunch(session, launch);
    if (invitation && !(await invite(session, host, invitation))) return;
    const noMouse = session.deck.machine.pointer !== 'none' && mouseWarning();
    if (noMouse) notify(noMouse);
    game = new TerminalGame(session, notices, () => store.warning);
    if (flags.record !== undefined) game.record(flags.record);
    await playToTheEnd(game, flags.wide ?? false);
    if (game.recordingPath !== undefined) tell(`Recorded ${game.recordingPath}`);
    const share = shareToPrint(session, offered, invitation !== undefined);
    if (share) await printShare(rom, host, share, site);
    await new Library(session.archive).tidy();
  } finally {
    await store.close();
    // The notices are repeated here, because a small window may have had no room to show them.
    for (const notice of new Set(notices)) tell(notice);
  }
}
