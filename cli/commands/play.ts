// `inkey play`: in the terminal if the machine has a character screen, and otherwise in a browser.

import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import {
  challengeLink,
  dateTimeOf,
  dayOf,
  decodeText,
  InputError,
  type Invitation,
  invitationInFile,
  invitationOfDay,
  invitationOnTape,
  LIMITS,
  looksLikeLink,
  looksLikeTape,
  MACHINES,
  ownerOfFile,
  type Rom,
  readTapeOrLink,
  type Tape,
  TOO_BIG,
} from '../../emulator/host.ts';
import { readInput } from '../io/files.ts';
import { tell } from '../io/output.ts';
import { findGame, isPlain, onlyGame, type Setup, setUp } from '../launch.ts';
import { isLinkArgument, loadTape } from '../load-tape.ts';
import type { MachineFlag } from '../program-files.ts';
import { launchOfProgram, namesAProgram } from '../program-launch.ts';
import { type Choice, playInTerminal, type TerminalFlags } from '../terminal/play.ts';
import { type ServeFlags, serveAddress, serveGame } from './serve.ts';

interface PlayFlags extends TerminalFlags, ServeFlags, MachineFlag {
  readonly today?: string | true;
}

async function challengeOn(tape: Tape): Promise<Invitation> {
  const invitation = await invitationOnTape(tape);
  if (invitation) return invitation;
  throw new InputError('that is a replay or a starting point, and not a challenge; "inkey replay --watch" plays it');
}

function challengeInFile(path: string, roms: readonly Rom[]): Promise<Invitation> {
  const bytes = readInput(path, LIMITS.tapeBytes, TOO_BIG);
  const text = decodeText(bytes, path);
  if (looksLikeTape(text)) return challengeOn(readTapeOrLink(bytes, path, roms));
  const owner = ownerOfFile(roms, text.slice(0, 4096));
  if (owner) return invitationInFile(owner, basename(path), bytes);
  if (looksLikeLink(text)) return challengeOn(readTapeOrLink(bytes, path, roms));
  throw new InputError('this is not a challenge, a chain, a puzzle or a BASIC program', { file: path });
}

/** A game's id comes first, so that a file of the same name cannot get in its way. */
async function choose(what: string, setup: Setup, { today }: PlayFlags): Promise<Choice> {
  const { roms } = setup;
  if (!roms.some(({ id }) => id === what.toLowerCase())) {
    const isLink = isLinkArgument(what);
    if (isLink || existsSync(what)) {
      if (today !== undefined) throw new InputError('--today goes with the name of a game, and not with a challenge');
      const invitation = await (isLink
        ? challengeOn(await loadTape(what, { ...setup, launch: {} }))
        : challengeInFile(what, roms));
      return {
        rom: invitation.rom,
        invitation,
        site: isLink ? /https?:\/\/[^\s#?]+(?=\S*#)/.exec(what)?.[0] : undefined,
      };
    }
  }
  const rom = findGame(setup, what);
  if (today === undefined) return { rom };
  const now = dayOf(dateTimeOf(new Date()));
  return { rom, invitation: await invitationOfDay(rom, today === true ? now : today, now) };
}

export async function play(named: string | undefined, flags: PlayFlags): Promise<void> {
  const setup = await setUp(flags, { named });
  const what = named ?? onlyGame(setup, 'play');
  if (!setup.roms.some(({ id }) => id === what.toLowerCase()) && namesAProgram(what, setup, flags)) {
    if (flags.today !== undefined) throw new InputError('--today goes with the name of a game, and not with a program');
    const { rom, launch } = await launchOfProgram(what, setup, flags);
    return playInTerminal({ rom }, launch, flags);
  }
  const choice = await choose(what, setup, flags);
  const { rom, invitation } = choice;
  if (invitation && (flags.side !== undefined || flags.back || !isPlain(setup.launch)))
    throw new InputError('a challenge is played as it comes, without --side, --back, --seed, --option or --file');
  const machine = MACHINES[rom.machine];
  if (machine.characterScreen) return playInTerminal(choice, setup.launch, flags);

  const misplaced = (['record', 'side', 'back', 'name'] as const).find((flag) => flags[flag] !== undefined);
  if (misplaced) {
    throw new InputError(
      `--${misplaced} is for the terminal; ${rom.title} plays in a browser, whose deck keeps its tapes`,
    );
  }
  tell(`${rom.title} runs on the ${machine.name}, which needs a browser.`);
  if (invitation) return serveAddress(`#${challengeLink(invitation).fragment ?? ''}`, setup, flags);
  if (!isPlain(setup.launch)) tell('With these flags it may open on a disk of its own, apart from your own game.');
  return serveGame(rom, setup, flags);
}
