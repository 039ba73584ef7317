// `inkey replay`: runs a tape's checks, and prints, pictures or films what it shows.

import { join } from 'node:path';
import { enlarge } from '../../emulator/core/display.ts';
import { Deck } from '../../emulator/deck/deck.ts';
import { plural } from '../../emulator/text/words.ts';
import type { RomFlags } from '../flags.ts';
import { refuseToOverwrite, writeAtomically } from '../io/files.ts';
import { print, printJson } from '../io/output.ts';
import { clearProgress, progress } from '../io/progress.ts';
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

async function film(played: Deck, path: string, scale: number): Promise<void> {
  const { filmGif } = await import('../../emulator/deck/gif.ts');
  const deck = played.copy();
  const filming = filmGif(deck, { scale });
  const show = progress(path);
  let step = filming.next();
  for (; !step.done; step = filming.next()) show(deck.frame / deck.length);
  clearProgress();
  writeAtomically(path, step.value);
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
  if (gif !== undefined) await film(deck, gif, scale);

  const { rom, frame: frames } = deck;
  const seconds = (frames / deck.frameRate).toFixed(1);
  if (flags.json) printJson({ rom: rom.id, frames, screen: deck.lines(), state: deck.state() });
  else if (flags.text) print(deck.lines().join('\n'));
  else print(`${tape.file}: ok, ${plural(frames, 'frame')} (${seconds} s) of ${rom.title}`);
}
