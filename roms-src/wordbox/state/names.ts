// Names that come from a host or a link, as the Psion can show them.

import { legibleName } from '../../../emulator/index.ts';
import { FONTS } from '../../../emulator/psion5/index.ts';
import { LONGEST_NAME } from '../rules/roster.ts';

export function shownName(name: string): string {
  return legibleName(name, FONTS.system.has).slice(0, LONGEST_NAME).trimEnd();
}
