// The Spectrum: grey rubber keys in a black plate, under a colour portable.

import { type Cap, letter, named, type Row } from './caps.ts';
import type { Case, SendKey } from './case.ts';
import { capsFrom, EDITING, sinclairCase } from './television.ts';
import './spectrum.css';

function digit(face = '', corner = '', above = ''): Cap {
  return { face, key: face, shifted: EDITING[face], second: corner, legends: { above, corner } };
}

function rubber(face = '', corner = '', foot = '', above = ''): Cap {
  const second = corner.length === 1 ? corner.replace('↑', '^') : undefined;
  return letter(face, { second, legends: { above, corner, foot } });
}

const row = (table: string): Cap[] => capsFrom(table, rubber);

const ROWS: readonly Row[] = [
  capsFrom(
    `1|!|EDIT  2|@|CAPS LOCK  3|#|TRUE VID.  4|$|INV. VID.  5|%|←  6|&|↓  7|'|↑  8|(|→  9|)|GRAPHICS  0|_|DELETE`,
    digit,
  ),
  row(`Q|<=|PLOT|SIN  W|<>|DRAW|COS  E|>=|REM|TAN  R|<|RUN|INT  T|>|RAND|RND
    Y|AND|RETURN|STR$  U|OR|IF|CHR$  I|AT|INPUT|CODE  O|;|POKE|PEEK  P|"|PRINT|TAB`),
  [
    ...row(`A|STOP|NEW|READ  S|NOT|SAVE|RESTORE  D|STEP|DIM|DATA  F|TO|FOR|SGN  G|THEN|GOTO|ABS
      H|↑|GOSUB|SQR  J|-|LOAD|VAL  K|+|LIST|LEN  L|=|LET|USR`),
    named('ENTER', 'Enter'),
  ],
  [
    { face: 'CAPS SHIFT', name: 'Caps shift', modifier: 'Shift', width: 1.25 },
    ...row(`Z|:|COPY|LN  X|£|CLEAR|EXP  C|?|CONT|LPRINT  V|/|CLS|LLIST  B|*|BORDER|BIN
      N|,|NEXT|INKEY$  M|.|PAUSE|PI`),
    { face: 'SYM. SHIFT', name: 'Symbol shift', modifier: 'Second' },
    named('SPACE', 'Space', { shifted: 'Escape', width: 1.5, legends: { above: 'BREAK' } }),
  ],
];

export function build(send: SendKey): Case {
  return {
    ...sinclairCase(ROWS, '48K', send, [named('BREAK', 'Escape')]),
    drawsPointer: true,
    takesTab: true,
    hint: 'Both mouse buttons work. Esc is BREAK.',
  };
}
