// The licences of the libraries and data that the bundles contain, gathered into one file that ships with them.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inPackage } from '../../cli/installation.ts';

/** The packages in the first column of the tables in docs/credits.md. */
function creditedPackages(): string[] {
  const credits = readFileSync(inPackage('docs', 'credits.md'), 'utf8');
  return (credits.match(/^\| `[^|]+\|/gm) ?? []).flatMap((cell) => cell.match(/(?<=`)[@\w][\w/.-]*(?=`)/g) ?? []);
}

/** Throws if a bundle holds a package that is not credited. */
export function checkCredited(moduleIds: readonly string[]): void {
  const credited = creditedPackages();
  const packages = moduleIds.flatMap(
    (id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id.replaceAll('\\', '/'))?.[1] ?? [],
  );
  const missing = new Set(packages.filter((name) => !credited.includes(name)));
  if (missing.size > 0) throw new Error(`Add to docs/credits.md: ${[...missing].join(', ')}`);
}

function noticeOf(name: string): string {
  const folder = inPackage('node_modules', name);
  const { version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copyright)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${'='.repeat(78)}\n${name} ${version} (${license})`, ...texts].join('\n\n');
}

export function thirdPartyNotices(): string {
  return `Inkey contains code or data from these packages.\n\n${creditedPackages().map(noticeOf).join('\n\n')}\n`;
}
