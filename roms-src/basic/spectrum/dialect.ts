// Spectrum BASIC, as measured on the 48K ROM.

import { chr } from '../../../emulator/spectrum/index.ts';
import { type Dialect, defineDialect, tableOf, tokensFrom } from '../dialect.ts';
import { SPECTRUM_DECIMALS } from '../numbers/decimal.ts';

export const ENTER = 13;
export const SPACE = 32;
export const FIRST_BLOCK = 128;
export const FIRST_UDG = 144;
export const FIRST_TOKEN = 165;

/** The system variables, under the names that the manual gives them. */
export const SYSTEM = {
  KSTATE: 23556,
  LAST_K: 23560,
  REPDEL: 23561,
  CHARS: 23606,
  NEWPPC: 23618,
  NSPPC: 23620,
  PPC: 23621,
  SUBPPC: 23623,
  BORDCR: 23624,
  E_PPC: 23625,
  VARS: 23627,
  PROG: 23635,
  NXTLIN: 23637,
  E_LINE: 23641,
  WORKSP: 23649,
  STKBOT: 23651,
  STKEND: 23653,
  FLAGS2: 23658,
  DF_SZ: 23659,
  SEED: 23670,
  FRAMES: 23672,
  UDG: 23675,
  COORDS: 23677,
  S_POSN: 23688,
  SPOSNL: 23690,
  SCR_CT: 23692,
  ATTR_P: 23693,
  MASK_P: 23694,
  ATTR_T: 23695,
  MASK_T: 23696,
  P_FLAG: 23697,
  RAMTOP: 23730,
  P_RAMT: 23732,
} as const;

export const SCREEN = 16384;
export const SCREEN_SIZE = 6912;
export const PROGRAM = 23755;
export const FIRST_RAMTOP = 65367;
export const RESET_ROUTINE = 0;
export const SCROLL_ROUTINE = 3582;

const TOKENS = `
  RND INKEY$ PI FN POINT SCREEN$ ATTR AT TAB VAL$ CODE
  VAL LEN SIN COS TAN ASN ACS ATN LN EXP INT SQR SGN ABS PEEK IN
  USR STR$ CHR$ NOT BIN OR AND <= >= <> LINE THEN TO STEP DEF_FN CAT
  FORMAT MOVE ERASE OPEN_# CLOSE_# MERGE VERIFY BEEP CIRCLE INK PAPER FLASH BRIGHT INVERSE OVER OUT
  LPRINT LLIST STOP READ DATA RESTORE NEW BORDER CONTINUE DIM REM FOR GO_TO GO_SUB INPUT LOAD
  LIST LET PAUSE NEXT POKE PRINT PLOT RUN SAVE RANDOMIZE IF CLS DRAW CLEAR RETURN COPY`;

export const SPECTRUM: Dialect = defineDialect({
  machine: 'spectrum',
  name: 'Spectrum BASIC',
  tokens: tokensFrom(FIRST_TOKEN, TOKENS, { after: 168, before: 197 }),
  characters: Array.from({ length: FIRST_UDG }, (_, code) =>
    code < SPACE || code === FIRST_BLOCK ? undefined : chr(code),
  ),
  forms: tableOf([
    ['STOP NEW CONT CLS RETURN COPY CAT', ''],
    ['GOTO GOSUB PAUSE BORDER INK PAPER FLASH BRIGHT INVERSE OVER CLOSE_#', 'n'],
    ['RUN RAND CLEAR RESTORE', 'n?'],
    ['LIST LLIST', 'stream n?'],
    ['POKE OUT BEEP', 'n n'],
    ['PLOT', 'colours n n'],
    ['DRAW', 'colours n n n?'],
    ['CIRCLE', 'colours n n n'],
    ['OPEN_#', 'n s'],
    ['FORMAT ERASE', 's'],
    ['MOVE', 's s'],
    ['PRINT LPRINT INPUT', 'items'],
    ['SAVE LOAD VERIFY MERGE', 'file'],
    ['LET FOR NEXT IF DIM REM READ DATA DEF_FN', 'own'],
  ]),
  isExtended: true,
  plainTextOf: (code) =>
    code < SPACE || code >= FIRST_TOKEN ? '?' : chr(code < FIRST_UDG ? code : code - FIRST_UDG + 65),
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are the colour codes, AT and TAB, with their operands
  printable: (codes) => codes.replace(/[\x10-\x15][\0-\xff]?|[\x16\x17][\0-\xff]{0,2}|[\0-\x1f]/g, ''),
  listingMark: '>',
  newline: ENTER,
  numberMark: 14,
  hasShortNumbers: true,
  decimals: SPECTRUM_DECIMALS,
  knownRoutines: [RESET_ROUTINE, SCROLL_ROUTINE],
  room: FIRST_RAMTOP - PROGRAM - 100,
  layout: {
    program: PROGRAM,
    programEnd: SYSTEM.VARS,
    between: [],
    variables: SYSTEM.VARS,
    end: SYSTEM.E_LINE,
    beyond: [SYSTEM.WORKSP, SYSTEM.STKBOT, SYSTEM.STKEND],
    ramtop: SYSTEM.RAMTOP,
    seed: SYSTEM.SEED,
    frames: SYSTEM.FRAMES,
    markedLine: SYSTEM.E_PPC,
    placeSize: 3,
  },
  costs: {
    line: 0,
    statement: 560,
    lineSearched: 270,
    byteSkipped: 180,
    variable: 3500,
    variablePassed: 320,
    number: 2400,
    string: 1900,
    stringCharacter: 160,
    bracket: 3000,
    digitRead: 6900,
    byteMoved: 38,
    characterPrinted: 1700,
    toDigits(value) {
      if (value === 0) return 2000;
      return Math.abs(value) < 1 || Math.abs(value) > 0xffff ? 58_000 : 17_000;
    },
    keywords: tableOf([
      ['LET RETURN', 1500],
      ['RESTORE', 2000],
      ['GOTO GOSUB BORDER', 2500],
      ['RAND', 2700],
      ['READ', 3000],
      ['INK PAPER FLASH BRIGHT INVERSE OVER', 3600],
      ['PRINT LPRINT INPUT', 4000],
      ['IF', 4100],
      ['OUT', 4500],
      ['PLOT', 4600],
      ['POKE', 4700],
      ['NEXT', 8300],
      ['FOR', 11_000],
      ['DRAW', 21_000],
      ['CLS CLEAR RUN', 190_000],
      ['CIRCLE', 750_000],
      ['TO', 3200],
      ['TAB', 5500],
      ['AT', 6100],
      ['+ -', 110],
      ['*', 4300],
      ['/', 8400],
      ['= <> < > <= >=', 1900],
      ['AND OR NOT', 880],
      ['ABS SGN', 380],
      ['INT', 590],
      ['INKEY$', 2900],
      ['SCREEN$', 9300],
      ['LEN CODE CHR$ PEEK PI IN ATTR POINT USR', 4000],
      ['VAL VAL$', 8200],
      ['STR$', 24_000],
      ['RND', 53_000],
      ['EXP SIN COS', 150_000],
      ['ATN', 220_000],
      ['LN', 230_000],
      ['TAN', 310_000],
      ['SQR **', 380_000],
      ['ASN ACS', 510_000],
    ]),
  },
});
