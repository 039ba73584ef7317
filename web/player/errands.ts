// The things to do with a tape or a disk. Their dialogs load when one is first asked for.

import { DISK_FULL, LIMITS } from '../../emulator/host.ts';
import { bytesOf } from '../page/arrivals.ts';
import { chooseFile } from '../page/files.ts';
import { ICONS } from '../page/icons.ts';
import { attempt, notifyBriefly } from '../page/notices.ts';
import type { Shell } from '../page/page.ts';
import type { Errand } from './deck-panel.ts';
import { saveTape } from './fault.ts';
import type { Playback } from './playback.ts';

type Dialogs = typeof import('../dialogs/index.ts');

export function showDialog(name: keyof Dialogs, playback: Playback): Promise<void> {
  return attempt('That did not work.', async () => (await import('../dialogs/index.ts'))[name](playback));
}

export async function putOnDisk(playback: Playback, file: File): Promise<void> {
  const bytes = await bytesOf(file, LIMITS.diskBytes, DISK_FULL);
  const name = playback.session.dropFile(file.name, bytes);
  notifyBriefly(`${name} is now on the disk.`);
  await playback.session.persist();
}

export function errandsOf(playback: Playback, shell: Shell): Errand[] {
  return [
    { label: 'Share', icon: ICONS.share, run: () => showDialog('share', playback) },
    { label: 'Picture', icon: ICONS.picture, run: () => showDialog('picture', playback) },
    { label: 'Disk', icon: ICONS.disk, run: () => showDialog('disk', playback) },
    { label: 'Save tape', icon: ICONS.save, run: () => saveTape(playback.deck) },
    { label: 'Open tape', icon: ICONS.open, run: () => chooseFile((file) => shell.openTape(file)) },
    { label: 'Side tapes', icon: ICONS.tapes, run: () => showDialog('sideTapes', playback) },
  ];
}
