// What a key does at the ZX81's prompt. The machine has a keyword on every letter, and its cursor says what a letter
// will give: K a keyword, L the letter, F a function and G a graphic. On the assisted keyboard a letter is always a
// letter, and keywords are spelled out, unless the key is one of those on the machine's case.

import type { Key } from '../../../emulator/index.ts';
import { codeOf, inkeyOf } from '../../../emulator/zx81/index.ts';
import { type Codes, char } from '../codes.ts';
import { wordsOf } from '../dialect.ts';
import type { Core, Edit } from '../run/core.ts';
import { isKeywordDue } from '../run/prompt.ts';
import type { Entry } from '../run/state.ts';
import { isLetter } from '../syntax/scanner.ts';
import { INVERSE, NEWLINE, ZX81 } from './dialect.ts';

/** A host sends a letter on the machine's case with this, which no computer's keyboard sends to a Sinclair. */
const ON_CASE = 'Ctrl+';
const GRAPHICS = 116;
const FUNCTION = 121;
/** A letter's code plus this is its keyword's. */
const TO_KEYWORD = 192;

const EDITS: Readonly<Record<number, Edit>> = {
  112: 'up',
  113: 'down',
  114: 'left',
  115: 'right',
  117: 'edit',
  [NEWLINE]: 'enter',
  119: 'rubout',
};

const pairsOf = (table: string): [string, string][] => wordsOf(table).map((pair) => [pair.charAt(0), pair.slice(2)]);

const FUNCTIONS = new Map(
  pairsOf(`
    Q=SIN W=COS E=TAN R=INT T=RND Y=STR$ U=CHR$ I=CODE O=PEEK P=TAB
    A=ASN S=ACS D=ATN F=SGN G=ABS H=SQR J=VAL K=LEN L=USR
    Z=LN X=EXP C=AT B=INKEY$ N=NOT M=PI`),
);

function workOut(key: Key): Codes {
  const characters = inkeyOf(key.startsWith(ON_CASE) ? key.slice(ON_CASE.length) : key);
  return char(...Array.from(characters, (character) => codeOf(character) ?? 0));
}

/** A game may read the keyboard in every frame, so the usual keys are worked out beforehand. */
const USUAL_KEYS = new Map(
  [...'0123456789abcdefghijklmnopqrstuvwxyz', 'Left', 'Right', 'Up', 'Down'].map((key) => [key, workOut(key)]),
);

export function codesOf(key: Key): Codes {
  return USUAL_KEYS.get(key) ?? workOut(key);
}

/** What a key gives with SHIFT in graphics mode, by what it gives with SHIFT otherwise. */
const SHIFTED_GRAPHICS = new Map(
  pairsOf('1=▘ 2=▝ 3=▗ 4=▖ 5=▌ 6=▄ 7=▀ 8=▐ Q=▟ W=▙ E=▛ R=▜ T=▞ Y=▚ A=▒ S=🮎 D=🮏 F=🮒 G=🮑 H=🮐').map(([face, graphic]) => [
    codesOf(`Shift+${face}`),
    ZX81.encode(graphic),
  ]),
);

export function editOf(core: Core, key: Key, entry: Entry): Edit | undefined {
  const codes = codesOf(key);
  const code = codes.charCodeAt(0);
  const symbol = ZX81.symbols[code] ?? '';
  const { mode } = entry;
  if (mode === 'G' && code !== GRAPHICS && code !== NEWLINE) {
    const graphic = SHIFTED_GRAPHICS.get(codes) ?? (code < 64 ? char(code + INVERSE) : undefined);
    return graphic === undefined ? EDITS[code] : { insert: graphic };
  }
  entry.mode = mode === 'G' ? '' : code === GRAPHICS ? 'G' : code === FUNCTION && mode === '' ? 'F' : '';
  if (mode === 'G' || code === GRAPHICS || code === FUNCTION) return undefined;
  if (!isLetter(symbol)) return EDITS[code] ?? { insert: codes };
  if (mode === 'F') return { insert: char(ZX81.codeOf(FUNCTIONS.get(symbol) ?? symbol) ?? code) };
  const givesKeywords = core.keyboard.isRaw || key.startsWith(ON_CASE);
  return { insert: givesKeywords && isKeywordDue(core, entry) ? char(code + TO_KEYWORD) : codes };
}
