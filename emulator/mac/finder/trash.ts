// The Trash. It remembers where each file came from, so that Put Away can return it there.

import * as v from 'valibot';
import type { Program } from '../../core/program.ts';
import type { FileFormat } from '../../core/saved-file.ts';
import { decodeAs } from '../../text/encoding.ts';
import type { Toolbox } from '../toolbox.ts';
import { runAlert } from '../ui/dialog.ts';
import { quoted } from '../ui/draw.ts';
import { type Entry, SYSTEM_FOLDER, TRASH } from '../volume.ts';

interface Origin {
  /** Where the file is now. Its name there differs from `name` if the Trash had one like it. */
  readonly path: string;
  readonly folder: string;
  readonly name: string;
}

const ORIGINS: FileFormat<Origin[]> = {
  name: `${SYSTEM_FOLDER}/Trash Origins`,
  version: 1,
  parse: v.parser(v.array(v.object({ path: v.string(), folder: v.string(), name: v.string() }))),
};
const START_OF_SAVED_FILE = '{"inkey":';

/** Those of the files that are still in the Trash. */
function originsOn({ disk }: Toolbox): Origin[] {
  return (disk.load(ORIGINS).value ?? []).filter(({ path }) => disk.has(path));
}

/** False if the file stays where it is. */
export function throwAway(toolbox: Toolbox, file: Entry): boolean {
  const { disk, volume, flags } = toolbox;
  if (!flags.putAwayGoesHome) return volume.move(file, TRASH);
  const origins = originsOn(toolbox);
  const before = new Set(volume.list(TRASH).map(({ path }) => path));
  if (!volume.move(file, TRASH)) return false;
  const path = volume.list(TRASH).find((entry) => !before.has(entry.path))?.path ?? '';
  disk.save(ORIGINS, [...origins, { path, folder: file.folder, name: file.name }]);
  return true;
}

/** For a file that was thrown away before origins were kept. A program's own file belongs in the System Folder. */
function likelyOrigin({ disk, volume }: Toolbox, { path, name }: Entry): Origin {
  const start = disk.peek(path, START_OF_SAVED_FILE.length);
  const isSavedFile = start !== undefined && decodeAs(start, 'utf-8') === START_OF_SAVED_FILE;
  return { path, name, folder: isSavedFile ? SYSTEM_FOLDER : volume.inbox };
}

/** A program finds its files by name, so the player may swap this one with a namesake that has appeared since. */
export function* putAway(toolbox: Toolbox, file: Entry): Program {
  const { volume } = toolbox;
  const { folder, name } = originsOn(toolbox).find(({ path }) => path === file.path) ?? likelyOrigin(toolbox, file);
  const namesake = volume
    .list(folder)
    .find((entry) => !entry.locked && entry.name.toLowerCase() === name.toLowerCase());
  if (namesake) {
    const text = `There is another ${quoted(name)} in ${quoted(volume.nameOf(folder))} now. Swap them, so that the other is in the Trash?`;
    if ((yield* runAlert(toolbox, { kind: 'caution', text, buttons: ['Cancel', 'Swap'] })) === 'Cancel') return;
    throwAway(toolbox, namesake);
  }
  if (!volume.move({ ...file, name }, folder)) toolbox.beep();
}

export function* emptyTrash(toolbox: Toolbox): Program {
  const text = 'Everything in the Trash will be gone for good.';
  if ((yield* runAlert(toolbox, { kind: 'caution', text, buttons: ['Cancel', 'Empty'] })) === 'Cancel') return;
  toolbox.volume.emptyTrash();
  if (toolbox.flags.putAwayGoesHome) toolbox.disk.remove(ORIGINS.name);
}
