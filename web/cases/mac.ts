// The compact Mac: a beige front with a disk slot, and its keyboard.

import { div } from '../page/dom.ts';
import { arrow, type Cap, letter, named, type Row, symbols } from './caps.ts';
import type { Case, SendKey } from './case.ts';
import { caseKeyboard } from './keyboard.ts';
import './mac.css';

const letters = (faces: string): Cap[] => [...faces].map((face) => letter(face));
const shift = (more: Partial<Cap>): Cap => ({ face: 'Shift', modifier: 'Shift', ...more });

const ROWS: readonly Row[] = [
  [
    named('Esc', 'Escape', { only: 'cased' }),
    ...symbols('1! 2@ 3# 4$ 5% 6^ 7& 8* 9( 0)'),
    ...symbols('-_ =+', { only: 'cased' }),
    named('Delete', 'Backspace', { width: 1.5, only: 'cased' }),
  ],
  [
    named('Tab', 'Tab', { width: 1.5, only: 'cased' }),
    ...letters('QWERTYUIOP'),
    ...symbols('[{ ]} \\|', { only: 'cased' }),
  ],
  [
    { face: '⌘', name: 'Command', modifier: 'Cmd', width: 1.75, only: 'cased' },
    ...letters('ASDFGHJKL'),
    ...symbols(';:', { only: 'cased' }),
    ...symbols('\'"'),
    named('Return', 'Enter', { width: 1.75, only: 'cased' }),
  ],
  [
    shift({ width: 2.25, only: 'cased' }),
    shift({ only: 'bare' }),
    ...letters('ZXCVBNM'),
    ...symbols(',< .>'),
    ...symbols('/?', { only: 'cased' }),
    shift({ width: 1.25, only: 'cased' }),
    arrow('Up', { only: 'cased' }),
    named('Del', 'Backspace', { only: 'bare' }),
  ],
  [
    { face: '⌘', name: 'Command', modifier: 'Cmd', width: 1.25 },
    ...symbols('`~', { only: 'cased' }),
    ...symbols('-?', { only: 'bare' }),
    named('', 'Space', { width: 9.25, only: 'cased' }),
    named('', 'Space', { width: 2.5, only: 'bare' }),
    arrow('Left'),
    arrow('Right'),
    arrow('Up', { only: 'bare' }),
    arrow('Down'),
    named('Return', 'Enter', { width: 1.6, only: 'bare' }),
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
    size: { width: 624, height: 716, head: 424 },
    em: 16,
    drawsPointer: true,
    command: 'Cmd',
    takesTab: true,
    hint: 'Alt or Ctrl with a letter is ⌘. Use Alt where the browser keeps a shortcut for itself, as with N, Q and W.',
  };
}
