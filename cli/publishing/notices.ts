// The licences of the packages in a build, as a text to go with it.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const NOTICES = 'third-party-notices.txt';

export interface Licence {
  readonly name: string;
  readonly version?: string;
  readonly identifier?: string;
  readonly text?: string;
}

export function licenceOfPackage(folder: string): Licence {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && /^(licen[cs]e|copyright)/i.test(file.name),
  );
  const text = files.map((file) => readFileSync(join(folder, file.name), 'utf8').trim()).join('\n\n');
  return { name, version, identifier: license, text };
}

function noticeOf({ name, version, identifier = 'no licence is named', text = '' }: Licence): string {
  return `${'='.repeat(78)}\n${[name, version].join(' ').trim()} (${identifier})\n\n${text}`.trim();
}

export function writeNotices(subject: string, licences: readonly Licence[]): string {
  const notices = [...new Set(licences.map(noticeOf))].sort();
  return `${subject} contains code or data from these packages.\n\n${notices.join('\n\n')}\n`;
}
