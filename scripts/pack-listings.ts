// Writes each BASIC's `packed.ts` from its folder in listings/, so that every host can import the programs as text.
// A listing opens with two comments: its title, and a sentence about it.

import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const inCheckout = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

function listingIn(folder: string, file: string): Record<string, string> {
  const text = readFileSync(inCheckout(`${folder}/${file}`), 'utf8');
  const [, title, summary] = /^# (.+)\r?\n# (.+)/.exec(text) ?? [];
  if (!title || !summary) throw new Error(`${folder}/${file} must open with a title and a sentence, each after "# "`);
  return { title, summary, file, text };
}

for (const machine of ['zx81', 'spectrum']) {
  const folder = `listings/${machine}`;
  const files = readdirSync(inCheckout(folder)).filter((name) => name.endsWith('.bas'));
  const listings = files.sort().map((file) => listingIn(folder, file));
  const target = inCheckout(`roms-src/basic/${machine}/packed.ts`);
  const draft = `${target}.${process.pid}`;
  writeFileSync(
    draft,
    `// Written by scripts/pack-listings.ts.
export const LISTINGS: readonly import('../../../emulator/index.ts').Listing[] = ${JSON.stringify(listings)};
`,
  );
  renameSync(draft, target);
}
