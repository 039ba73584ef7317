// `inkey replay`: runs a tape's checks, and prints, pictures or films what it shows.

import { join } from 'node:path';
import { Deck, enlarge, plural } from '../../emulator/host.ts';
import type { RomFlags } from '../flags.ts';
import { refuseToOverwrite, writeAtomically } from '../io/files.ts';
import { print, printJson } from '../io/output.ts';
import { loadTape, setUp } from '../launch.ts';
import { pictureName } from '../pictures/names.ts';
import { encodePng } from '../pictures/png.ts';
import { wind } from '../wind.ts';

interface ReplayFlags extends RomFlags {
  readonly text?: boolean;
  readonly json?: boolean;
  readonly shots?: string;
  readonly gif?: string;
  readonly scale: number;
  readonly watch?: boolean;
  readonly wide?: boolean;
}

export async function replay(path: string, flags: ReplayFlags): Promise<void> {
  const { shots, gif, scale } = flags;
  if (gif !== undefined) refuseToOverwrite(path, gif);
  const tape = loadTape(path, await setUp(flags));
  const deck = await Deck.replay(tape);
  const terminal = flags.watch ? await import('../terminal/watch.ts') : undefined;
  terminal?.checkWatchable(deck);

  // Written afterwards, since the deck would blame the game for an error thrown here.
  const pictures = new Map<string, Uint8Array>();
  if (shots !== undefined) {
    deck.onShot = (name) =>
      pictures.set(join(shots, pictureName(tape.file, name)), encodePng(enlarge(deck.picture(), scale)));
  }
  try {
    wind(deck, tape.file);
  } finally {
    for (const [file, png] of pictures) writeAtomically(file, png);
    await terminal?.watch(deck, flags.wide ?? false);
  }
  if (gif !== undefined) (await import('../pictures/gif.ts')).writeGif(deck, gif, scale);

  const { rom, frame: frames } = deck;
  const seconds = (frames / deck.frameRate).toFixed(1);
  if (flags.json) printJson({ rom: rom.id, frames, screen: deck.lines(), state: deck.state() });
  else if (flags.text) print(deck.lines().join('\n'));
  else print(`${tape.file}: ok, ${plural(frames, 'frame')} (${seconds} s) of ${rom.title}`);
}
