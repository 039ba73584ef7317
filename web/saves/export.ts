// Downloads records as a file of saves, or as several if one would be too large to import.

import { download } from '../page/files.ts';
import { notify } from '../page/notices.ts';
import { datedName } from '../page/tasks.ts';
import { counted } from '../page/wording.ts';
import { type Records, splitBackup, writeBackup } from './backup-format.ts';

export function exportRecords(records: Records): void {
  const parts = splitBackup(records);
  for (const [at, part] of parts.entries()) {
    const stem = parts.length > 1 ? `inkey-saves-${at + 1}-of-${parts.length}` : 'inkey-saves';
    download(datedName(stem, 'json'), writeBackup(part), 'application/json');
  }
  if (parts.length > 1)
    notify(`Your saves fill ${parts.length} files. Keep them all, and import them one by one, in any order.`);
  const unread = records.filter(([, record]) => record === undefined).length;
  if (unread > 0) notify(`The export lacks ${counted(unread, 'record')} that the browser could not read.`);
}
