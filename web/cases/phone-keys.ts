// A machine's keys, laid out for a small screen: three rows of letters, and a second page with all the rest.

import { arrow, type Cap, named, type Row } from './caps.ts';
import './phone-keys.css';

const LETTERS = ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'];
const ARROWS = (['Left', 'Down', 'Up', 'Right'] as const).map((key) => arrow(key));
const MOST_IN_A_ROW = 8;

/** These are on both pages, in the same places. A word would not fit on them, so each has a drawing. */
const DRAWINGS = {
  Shift: 'M12 4.5l7.5 8H15.5v6h-7v-6H4.5z',
  Backspace: 'M9 6h12v12H9l-6-6zM12 9.5l5 5m0-5-5 5',
  Space: 'M5 11v5h14v-5',
  Enter: 'M19 6v8H5.5M9.5 10l-4 4 4 4',
};

export function phonePages(machineCaps: readonly Cap[]): Row[][] {
  const purpose = (cap: Cap): string | undefined => cap.modifier ?? cap.key?.replace(/^[a-z]$/, cap.face);
  // Shift is on a machine twice, and a Sinclair has no keys of its own for the arrows or for deleting.
  const caps = new Map([named('', 'Backspace'), ...machineCaps, ...ARROWS].map((cap) => [purpose(cap), cap]));
  function take(name: string, more?: Partial<Cap>): Cap {
    const cap = { face: name, ...caps.get(name), width: 1, ...more };
    caps.delete(name);
    return cap;
  }
  const drawn = (name: keyof typeof DRAWINGS, width: number): Cap =>
    take(name, { drawing: DRAWINGS[name], legends: {}, width });

  const [top = [], middle = [], bottom = [], digits = []] = [...LETTERS, '1234567890'].map((faces) =>
    [...faces].map((face) => take(face)),
  );
  const [shift, erase, space, enter] = [
    drawn('Shift', 1),
    drawn('Backspace', 1.2),
    drawn('Space', 1),
    drawn('Enter', 1.3),
  ];
  const arrows = ARROWS.map(({ key = '' }) => take(key));
  const rest = [...[...caps].flatMap(([name = '', cap]) => (cap.isRare ? [] : take(name))), ...arrows];
  const overflow = rest.splice(MOST_IN_A_ROW);
  return [
    [top, [...middle, erase], [{ face: '123', name: 'Other keys', turnsPage: true }, shift, ...bottom, space, enter]],
    [
      digits,
      [...rest, erase],
      [
        { face: 'ABC', name: 'Letters', turnsPage: true },
        shift,
        ...overflow,
        { ...space, width: 1 + bottom.length - overflow.length },
        enter,
      ],
    ],
  ];
}
