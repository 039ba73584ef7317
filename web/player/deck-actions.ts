// The deck's buttons for things to do with a tape or a disk. Their dialogs load when one is first asked for.

import { chooseFile } from '../page/files.ts';
import { ICONS } from '../page/icons.ts';
import { attempt } from '../page/notices.ts';
import type { Shell } from '../page/page.ts';
import type { Playback } from './playback.ts';
import { saveTape } from './transfers.ts';

export interface DeckAction {
  readonly label: string;
  readonly icon: string;
  run(): void;
}

export function showDialog(open: (dialogs: typeof import('../dialogs/index.ts')) => unknown): Promise<void> {
  return attempt('That did not work.', async () => open(await import('../dialogs/index.ts')));
}

export function deckActions(playback: Playback, shell: Shell): DeckAction[] {
  return [
    { label: 'Share', icon: ICONS.share, run: () => showDialog(({ share }) => share(playback)) },
    { label: 'Picture', icon: ICONS.picture, run: () => showDialog(({ picture }) => picture(playback)) },
    { label: 'Disk', icon: ICONS.disk, run: () => showDialog(({ disk }) => disk(playback)) },
    { label: 'Save tape', icon: ICONS.save, run: () => saveTape(playback.deck) },
    { label: 'Open tape', icon: ICONS.open, run: () => chooseFile((file) => shell.openTape(file)) },
    { label: 'Side tapes', icon: ICONS.tapes, run: () => showDialog(({ sideTapes }) => sideTapes(playback)) },
  ];
}
