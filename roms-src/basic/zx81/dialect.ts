// ZX81 BASIC, as measured on the second-edition ROM with 16K of memory.

import { chr } from '../../../emulator/zx81/index.ts';
import { char } from '../codes.ts';
import { type Dialect, defineDialect, tableOf, tokensFrom } from '../dialect.ts';
import { ZX81_DECIMALS } from '../numbers/decimal.ts';

export const SPACE = 0;
export const QUOTE = 11;
const QUESTION_MARK = 15;
const GREATER_THAN = 18;
export const NEWLINE = 118;
export const INVERSE = 128;
/** A quote within a string. It prints as one, and lists as two. */
export const QUOTE_IMAGE = 192;

/** The system variables, under the names that the manual gives them. */
export const SYSTEM = {
  RAMTOP: 16388,
  PPC: 16391,
  VERSN: 16393,
  E_PPC: 16394,
  D_FILE: 16396,
  DF_CC: 16398,
  VARS: 16400,
  E_LINE: 16404,
  CH_ADD: 16406,
  STKBOT: 16410,
  STKEND: 16412,
  MEM: 16415,
  DF_SZ: 16418,
  LAST_K: 16421,
  MARGIN: 16424,
  NXTLIN: 16425,
  SEED: 16434,
  FRAMES: 16436,
  COORDS: 16438,
  PR_CC: 16440,
  S_POSN: 16441,
  CDFLAG: 16443,
  PRBUFF: 16444,
  MEMBOT: 16477,
} as const;

export const PROGRAM = 16509;
export const TOP_OF_MEMORY = 32768;
/** The bit of CDFLAG that is set in SLOW mode. */
export const SLOW = 64;

const TOKENS = `
  "" AT TAB ? CODE VAL LEN SIN COS TAN ASN ACS ATN LN EXP INT
  SQR SGN ABS PEEK USR STR$ CHR$ NOT ** OR AND <= >= <> THEN TO
  STEP LPRINT LLIST STOP SLOW FAST NEW SCROLL CONT DIM REM FOR GOTO GOSUB INPUT LOAD
  LIST LET PAUSE NEXT POKE PRINT PLOT RUN SAVE RAND IF CLS UNPLOT CLEAR RETURN COPY`;

const hasLookAlike = (code: number): boolean => code < 64 || (code >= INVERSE && code <= INVERSE + 10);

export const ZX81: Dialect = defineDialect({
  machine: 'zx81',
  name: 'ZX81 BASIC',
  tokens: [
    ...tokensFrom(64, 'RND INKEY$ PI'),
    ...tokensFrom(QUOTE_IMAGE, TOKENS, { after: 193, before: 217 }).filter(({ text }) => text !== '?'),
  ],
  characters: Array.from({ length: 256 }, (_, code) => (hasLookAlike(code) ? chr(code) : undefined)),
  forms: tableOf([
    ['STOP SLOW FAST NEW SCROLL CONT CLS CLEAR RETURN COPY', ''],
    ['GOTO GOSUB PAUSE', 'n'],
    ['RUN RAND LIST LLIST', 'n?'],
    ['POKE PLOT UNPLOT', 'n n'],
    ['PRINT LPRINT', 'items'],
    ['SAVE LOAD', 'file'],
    ['INPUT', 'target'],
    ['LET FOR NEXT IF DIM REM', 'own'],
  ]),
  isExtended: false,
  plainTextOf: (code) => (code & 64 ? '?' : chr(hasLookAlike(code) ? code : code - INVERSE)),
  printable: (codes) => codes.replace(/[\x40-\x7f\xc0-\xff]/g, char(QUESTION_MARK)),
  listingMark: char(INVERSE + GREATER_THAN),
  newline: NEWLINE,
  numberMark: 126,
  hasShortNumbers: false,
  decimals: ZX81_DECIMALS,
  knownRoutines: [0],
  // The display file takes 793 bytes, and the machine needs a little to work in.
  room: TOP_OF_MEMORY - PROGRAM - 793 - 50,
  layout: {
    program: PROGRAM,
    programEnd: SYSTEM.D_FILE,
    between: [SYSTEM.D_FILE, SYSTEM.DF_CC],
    variables: SYSTEM.VARS,
    end: SYSTEM.E_LINE,
    beyond: [SYSTEM.STKBOT, SYSTEM.STKEND],
    ramtop: SYSTEM.RAMTOP,
    seed: SYSTEM.SEED,
    frames: SYSTEM.FRAMES,
    markedLine: SYSTEM.E_PPC,
    placeSize: 2,
  },
  costs: {
    line: 890,
    statement: 0,
    lineSearched: 250,
    byteSkipped: 0,
    variable: 2500,
    variablePassed: 310,
    number: 1900,
    string: 2400,
    stringCharacter: 250,
    bracket: 2100,
    digitRead: 6400,
    byteMoved: 38,
    characterPrinted: 230,
    toDigits: (value) => (value === 0 ? 0 : 350_000),
    keywords: tableOf([
      ['LET', 220],
      ['RAND', 530],
      ['RETURN', 700],
      ['GOTO GOSUB', 880],
      ['IF', 920],
      ['POKE', 1800],
      ['PLOT UNPLOT', 2400],
      ['FOR', 9800],
      ['NEXT', 10_000],
      ['CLS', 290_000],
      ['TO', 2500],
      ['AT', 1400],
      ['+ -', 800],
      ['*', 3400],
      ['/', 4900],
      ['= <> < > <= >=', 2400],
      ['AND OR NOT', 110],
      ['ABS SGN', 170],
      ['INT', 950],
      ['INKEY$', 1600],
      ['LEN CODE CHR$ PEEK PI', 3600],
      ['VAL', 5200],
      ['RND', 40_000],
      ['EXP SIN COS', 130_000],
      ['ATN', 200_000],
      ['LN', 210_000],
      ['TAN', 270_000],
      ['SQR', 340_000],
      ['**', 350_000],
      ['ASN ACS', 460_000],
    ]),
  },
});
