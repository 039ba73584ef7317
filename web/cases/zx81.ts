// The ZX81: a black wedge with a flat membrane, under a black-and-white portable.

import { type Cap, named, type Row } from './caps.ts';
import type { Case, SendKey } from './case.ts';
import { capsFrom, EDITING, sinclairCase } from './television.ts';
import './zx81.css';

function membrane(face = '', corner = '', above = '', below = ''): Cap {
  const shifted = EDITING[face] ?? (corner.length === 1 ? corner : undefined);
  return { face, key: face, shifted, legends: { above, corner, below } };
}

const row = (table: string): Cap[] => capsFrom(table, membrane);

const ROWS: readonly Row[] = [
  row('1|EDIT  2|AND  3|THEN  4|TO  5|←  6|↓  7|↑  8|→  9|GRAPH  0|RUBOUT'),
  row(`Q|""|PLOT|SIN  W|OR|UNPLOT|COS  E|STEP|REM|TAN  R|<=|RUN|INT  T|<>|RAND|RND
    Y|>=|RETURN|STR$  U|$|IF|CHR$  I|(|INPUT|CODE  O|)|POKE|PEEK  P|"|PRINT|TAB`),
  [
    ...row(`A|STOP|NEW|ARCSIN  S|LPRINT|SAVE|ARCCOS  D|SLOW|DIM|ARCTAN  F|FAST|FOR|SGN  G|LLIST|GOTO|ABS
      H|**|GOSUB|SQR  J|-|LOAD|VAL  K|+|LIST|LEN  L|=|LET|USR`),
    named('NEW LINE', 'Enter'),
  ],
  [
    { face: 'SHIFT', name: 'Shift', modifier: 'Shift' },
    ...row(`Z|:|COPY|LN  X|;|CLEAR|EXP  C|?|CONT|AT  V|/|CLS  B|*|SCROLL|INKEY$
      N|<|NEXT|NOT  M|>|PAUSE|π  .|,`),
    named('SPACE', 'Space', { shifted: '£', legends: { above: 'BREAK', corner: '£' } }),
  ],
];

export function build(send: SendKey): Case {
  return { ...sinclairCase(ROWS, '81', send), hint: 'Enter is NEW LINE, and Backspace is RUBOUT.' };
}
