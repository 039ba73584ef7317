// Every game on this page. Only code that loads on demand imports this, by which time the user's own games are known.

import type { Rom } from '../../emulator/host.ts';
import { ROMS as BUILT_IN } from '../../roms-src/catalogue.ts';
import { ownRoms } from './roms.ts';

export const ROMS: readonly Rom[] = import.meta.env.KIT
  ? ownRoms
  : [...ownRoms, ...BUILT_IN.filter((rom) => !ownRoms.some(({ id }) => id === rom.id))];
