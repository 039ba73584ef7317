// What the two Sinclairs share: a portable television, and forty keys in four rows.

import { div } from '../page/dom.ts';
import { arrow, type Cap, named, type Row } from './caps.ts';
import type { Case, SendKey } from './case.ts';
import { caseKeyboard } from './keyboard.ts';
import './television.css';

/** What the shift key makes of the digits that edit. */
export const EDITING: Readonly<Record<string, string>> = { 5: 'Left', 6: 'Down', 7: 'Up', 8: 'Right', 0: 'Backspace' };

const ARROWS = (['Left', 'Down', 'Up', 'Right'] as const).map((key) => arrow(key));

/** On a phone those keys get a row of their own. */
export function editingRow(...more: Cap[]): Row {
  return [...more, ...ARROWS, named('DELETE', 'Backspace')].map((cap) => ({ ...cap, only: 'bare' }));
}

/** From a table with a key a line, and `|` between what is printed on and around it. */
export function capsFrom(table: string, cap: (...print: string[]) => Cap): Cap[] {
  return table.split(/\s{2,}/).map((entry) => cap(...entry.split('|')));
}

export function sinclairCase(rows: readonly Row[], badge: string, send: SendKey): Case {
  const glass = div('glass');
  const keyboard = caseKeyboard(rows, send);
  const fascia = div('fascia', div('dial'), div('knobs', div('knob'), div('knob')), div('grille'), div('pilot'));
  const lid = div('lid');
  lid.dataset.print = badge;
  return {
    head: div('head television', div('tube', glass), fascia),
    glass,
    base: div('base', lid, keyboard.element),
    keyboard,
    size: { width: 352, height: 358, head: 232 },
    em: 8,
  };
}
