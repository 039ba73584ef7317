// The deck's buttons for things to do with a tape or a disk.

import { ICONS } from '../page/icons.ts';
import { showDialog } from '../page/on-demand.ts';
import type { Shell } from '../page/page.ts';
import type { Playback } from './playback.ts';
import { saveTape } from './save-tape.ts';

export interface DeckAction {
  readonly label: string;
  readonly icon: string;
  run(): void;
}

export function deckActions(playback: Playback, shell: Shell): DeckAction[] {
  return [
    { label: 'Share', icon: ICONS.share, run: () => showDialog(({ share }) => share(playback)) },
    { label: 'Picture', icon: ICONS.picture, run: () => showDialog(({ picture }) => picture(playback)) },
    { label: 'Disk', icon: ICONS.disk, run: () => showDialog(({ disk }) => disk(playback)) },
    { label: 'Save tape', icon: ICONS.save, run: () => saveTape(playback.deck) },
    { label: 'Open', icon: ICONS.open, run: () => showDialog(({ open }) => open(shell)) },
    { label: 'Recordings', icon: ICONS.tapes, run: () => showDialog(({ recordings }) => recordings(shell)) },
  ];
}
