// The Spectrum's keys as BASIC sees them. Keywords are always spelled out.

import type { Key } from '../../../emulator/index.ts';
import { codeOf, inkeyOf } from '../../../emulator/spectrum/index.ts';
import { type Codes, char } from '../codes.ts';
import type { Core, Edit } from '../run/core.ts';
import { isKeywordDue } from '../run/prompt.ts';
import type { Entry } from '../run/state.ts';
import { ENTER, FIRST_BLOCK, FIRST_UDG, SPACE, SYSTEM } from './dialect.ts';
import { NOTATION, UDG_LETTERS } from './notation.ts';

/** The bit of FLAGS2 that is set while letters come as capitals. */
const CAPITALS = 8;
const CAPS_LOCK = 6;
const GRAPHICS = 15;
const CAPS_SHIFTED: Readonly<Record<Key, number>> = { 'Shift+1': 7, 'Shift+2': CAPS_LOCK, 'Shift+9': GRAPHICS };
const EDITS: Readonly<Record<number, Edit>> = {
  7: 'edit',
  8: 'left',
  9: 'right',
  10: 'down',
  11: 'up',
  12: 'rubout',
  [ENTER]: 'enter',
};

const hasCapsLock = ({ memory }: Core): boolean => (memory.byte(SYSTEM.FLAGS2) & CAPITALS) !== 0;

export function codesOf(core: Core, key: Key): Codes {
  const character = inkeyOf(key);
  const code = CAPS_SHIFTED[key] ?? codeOf(character);
  const codes = code === undefined ? (NOTATION.codesOf(character) ?? '') : char(code);
  return hasCapsLock(core) && /[a-z]/.test(codes) ? codes.toUpperCase() : codes;
}

export function editOf(core: Core, key: Key, entry: Entry): Edit | undefined {
  const codes = codesOf(core, key);
  const code = codes.charCodeAt(0);
  if (code === CAPS_LOCK) core.memory.bytes[SYSTEM.FLAGS2] = core.memory.byte(SYSTEM.FLAGS2) ^ CAPITALS;
  if (code === GRAPHICS) entry.mode = entry.mode === 'G' ? '' : 'G';
  if (code < SPACE) return EDITS[code];
  if (entry.mode !== 'G') return { insert: codes };
  const graphic = UDG_LETTERS.indexOf(codes.toLowerCase());
  if (graphic >= 0) return { insert: char(FIRST_UDG + graphic) };
  return { insert: /[1-8]/.test(codes) ? char(FIRST_BLOCK + (Number(codes) % 8)) : codes };
}

export function cursorOf(core: Core, entry: Entry): string {
  return entry.mode || (isKeywordDue(core, entry) ? 'K' : hasCapsLock(core) ? 'C' : 'L');
}
