// The standard dialog for choosing a file, by its name, its folder and its disk.

import type { Program } from '../../core/program.ts';
import { DRIVES, folderOf, nameOf } from '../drives.ts';
import type { System } from '../system.ts';
import { ChoiceLine } from './choice-line.ts';
import { CANCEL, type DialogButton, OK, showDialog } from './dialog.ts';

export interface FileDialog {
  readonly title: string;
  /** The file to start on. */
  readonly path?: string;
  /** Which files to offer. */
  accepts?(path: string): boolean;
  /** Why a file will not do, if it will not. */
  refusal?(path: string): string | undefined;
  /** Adds a Test button, which calls it. */
  test?(path: string): void;
}

const WIDTH = 220;
const NO_FILE = '';

export function* chooseFile(
  system: System,
  everyPath: readonly string[],
  request: FileDialog,
): Program<string | undefined> {
  const { title, path: start = NO_FILE, test } = request;
  const paths = everyPath.filter((path) => request.accepts?.(path) ?? true);

  const name = new ChoiceLine('Name', [start], start, { width: WIDTH, show: (path) => nameOf(path) || '(No files)' });
  const folder = new ChoiceLine('Folder', [folderOf(start)], folderOf(start), {
    width: WIDTH,
    show: (path) => path.slice('C:'.length),
    changed: listFiles,
  });
  const disk = new ChoiceLine<string>('Disk', DRIVES, start.charAt(0), { changed: listFolders });

  function listFiles(): void {
    const here = paths.filter((path) => folderOf(path) === folder.value);
    name.offer(here.length > 0 ? here : [NO_FILE]);
  }

  function listFolders(): void {
    const folders = [...new Set(paths.filter((path) => path.startsWith(disk.value)).map(folderOf))].sort();
    folder.offer(folders.length > 0 ? folders : [`${disk.value}:\\`]);
    listFiles();
  }

  const refusal = (): string | undefined =>
    name.value === NO_FILE ? 'There is no file here' : request.refusal?.(name.value);
  const tryOut: DialogButton = {
    label: 'Test',
    key: 'Ctrl+T',
    run() {
      const reason = refusal();
      if (reason) system.inform(reason);
      else test?.(name.value);
    },
  };

  listFolders();
  const buttons = test ? [CANCEL, tryOut, OK] : undefined;
  return (yield* showDialog(system, { title, lines: [name, folder, disk], buttons, refusal })) && name.value;
}
