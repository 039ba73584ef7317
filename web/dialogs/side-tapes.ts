// The game's side tapes, the tape of the last visit, and any saves that were set aside.

import { lastVisitKey, optionsOnTape, type Rom, readingTape, type Save, sidePrefix } from '../../emulator/host.ts';
import { div } from '../page/dom.ts';
import { download } from '../page/files.ts';
import { datedName, finish } from '../page/time.ts';
import { fileSize } from '../page/wording.ts';
import type { Playback } from '../player/playback.ts';
import { exportSaves } from '../saves/backup.ts';
import { writeBackup } from '../saves/backup-format.ts';
import { SET_ASIDE, store } from '../saves/store.ts';
import { Dialog, note, row } from './dialog.ts';

type Entry = [key: string, record: unknown];

function fieldOf(record: unknown, name: 'savedAt' | 'tape'): string {
  const value = (record as Partial<Save> | null)?.[name];
  return typeof value === 'string' ? value : '';
}

/** Where a tape started, as in "deal 7", if its header says. */
function launchOf(tape: string, rom: Rom): string[] {
  const options = Object.entries(optionsOnTape(tape, rom)).filter(([name]) => name !== 'pointer');
  return options.map(([name, value]) => (name === 'open' ? value : `${name} ${value}`).slice(0, 60));
}

export async function sideTapes(playback: Playback): Promise<void> {
  const dialog = new Dialog('Side tapes');
  const { session } = playback;
  const { rom } = session;

  /** The first press only asks. */
  function deleteButton(key: string): HTMLElement {
    const element = dialog.button('Delete', async () => {
      if (element.textContent === 'Delete') return element.replaceChildren('Delete for good?');
      await store.remove(key);
      await list();
    });
    return element;
  }

  function sideRow([key, record]: Entry): HTMLElement {
    const tape = fieldOf(record, 'tape');
    const name = `Played ${fieldOf(record, 'savedAt').slice(0, 16)}`;
    if (key === session.key) return row(name, 'In the deck now.');
    const resume = async (): Promise<void> => {
      await playback.change(() => session.resumeSide(key));
      dialog.close();
    };
    const save = dialog.button('Save tape', () => download(datedName(rom.id, 'tape'), tape));
    const detail = [...launchOf(tape, rom), fileSize(tape.length)].join(', ');
    return row(name, detail, dialog.button('Resume', resume, 'button primary'), save, deleteButton(key));
  }

  function lastVisitRow([key, record]: Entry): HTMLElement {
    const tape = fieldOf(record, 'tape');
    const watch = async (): Promise<void> => {
      const read = await finish(readingTape(tape, 'your last visit', [rom]), dialog.signal);
      await playback.change(() => session.open(read));
      dialog.close();
    };
    const save = dialog.button('Save tape', () => download(datedName(rom.id, 'tape'), tape));
    const detail = `Until ${fieldOf(record, 'savedAt').slice(0, 16)}. Your game went on from its disk, on a new tape.`;
    return row('Last visit', detail, dialog.button('Watch', watch), save, deleteButton(key));
  }

  function asideRow([key, record]: Entry): HTMLElement {
    // Under the key that it had, so that a newer Inkey can import it.
    const backup = (): string => writeBackup([[key.slice(SET_ASIDE.length, key.lastIndexOf('/')), record]]);
    const save = dialog.button('Download', () => download(datedName(`${rom.id}-set-aside`, 'json'), backup()));
    return row('Set aside', 'A save that this Inkey could not read.', save, deleteButton(key));
  }

  async function list(): Promise<void> {
    const sides = await store.entries(sidePrefix(rom));
    sides.sort(([, a], [, b]) => fieldOf(b, 'savedAt').localeCompare(fieldOf(a, 'savedAt')));
    const aside = await store.entries(`${SET_ASIDE}${rom.id}/`);
    const about = 'A link, a replay or a rewind that you play on becomes a side tape, with a disk of its own.';
    dialog.show(
      note(sides.length > 0 ? about : `There are none yet. ${about}`),
      ...sides.map(sideRow),
      ...(await store.entries(lastVisitKey(rom))).map(lastVisitRow),
      ...aside.map(asideRow),
      div('buttons', dialog.button('Export saves', exportSaves), note('Every game and side tape, in one file.')),
    );
  }

  await session.persist();
  await list();
}
