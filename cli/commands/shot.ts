// `inkey shot`: one picture of a game or a tape.

import { Deck, enlarge, type Launch, type Picture, parseDuration, type Rom, type Tape } from '../../emulator/host.ts';
import type { RomFlags } from '../flags.ts';
import { refuseToOverwrite, statOf, writeAtomically } from '../io/files.ts';
import { findGame, isPlain, onlyGame, type Setup, setUp } from '../launch.ts';
import { encodePng } from '../pictures/png.ts';
import type { MachineFlag } from '../program-files.ts';
import { frameAt, lastLook, wind } from '../wind.ts';

interface ShotFlags extends RomFlags, MachineFlag {
  readonly output: string;
  readonly at?: string;
  readonly scale: number;
}

const LONGEST_START_SECONDS = 10;

type Subject = { readonly tape: Tape; readonly isLink: boolean } | { readonly rom: Rom; readonly launch: Launch };

/** A game's id wins over a file of that name, which `./name` still reaches. The code for files loads on demand. */
async function subjectOf(name: string, setup: Setup, flags: ShotFlags): Promise<Subject> {
  const game = (): Subject => ({ rom: findGame(setup, name), launch: setup.launch });
  if (setup.roms.some(({ id }) => id === name.toLowerCase())) return game();
  const [{ isLinkArgument, loadTape }, { launchOfProgram, namesAProgram }] = await Promise.all([
    import('../load-tape.ts'),
    import('../program-launch.ts'),
  ]);
  const isLink = isLinkArgument(name);
  if (!isLink && name !== '-' && !/[./\\]/.test(name) && !statOf(name)) return game();
  if (!isLink) refuseToOverwrite(name, flags.output);
  if (namesAProgram(name, setup, flags)) return launchOfProgram(name, setup, flags);
  return { tape: await loadTape(name, setup), isLink };
}

function switchOn(subject: Subject): Promise<Deck> {
  if ('tape' in subject) return Deck.replay(subject.tape);
  const { rom, launch } = subject;
  return isPlain(launch) ? Deck.recordOnly(rom, {}) : Deck.record(rom, launch);
}

/** Whether the screen is still all one colour, or has the striped border of a cassette that is loading. */
function isStarting({ pixels, borderRows }: Picture): boolean {
  // Every pixel equals the next. A native comparison is far quicker than a loop that Node has not yet optimised.
  return borderRows !== undefined || Buffer.compare(pixels.subarray(1), pixels.subarray(0, -1)) === 0;
}

/** A BASIC program draws slowly, so its first screen is the one on which it first waits for the player. */
function runToFirstScreen(deck: Deck): void {
  const isDrawing = (): boolean => (deck.runsProgram ? deck.isTimed : isStarting(deck.picture()));
  deck.goLive();
  while (deck.frame < LONGEST_START_SECONDS * deck.frameRate && isDrawing()) deck.advance(1);
}

export async function shot(target: string | undefined, flags: ShotFlags): Promise<void> {
  const at = flags.at === undefined ? undefined : parseDuration(flags.at, { file: '--at' });
  const setup = await setUp(flags, { named: target });
  const subject = await subjectOf(target ?? onlyGame(setup, 'shot'), setup, flags);
  const { tape, isLink } = 'tape' in subject ? subject : {};
  const deck = await switchOn(subject);

  const frame = at && frameAt(at, deck);
  const failure = tape && wind(deck, tape.file, frame);
  if (!tape && frame !== undefined) deck.advance(frame);
  else if (!tape || (tape.headerOnly && isLink && frame === undefined)) runToFirstScreen(deck);
  const picture = failure ? lastLook(deck, (seen) => seen.picture()) : deck.picture();
  if (picture) writeAtomically(flags.output, encodePng(enlarge(picture, flags.scale)));
  if (failure) throw failure;
}
