// The files on the machine's disk: take one out, put one in, or delete one.

import { signal } from '@preact/signals-core';
import { type Child, div } from '../page/dom.ts';
import { chooseFile, download } from '../page/files.ts';
import { fileSize } from '../page/wording.ts';
import type { Playback } from '../player/playback.ts';
import { putOnDisk } from '../player/transfers.ts';
import { type Dialog, note, openDialog, row } from './dialog.ts';

/** A file's own name, without the drive or folder that it is in. */
export function baseName(name: string): string {
  return name.split(/[\\/]/).at(-1) || name;
}

function content(dialog: Dialog, playback: Playback): Child[] {
  function fileRow([name, bytes]: [string, Uint8Array]): HTMLElement {
    const isDeleted = signal(false);
    const undo = dialog.button('Undo', () => setDeleted(false), { hidden: () => !isDeleted.value });
    const erase = dialog.button('Delete', () => setDeleted(true), { hidden: () => isDeleted.value });
    async function setDeleted(deleted: boolean): Promise<void> {
      await playback.edit((session) => session.swapFile(name, deleted ? undefined : bytes));
      isDeleted.value = deleted;
      (deleted ? undo : erase).focus();
    }
    return row(
      name,
      () => (isDeleted.value ? 'Deleted. You can undo that until you close this.' : fileSize(bytes.length)),
      dialog.button('Download', () => download(baseName(name), bytes)),
      playback.deck.live && erase,
      undo,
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
        note(playback.session.rom.language ? 'LOAD finds a program that is put here.' : 'Or drop one on the page.'),
      ),
  ];
}

export function disk(playback: Playback): void {
  openDialog('Disk', (dialog) => content(dialog, playback));
}
