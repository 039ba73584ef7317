// The compact Mac: a beige front with a disk slot, and its keyboard.

import { div } from '../page/dom.ts';
import { arrow, type Cap, letter, named, type Row, symbols } from './caps.ts';
import type { Case, SendKey } from './case.ts';
import { caseKeyboard } from './keyboard.ts';
import { CASE_SIZES } from './sizes.ts';
import './mac.css';

const letters = (faces: string): Cap[] => [...faces].map((face) => letter(face));
const shift = (width: number): Cap => ({ face: 'Shift', modifier: 'Shift', width });
const command = (width: number): Cap => ({ face: '⌘', name: 'Command', modifier: 'Cmd', width });
const RARE = { isRare: true };

const ROWS: readonly Row[] = [
  [
    named('Esc', 'Escape'),
    ...symbols('1! 2@ 3# 4$ 5% 6^ 7& 8* 9( 0) -_'),
    ...symbols('=+', RARE),
    named('Delete', 'Backspace', { width: 1.5 }),
  ],
  [named('Tab', 'Tab', { width: 1.5, ...RARE }), ...letters('QWERTYUIOP'), ...symbols('[{ ]} \\|', RARE)],
  [command(1.75), ...letters('ASDFGHJKL'), ...symbols(';: \'"'), named('Return', 'Enter', { width: 1.75 })],
  [shift(2.25), ...letters('ZXCVBNM'), ...symbols(',< .> /?'), shift(1.25), arrow('Up')],
  [
    command(1.25),
    ...symbols('`~', RARE),
    named('', 'Space', { width: 9.25 }),
    arrow('Left'),
    arrow('Right'),
    arrow('Down'),
  ],
];

export function build(send: SendKey): Case {
  const glass = div('glass');
  const keyboard = caseKeyboard(ROWS, send);
  return {
    head: div('head', div('recess', div('tube', glass)), div('chin', div('emblem'), div('drive')), div('plinth')),
    glass,
    base: div('base', keyboard.element),
    keyboard,
    size: CASE_SIZES.mac,
    em: 16,
    drawsPointer: true,
    command: 'Cmd',
    takesTab: true,
    hint: 'Alt or Ctrl with a letter is ⌘. Use Alt (Option on a Mac) where the browser keeps a shortcut for itself, as with N, Q and W.',
  };
}
