// What a tape turns out to be, whether it came by link or as a file: a challenge, a program, a replay, or a place to start from.

import { invitationOnTape, looksLikeLink, type Rom, readingLink, stepThrough, type Tape } from '../../emulator/host.ts';
import { waitFor } from '../page/long-waits.ts';
import type { GameRequest } from '../page/routes.ts';
import { programOnTape } from '../programs/opening.ts';
import { requestOfInvitation } from './invitations.ts';

/** `source` is "a link" or a file's name. `link` is the fragment, if that is where the tape was. */
export async function requestOfTape(tape: Tape, source: string, link?: string): Promise<GameRequest> {
  const invitation = await invitationOnTape(tape);
  if (invitation) return requestOfInvitation(invitation, { link });
  const { rom, request } = await programOnTape(tape);
  if (request) return request;
  return {
    rom,
    source,
    address: () => link,
    insert: (session) => session.open(tape, `Replay from ${source}`),
  };
}

/** `text` is a fragment, or any text with a link in it. */
export async function requestOfLink(text: string, roms: readonly Rom[]): Promise<GameRequest> {
  const tape = await stepThrough(readingLink(text, roms), { inSlices: waitFor });
  const untracked = text.replace(/[?&].*/s, '');
  return requestOfTape(tape, 'a link', /^#\S*$/.test(untracked) && looksLikeLink(untracked) ? untracked : undefined);
}
