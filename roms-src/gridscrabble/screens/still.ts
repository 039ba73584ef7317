// A program that only shows one of a chain's backups, so that the command line can take its picture.

import type { RomFor } from '../../../emulator/index.ts';
import { gridscrabble } from '../rom.ts';
import type { Chain } from '../rules/chain.ts';
import { drawBackup } from './backups.ts';

export function stillOf(chain: Chain, remix: number): RomFor<'spectrum'> {
  return {
    ...gridscrabble,
    load: async () => (zx) => ({
      run: () => zx.show<void>({ draw: (canvas) => drawBackup(canvas, chain, remix) }),
      state: () => ({}),
      syncFields: [],
    }),
  };
}
