// The game's side tapes, the tape of the last visit, and any saves that were set aside.

import { signal } from '@preact/signals-core';
import { lastVisitKey, optionsOnTape, type Rom, readingTape, type Save, sidePrefix } from '../../emulator/host.ts';
import { type Child, div, PRIMARY } from '../page/dom.ts';
import { download } from '../page/files.ts';
import { datedName, finish } from '../page/time.ts';
import { fileSize } from '../page/wording.ts';
import type { Playback } from '../player/playback.ts';
import { writeBackup } from '../saves/backup-format.ts';
import { exportSaves, SET_ASIDE, store } from '../saves/store.ts';
import { type Dialog, note, openDialog, row } from './dialog.ts';

type Entry = [key: string, record: unknown];
type Stored = Readonly<Record<'sides' | 'lastVisit' | 'aside', readonly Entry[]>>;

function fieldOf(record: unknown, name: 'savedAt' | 'tape'): string {
  const value = (record as Partial<Save> | null)?.[name];
  return typeof value === 'string' ? value : '';
}

/** Where a tape started, as in "deal 7", if its header says. */
function launchOf(tape: string, rom: Rom): string[] {
  const options = Object.entries(optionsOnTape(tape, rom)).filter(([name]) => name !== 'pointer');
  return options.map(([name, value]) => (name === 'open' ? value : `${name} ${value}`).slice(0, 60));
}

async function readStored(rom: Rom): Promise<Stored> {
  const sides = await store.entries(sidePrefix(rom));
  sides.sort(([, a], [, b]) => fieldOf(b, 'savedAt').localeCompare(fieldOf(a, 'savedAt')));
  const [lastVisit, aside] = [await store.entries(lastVisitKey(rom)), await store.entries(`${SET_ASIDE}${rom.id}/`)];
  return { sides, lastVisit, aside };
}

function content(dialog: Dialog, playback: Playback, atFirst: Stored): Child[] {
  const stored = signal(atFirst);
  const { session } = playback;
  const { rom } = session;

  /** The first press only asks. */
  function deleteButton(key: string): HTMLElement {
    const asked = signal(false);
    async function press(): Promise<void> {
      if (asked.value) {
        await store.remove(key);
        stored.value = await readStored(rom);
      } else asked.value = true;
    }
    return dialog.button(() => (asked.value ? 'Delete for good?' : 'Delete'), press);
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
    return row(name, detail, dialog.button('Resume', resume, PRIMARY), save, deleteButton(key));
  }

  function lastVisitRow([key, record]: Entry): HTMLElement {
    const tape = fieldOf(record, 'tape');
    const watch = async (): Promise<void> => {
      const read = await finish(readingTape(tape, 'your last visit', [rom]), dialog.end);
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

  function rows(): HTMLElement[] {
    const { sides, lastVisit, aside } = stored.value;
    const about = 'A link, a replay or a rewind that you play on becomes a side tape, with a disk of its own.';
    const introduction = note(sides.length > 0 ? about : `There are none yet. ${about}`);
    return [introduction, ...sides.map(sideRow), ...lastVisit.map(lastVisitRow), ...aside.map(asideRow)];
  }

  return [
    rows,
    div('buttons', dialog.button('Export saves', exportSaves), note('Every game and side tape, in one file.')),
  ];
}

export async function sideTapes(playback: Playback): Promise<void> {
  await playback.save();
  const stored = await readStored(playback.session.rom);
  openDialog('Side tapes', (dialog) => content(dialog, playback, stored));
}
