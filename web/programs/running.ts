// Starts a program from its beginning, as it is stored or as it has been edited. The run before becomes a recording.

import { type Program, programIn, textIn, toBytes } from '../../emulator/host.ts';
import { attempt, clearNotices } from '../page/notices.ts';
import type { GameRequest } from '../page/routes.ts';
import type { Playback } from '../player/playback.ts';
import { store } from '../saves/store.ts';
import { programsOf } from './kinds.ts';

/** Whether it has a save, and so would go on from where it was left. */
export async function hasBeenRun({ key, source }: Program): Promise<boolean> {
  return !source.isUnfinished && (await store.read(key)) !== undefined;
}

/** A name for a listing that has no file: the words of its opening comment. */
export function titleIn(listing: string): string {
  const [, words = ''] = /^\s*(?:#(?! *Auto \d)|\d+ *REM )(.*)/i.exec(listing) ?? [];
  return /[\p{L}\d][\p{L}\d '-]{0,29}/u.exec(words)?.[0].trim() ?? 'My program';
}

export function runAgain(playback: Playback): Promise<void> {
  return attempt('The program did not start.', () =>
    playback.change(async (session) => {
      const { file = '', content } = programIn(session.rom)?.source ?? {};
      await session.playOwn();
      // A machine's own file is left as the disk has it, since SAVE may have put a high score there.
      const isListing = content !== undefined && textIn(content) !== undefined;
      clearNotices();
      await session.restart({ files: new Map(isListing ? [[file, content]] : []) }, { mayKeep: false });
    }),
  );
}

/** Makes a listing a program of the player's. It starts with the settings and the disk of the machine on show. */
export async function requestOfNew(playback: Playback, file: string, listing: string): Promise<GameRequest> {
  const { header, files } = playback.deck;
  const program = await programsOf(playback.session.rom).add({ file, content: toBytes(listing) });
  const disk = new Map([...files].filter(([name, bytes]) => name !== header.options.open || !textIn(bytes)));
  disk.set(program.source.file, program.source.content);
  return {
    rom: program.rom,
    async insert(session) {
      await session.playOwn();
      await session.restart(
        { options: header.options, files: new Map([...disk, ...session.deck.files]) },
        { mayKeep: false },
      );
    },
  };
}
