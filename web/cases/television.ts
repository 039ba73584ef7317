// What the two Sinclairs share: a portable television, and forty keys in four rows.

import { div } from '../page/dom.ts';
import type { Cap, Row } from './caps.ts';
import type { Case, SendKey } from './case.ts';
import { caseKeyboard } from './keyboard.ts';
import { CASE_SIZES } from './sizes.ts';
import './television.css';

/** What the shift key makes of the digits that edit. */
export const EDITING: Readonly<Record<string, string>> = { 5: 'Left', 6: 'Down', 7: 'Up', 8: 'Right', 0: 'Backspace' };

/** From a table with a key a line, and `|` between what is printed on and around it. */
export function capsFrom(table: string, cap: (...print: string[]) => Cap): Cap[] {
  return table.split(/\s{2,}/).map((entry) => cap(...entry.split('|')));
}

export function sinclairCase(rows: readonly Row[], badge: string, send: SendKey, forPhones?: Row): Case {
  const glass = div('glass');
  const keyboard = caseKeyboard(rows, send, forPhones);
  const fascia = div('fascia', div('dial'), div('knobs', div('knob'), div('knob')), div('grille'), div('pilot'));
  const lid = div('lid');
  lid.dataset.print = badge;
  return {
    head: div('head television', div('tube', glass), fascia),
    glass,
    base: div('base', lid, keyboard.element),
    keyboard,
    size: CASE_SIZES.television,
    em: 8,
  };
}
