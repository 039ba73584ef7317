// People's names, as far as the Spectrum can show them. A screen reader is told them in full.

import { collapseSpace, foldText, stripAccents } from '../../../emulator/index.ts';

const isShowable = (character: string): boolean => /^[ -~£]$/.test(stripAccents(character));

/** The nearest that there is. Failing that, a letter becomes "?" and anything else is dropped. */
function standIn(character: string): string {
  return foldText(character, isShowable).text || (/\p{L}/u.test(character) ? '?' : '');
}

/** At most `width` characters. A full stop marks a cut. */
export function shownName(name: string, width: number): string {
  const shown = [...collapseSpace([...name].map(standIn).join(''))];
  if (shown.every((character) => character === '?' || character === ' ')) return 'A friend';
  return shown.length > width
    ? `${shown
        .slice(0, width - 1)
        .join('')
        .trimEnd()}.`
    : shown.join('');
}
