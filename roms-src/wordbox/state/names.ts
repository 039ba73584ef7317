// Names that come from a host or a link, as the Psion can show them.

import { collapseSpace, foldText } from '../../../emulator/index.ts';
import { FONTS } from '../../../emulator/psion5/index.ts';
import { LONGEST_NAME } from '../rules/roster.ts';

/** Łukasz becomes Lukasz. A letter with nothing like it becomes a question mark, and a picture is left out. */
export function shownName(name: string): string {
  const shown = [...name].map(
    (character) => foldText(character, FONTS.system.has).text || (/\p{L}/u.test(character) ? '?' : ''),
  );
  return collapseSpace(shown.join('').slice(0, LONGEST_NAME)) || '?';
}
