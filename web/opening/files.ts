// The one way in for a file, whether it was dropped, chosen or pasted. Its content says what it is.

import {
  DISK_FULL,
  InputError,
  invitationInFile,
  LIMITS,
  looksLikeLink,
  looksLikeTape,
  ownerOfFile,
  readingTape,
  stepThrough,
  TOO_BIG,
} from '../../emulator/host.ts';
import { importSaves } from '../dialogs/import.ts';
import { ROMS } from '../page/catalogue.ts';
import { bytesOf } from '../page/files.ts';
import { waitFor } from '../page/long-waits.ts';
import { attempt } from '../page/notices.ts';
import type { Shell } from '../page/page.ts';
import type { GameRequest } from '../page/routes.ts';
import { SITE_TITLE } from '../page/site.ts';
import { putOnDisk } from '../player/transfers.ts';
import { PASTED, programOpener } from '../programs/opening.ts';
import { readFragment } from './fragment.ts';
import { requestOfInvitation } from './invitations.ts';
import { requestOfLink, requestOfTape } from './tapes.ts';

/** Gives the work that opens a file, if the file is of its kind. `start` is the first of its text, in ASCII. */
type Opener = (start: string, file: File, shell: Shell, isDropped: boolean) => Work | Promise<Work>;
type Work = (() => Promise<unknown>) | undefined;

const START_BYTES = 4096;

export const WHAT_OPENS = import.meta.env.KIT
  ? 'a tape, a recording or a file of saves'
  : 'a tape, a recording, a puzzle, a chain, a BASIC program or a file of saves';

const saves: Opener = (start, file, shell) =>
  /^\s*\{\s*"inkeySaves"/.test(start) ? () => importSaves(file, shell) : undefined;

const tape: Opener = (start, file, shell) => {
  if (!looksLikeTape(start) && !/\.tape$/i.test(file.name)) return undefined;
  return async () => {
    const read = await stepThrough(readingTape(await bytesOf(file, LIMITS.tapeBytes, TOO_BIG), file.name, ROMS), {
      inSlices: waitFor,
    });
    await shell.play(await requestOfTape(read, file.name));
  };
};

const puzzleOrChain: Opener = (start, file, shell) => {
  const rom = ownerOfFile(ROMS, start);
  if (!rom) return undefined;
  return async () => {
    const bytes = await bytesOf(file, LIMITS.diskBytes, DISK_FULL);
    await shell.play(requestOfInvitation(await invitationInFile(rom, file.name, bytes)));
  };
};

const program: Opener = (_start, file, shell, isDropped) => programOpener(file, shell, isDropped);

/** Every kind of file that Inkey opens, in the order in which they are tried. A new kind joins this and WHAT_OPENS. */
const OPENERS: readonly Opener[] = [saves, tape, puzzleOrChain, ...(import.meta.env.KIT ? [] : [program])];

async function workFor(file: File, shell: Shell, isDropped = false): Promise<Work> {
  const text = await file.slice(0, START_BYTES).text();
  // Keeping only ASCII drops a BOM, and the zeros of UTF-16.
  const start = text.replace(/\p{Zs}/gu, ' ').replace(/[^\t\n\r -~]/g, '');
  for (const opener of OPENERS) {
    const work = await opener(start, file, shell, isDropped);
    if (work) return work;
  }
  return undefined;
}

export async function openFile(file: File, shell: Shell): Promise<void> {
  const work = await workFor(file, shell);
  if (!work) throw new InputError(`${SITE_TITLE} opens ${WHAT_OPENS}, and this is none of those.`, { file: file.name });
  await work();
}

/** An address such as `#/sild/today`, anywhere in a text. */
async function requestOfAddressIn(text: string): Promise<GameRequest | undefined> {
  const [fragment] = /#\/[\w/-]+/.exec(text) ?? [];
  return fragment ? readFragment(fragment) : undefined;
}

/** Opens a link, a message that holds one, or the text of a file. */
export async function openText(text: string, shell: Shell): Promise<void> {
  const work = await workFor(new File([text], PASTED), shell);
  if (work) return void (await work());
  const request = await (looksLikeLink(text) ? requestOfLink(text, ROMS) : requestOfAddressIn(text));
  const lacking = import.meta.env.KIT ? 'link in that' : 'Inkey link in that, and no BASIC listing';
  if (!request) throw new InputError(`There is no ${lacking}. Copy all of it, and paste it again.`);
  await shell.play(request);
}

/** A file may open a dialog that asks something, and the next file must not replace it. */
async function dialogAnswered(): Promise<void> {
  const dialog = document.querySelector('dialog[open]');
  if (dialog) await new Promise((closed) => dialog.addEventListener('close', closed));
}

/** A file that Inkey does not open goes onto the disk of the game on show, if there is one. */
export async function takeDropped(files: readonly File[], shell: Shell): Promise<void> {
  for (const [at, file] of files.entries()) {
    if (at > 0) await dialogAnswered();
    await attempt('The file was not taken.', async () => {
      const { playback } = shell;
      if (!playback) return openFile(file, shell);
      const work = await workFor(file, shell, true);
      return work ? work() : putOnDisk(playback, file);
    });
  }
}
