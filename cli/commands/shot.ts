// `inkey shot`: one picture of a game or a tape.

import { Deck, enlarge, type Picture, parseDuration } from '../../emulator/host.ts';
import type { RomFlags } from '../flags.ts';
import { refuseToOverwrite, statOf, writeAtomically } from '../io/files.ts';
import { findGame, isLinkArgument, loadTape, onlyGame, type Setup, setUp } from '../launch.ts';
import { encodePng } from '../pictures/png.ts';
import type { MachineFlag } from '../program-files.ts';
import { launchOfProgram, namesAProgram } from '../programs.ts';
import { frameAt, lastLook, wind } from '../wind.ts';

interface ShotFlags extends RomFlags, MachineFlag {
  readonly output: string;
  readonly at?: string;
  readonly scale: number;
}

const LONGEST_START_SECONDS = 10;

/** A game's id wins over a file of that name, which `./name` still reaches. */
function namesAFile(target: string, { roms }: Setup): boolean {
  if (roms.some(({ id }) => id === target.toLowerCase())) return false;
  return target === '-' || /[./\\]/.test(target) || isLinkArgument(target) || statOf(target) !== undefined;
}

/** Whether the screen is still all one colour, or has the striped border of a cassette that is loading. */
function isStarting({ pixels, borderRows }: Picture): boolean {
  // Every pixel equals the next. A native comparison is far quicker than a loop that Node has not yet optimised.
  return borderRows !== undefined || Buffer.compare(pixels.subarray(1), pixels.subarray(0, -1)) === 0;
}

/** A BASIC program draws slowly, so its first screen is the one on which it first waits for the player. */
function runToFirstScreen(deck: Deck): void {
  const isDrawing = (): boolean => (deck.rom.language || deck.inspect() ? deck.isTimed : isStarting(deck.picture()));
  deck.goLive();
  while (deck.frame < LONGEST_START_SECONDS * deck.frameRate && isDrawing()) deck.advance(1);
}

export async function shot(target: string | undefined, flags: ShotFlags): Promise<void> {
  const at = flags.at === undefined ? undefined : parseDuration(flags.at, { file: '--at' });
  const setup = await setUp(flags, { named: target });
  const name = target ?? onlyGame(setup, 'shot');
  const isFile = namesAFile(name, setup);
  if (isFile && !isLinkArgument(name)) refuseToOverwrite(name, flags.output);
  const program = isFile && namesAProgram(name, setup, flags) ? await launchOfProgram(name, setup, flags) : undefined;
  const tape = isFile && !program ? await loadTape(name, setup) : undefined;
  const deck = await (tape
    ? Deck.replay(tape)
    : Deck.record(program?.rom ?? findGame(setup, name), program?.launch ?? setup.launch));

  const frame = at && frameAt(at, deck);
  const failure = tape && wind(deck, tape.file, frame);
  if (!tape && frame !== undefined) deck.advance(frame);
  else if (!tape || (tape.headerOnly && isLinkArgument(name) && frame === undefined)) runToFirstScreen(deck);
  const picture = failure ? lastLook(deck, (seen) => seen.picture()) : deck.picture();
  if (picture) writeAtomically(flags.output, encodePng(enlarge(picture, flags.scale)));
  if (failure) throw failure;
}
