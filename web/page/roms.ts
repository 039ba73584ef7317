// The games on this page: the catalogue, and any that `inkey serve --rom` has added. No tape or link can add one.

import type { Rom } from '../../emulator/host.ts';
import { ROMS } from '../../roms-src/catalogue.ts';
import { attempt } from './notices.ts';

export function ownRomAddresses(): string[] {
  const tags = document.querySelectorAll<HTMLMetaElement>('meta[name="inkey-rom"]');
  return Array.from(tags, ({ content }) => new URL(content, document.baseURI).href);
}

export async function loadRoms(): Promise<readonly Rom[]> {
  const own: Rom[] = [];
  for (const address of ownRomAddresses()) {
    await attempt('Your game did not load.', async () => {
      const module: { default: Rom } = await import(/* @vite-ignore */ address);
      own.push(module.default);
    });
  }
  return [...own, ...ROMS.filter((rom) => !own.some(({ id }) => id === rom.id))];
}
