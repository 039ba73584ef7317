// What a game may use of the ZX81. It is all public, as `inkey/zx81`, and so is kept for good.

export { at, COMMA, type PrintItem, tab } from '../sinclair/printer.ts';
export { chr, codeOf, fold, inverse } from './characters.ts';
export { keyMatrix } from './key-matrix.ts';
export { DOWN, inkeyOf, LEFT, NEWLINE, RIGHT, RUBOUT, UP } from './keyboard.ts';
export { fontBytes } from './screen.ts';
export type { Zx81 } from './zx81.ts';
