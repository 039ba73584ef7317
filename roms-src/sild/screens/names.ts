// People's names, as far as the Spectrum can show them. A screen reader is told them in full.

import { legibleName } from '../../../emulator/index.ts';

/** At most `width` characters. A full stop marks a cut. */
export function shownName(name: string, width: number): string {
  const shown = legibleName(name);
  return shown.length > width ? `${shown.slice(0, width - 1).trimEnd()}.` : shown;
}
