// `inkey play`: in the terminal if the machine has a character screen, and otherwise in a browser.

import { findRom, InputError, MACHINES } from '../../emulator/host.ts';
import { tell } from '../io/output.ts';
import { isPlain, onlyUserRom, setUp } from '../launch.ts';
import { playInTerminal, type TerminalFlags } from '../terminal/play.ts';
import { type ServeFlags, serveGame } from './serve.ts';

export async function play(id: string | undefined, flags: TerminalFlags & ServeFlags): Promise<void> {
  const setup = await setUp(flags);
  const rom = id === undefined ? onlyUserRom(setup, 'play') : findRom(setup.roms, id);
  const machine = MACHINES[rom.machine];
  if (machine.characterScreen) return playInTerminal(rom, setup.launch, flags);

  const misplaced = (['record', 'side'] as const).find((flag) => flags[flag] !== undefined);
  if (misplaced) {
    throw new InputError(
      `--${misplaced} is for the terminal; ${rom.title} plays in a browser, whose deck keeps its tapes`,
    );
  }
  tell(`${rom.title} runs on the ${machine.name}, which needs a browser.`);
  if (!isPlain(setup.launch))
    tell('With these flags it opens as a side tape, whose disk is not that of your own game.');
  return serveGame(rom, setup.launch, flags);
}
