// The files on the machine's disk: take one out, or put one in.

import { type Child, div } from '../page/dom.ts';
import { chooseFile, download } from '../page/files.ts';
import { fileSize } from '../page/wording.ts';
import type { Playback } from '../player/playback.ts';
import { copyToOwn, putOnDisk } from '../player/transfers.ts';
import { type Dialog, note, openDialog, row } from './dialog.ts';

/** Under its own name, without the drive or folder that it is in. */
export function downloadFromDisk(name: string, bytes: Uint8Array): void {
  download(name.split(/[\\/]/).at(-1) || name, bytes);
}

function content(dialog: Dialog, playback: Playback): Child[] {
  function fileRow([name, bytes]: [string, Uint8Array]): HTMLElement {
    const keep = (): Promise<void> => {
      dialog.close();
      return copyToOwn(playback, new Map([[name, bytes]]));
    };
    const save = dialog.button('Download', () => downloadFromDisk(name, bytes));
    return row(
      name,
      fileSize(bytes.length),
      playback.session.key !== playback.session.rom.id && dialog.button('Copy to my disk', keep),
      save,
    );
  }

  function add(file: File): Promise<void> {
    return dialog.attempt(async () => {
      await putOnDisk(playback, file);
      dialog.close();
    });
  }

  const { files, live } = playback.deck;
  return [
    note(
      files.size > 0
        ? 'The game keeps its scores, settings and position in these files.'
        : 'There is nothing on this disk yet.',
    ),
    ...[...files].sort(([a], [b]) => a.localeCompare(b)).map(fileRow),
    live &&
      div(
        'buttons',
        dialog.button('Put a file on the disk…', () => chooseFile(add)),
        note('Or drop one on the page.'),
      ),
  ];
}

export function disk(playback: Playback): void {
  openDialog('Disk', (dialog) => content(dialog, playback));
}
