// `inkey shot`: one picture of a game or a tape.

import {
  Deck,
  enlarge,
  findRom,
  framesOf,
  InputError,
  longestRun,
  type Picture,
  parseDuration,
  TOO_LONG,
} from '../../emulator/host.ts';
import type { RomFlags } from '../flags.ts';
import { refuseToOverwrite, statOf, writeAtomically } from '../io/files.ts';
import { loadTape, onlyUserRom, type Setup, setUp } from '../launch.ts';
import { encodePng } from '../pictures/png.ts';
import { wind } from '../wind.ts';

interface ShotFlags extends RomFlags {
  readonly output: string;
  readonly at?: string;
  readonly scale: number;
}

const LONGEST_START_SECONDS = 10;

/** A game's id wins over a file of that name, which `./name` still reaches. */
function namesATape(target: string, { roms }: Setup): boolean {
  if (roms.some(({ id }) => id === target.toLowerCase())) return false;
  return target === '-' || /[./\\]/.test(target) || statOf(target) !== undefined;
}

/** Whether the screen is still all one colour, or has the striped border of a cassette that is loading. */
function isStarting({ pixels, borderRows }: Picture): boolean {
  // Every pixel equals the next. A native comparison is far quicker than a loop that Node has not yet optimised.
  return borderRows !== undefined || Buffer.compare(pixels.subarray(1), pixels.subarray(0, -1)) === 0;
}

function runToFirstScreen(deck: Deck): void {
  while (deck.frame < LONGEST_START_SECONDS * deck.frameRate && isStarting(deck.picture())) deck.advance(1);
}

export async function shot(target: string | undefined, flags: ShotFlags): Promise<void> {
  const at = flags.at === undefined ? undefined : parseDuration(flags.at, { file: '--at' });
  const setup = await setUp(flags);
  const name = target ?? onlyUserRom(setup, 'shot').id;
  const isTape = namesATape(name, setup);
  if (isTape) refuseToOverwrite(name, flags.output);
  const deck = await (isTape
    ? Deck.replay(loadTape(name, setup))
    : Deck.record(findRom(setup.roms, name), setup.launch));

  const frame = at && framesOf(at, deck.frameRate);
  if ((frame ?? 0) > longestRun(deck.frameRate)) throw new InputError(`too late: ${TOO_LONG}`, { file: '--at' });
  if (isTape) wind(deck, name, frame);
  if (frame === undefined) {
    if (!isTape) runToFirstScreen(deck);
  } else if (deck.frame < frame) {
    // Past the end of the tape, the machine runs on untouched.
    deck.goLive();
    deck.advance(frame - deck.frame);
  }
  writeAtomically(flags.output, encodePng(enlarge(deck.picture(), flags.scale)));
}
