// The addresses under a game's own: a day's challenge, a challenge that the player has, a program or a recording.

import {
  InputError,
  invitationOfDay,
  invitationOnDisk,
  Library,
  ownKey,
  programPrefix,
  type Rom,
  readSave,
  recordingPrefix,
  sidePrefix,
} from '../../emulator/host.ts';
import { fragmentOf, type GameRequest } from '../page/routes.ts';
import { today } from '../page/today.ts';
import { programsOf, takesPrograms } from '../programs/kinds.ts';
import { store } from '../saves/store.ts';
import { requestOfInvitation } from './invitations.ts';

/** After the address of a game that can still be played, this asks to watch it. */
const REPLAY = 'replay';

/** Watches anything that Recordings lists. It takes no lock, so another tab can go on playing. */
export function requestToWatch(rom: Rom, key: string): GameRequest {
  const address = fragmentOf(key.startsWith(recordingPrefix(rom)) ? key : `${key}/${REPLAY}`);
  return {
    rom,
    address: () => address,
    async insert(session) {
      await session.persist();
      await session.watch(key, await new Library(session.archive).load(key));
    },
  };
}

/** A side game that was never stored, because no key was pressed in it, gives way to the player's own. */
export function requestToPlayOn(rom: Rom, key: string): GameRequest {
  return {
    rom,
    insert: async (session) => ((await store.read(key)) === undefined ? session.playOwn() : session.resumeSide(key)),
  };
}

async function requestOfCard(rom: Rom, id: string): Promise<GameRequest> {
  const invitation = await invitationOnDisk(rom, readSave(await store.read(rom.id), rom).files, id);
  if (!invitation) throw new InputError('That challenge is not in this browser. To send one, use Share.');
  return requestOfInvitation(invitation, { isChosen: true });
}

/** Going to a program that was deleted brings it back. */
async function romOfProgram(base: Rom, name: string): Promise<Rom> {
  const programs = programsOf(base);
  const program = await programs.withKey(programPrefix(base) + name);
  if (!program) throw new InputError('That program is not in this browser. To send one, use Share.');
  if (program.source.deletedAt) await programs.undelete(program);
  return program.rom;
}

/** `path` is what follows the game's id. One that means nothing opens the game. */
export async function requestOfPath(rom: Rom, path: readonly string[]): Promise<GameRequest> {
  const [kind, name = ''] = path;
  if (kind === 'program' && takesPrograms(rom)) return requestOfPath(await romOfProgram(rom, name), path.slice(2));
  if (path.at(-1) === REPLAY) return requestToWatch(rom, [ownKey(rom), ...path.slice(0, -1)].join('/'));
  if (kind === 'recording') return requestToWatch(rom, recordingPrefix(rom) + name);
  if (kind === 'side') return requestToPlayOn(rom, sidePrefix(rom) + name);
  if (kind === 'challenge') return requestOfCard(rom, name);
  if (kind !== 'today' && kind !== 'day') return { rom };
  const invitation = await invitationOfDay(rom, kind === 'day' ? name : today(), today());
  return requestOfInvitation(invitation, { isChosen: true, link: fragmentOf([rom.id, ...path].join('/')) });
}
