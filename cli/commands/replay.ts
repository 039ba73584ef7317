// `inkey replay`: runs a tape's checks, and prints, pictures or films what it shows.

import { join } from 'node:path';
import { Deck, enlarge, parseDuration, plural } from '../../emulator/host.ts';
import type { RomFlags } from '../flags.ts';
import { refuseToOverwrite, writeAtomically } from '../io/files.ts';
import { print, printJson } from '../io/output.ts';
import { setUp } from '../launch.ts';
import { isLinkArgument, loadTape } from '../load-tape.ts';
import { pictureName } from '../pictures/names.ts';
import { encodePng } from '../pictures/png.ts';
import { explain } from '../user-roms/where.ts';
import { frameAt, lastLook, wind } from '../wind.ts';

interface ReplayFlags extends RomFlags {
  readonly at?: string;
  readonly text?: boolean;
  readonly json?: boolean;
  readonly shots?: string;
  readonly gif?: string;
  readonly scale: number;
  readonly watch?: boolean;
  readonly wide?: boolean;
}

function lookAt(deck: Deck): { screen: string[]; state: object } {
  return { screen: deck.lines(), state: deck.state() };
}

/** A tape that fails gives all that was asked for, as far as it got, and then its error. */
export async function replay(path: string, flags: ReplayFlags): Promise<void> {
  const { shots, gif, scale } = flags;
  const at = flags.at === undefined ? undefined : parseDuration(flags.at, { file: '--at' });
  if (gif !== undefined && !isLinkArgument(path)) refuseToOverwrite(path, gif);
  const tape = await loadTape(path, await setUp(flags));
  const deck = await Deck.replay(tape);
  const terminal = flags.watch ? await import('../terminal/watch.ts') : undefined;
  terminal?.checkWatchable(deck);

  // Written afterwards, since the deck would blame the game for an error thrown here.
  const pictures = new Map<string, Uint8Array>();
  if (shots !== undefined) {
    deck.onShot = (name) =>
      pictures.set(join(shots, pictureName(tape.file, name)), encodePng(enlarge(deck.picture(), scale)));
  }
  let failure = wind(deck, tape.file, at && frameAt(at, deck));
  for (const [file, png] of pictures) writeAtomically(file, png);
  await terminal?.watch(deck, flags.wide ?? false);
  if (gif !== undefined) {
    const inPainting = (await import('../pictures/gif.ts')).writeGif(deck, gif, scale, at && deck.frame);
    failure ??= inPainting;
  }

  const { rom, frame: frames } = deck;
  const seconds = (frames / deck.frameRate).toFixed(1);
  if (flags.json || flags.text) {
    const { screen = [], state = null } = (failure ? lastLook(deck, lookAt) : lookAt(deck)) ?? {};
    const error = failure && { message: explain(failure), line: failure.place?.line };
    if (flags.json) printJson({ rom: rom.id, frames, screen, state, error });
    else print(screen.join('\n'));
  } else if (!failure) print(`${tape.file}: ok, ${plural(frames, 'frame')} (${seconds} s) of ${rom.title}`);
  if (failure) throw failure;
}
