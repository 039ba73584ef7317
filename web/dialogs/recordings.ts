// Recordings: past play, newest first, and any saves that were set aside.

import { signal } from '@preact/signals-core';
import { Archive, LIMITS, Library, megabytes, ownKey, type Rom, withPrograms } from '../../emulator/host.ts';
import { ROMS } from '../page/catalogue.ts';
import { type Child, h } from '../page/dom.ts';
import { download } from '../page/files.ts';
import type { Shell } from '../page/page.ts';
import { workQueue } from '../page/queue.ts';
import { datedName } from '../page/tasks.ts';
import { writeBackup } from '../saves/backup-format.ts';
import { HOST } from '../saves/host.ts';
import { exportSaves, SET_ASIDE, store } from '../saves/store.ts';
import { type Dialog, note, openDialog, row } from './dialog.ts';
import { type Listed, recordingRow } from './recording-row.ts';
import './recordings.css';

const ROWS_AT_ONCE = 40;
const BUDGET =
  `Each game keeps ${megabytes(LIMITS.recordingBytes)} of recordings. Past that the oldest go, ` +
  'but never one that you have kept or marked, or that can still be played.';

type SetAside = readonly [key: string, record: unknown];

async function listOf(rom: Rom): Promise<Listed[]> {
  const library = new Library(new Archive(rom, HOST));
  return (await library.list()).map((entry) => ({ ...entry, rom, library }));
}

function setAsideRow(dialog: Dialog, [key, record]: SetAside): HTMLElement {
  const original = key.slice(SET_ASIDE.length, key.lastIndexOf('/'));
  // Under the key that it had, so that a newer Inkey can import it.
  const save = (): void => download(datedName('inkey-set-aside', 'json'), writeBackup([[original, record]]));
  const isDeleted = signal(false);
  async function setDeleted(deleted: boolean): Promise<void> {
    await (deleted ? store.remove(key) : store.write(key, record));
    isDeleted.value = deleted;
  }
  return row(
    'Set aside',
    () => (isDeleted.value ? 'Deleted.' : `A save that this Inkey could not read: ${original}.`),
    dialog.button('Undo', () => setDeleted(false), { hidden: () => !isDeleted.value }),
    dialog.button('Download', save, { hidden: () => isDeleted.value }),
    dialog.button('Delete', () => setDeleted(true), { hidden: () => isDeleted.value }),
  );
}

function content(dialog: Dialog, shell: Shell, entries: readonly Listed[], aside: readonly SetAside[]): Child[] {
  const context = { dialog, shell, inTurn: workQueue() };
  const shown = signal(0);
  const list = h('ul', { class: 'recordings', hidden: entries.length === 0 });
  function showMore(): void {
    const next = entries.slice(shown.value, shown.value + ROWS_AT_ONCE);
    list.append(...next.map((entry) => recordingRow(entry, context)));
    shown.value += next.length;
  }
  showMore();
  return [
    entries.length === 0 && note('Nothing yet. Every game that you play is recorded, and will be here to watch again.'),
    list,
    dialog.button('Show older ones', showMore, { hidden: () => shown.value >= entries.length }),
    ...aside.map((one) => setAsideRow(dialog, one)),
    row('Room', BUDGET, dialog.button('Export saves', exportSaves)),
  ];
}

/** In the player it lists that game's recordings, and on the shelf those of every game. */
export async function recordings(shell: Shell): Promise<void> {
  const { playback } = shell;
  await playback?.save();
  const rom = playback?.session.rom;
  const entries = (await Promise.all((rom ? [rom] : await withPrograms(ROMS, HOST)).map(listOf))).flat();
  if (!rom) entries.sort((a, b) => b.savedAt.localeCompare(a.savedAt));
  const aside = await store.entries(rom ? `${SET_ASIDE}${ownKey(rom)}/` : SET_ASIDE);
  openDialog('Recordings', (dialog) => content(dialog, shell, entries, aside), { class: 'wide' });
}
