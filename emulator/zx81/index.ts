// The ZX81's public face.

export { at, COMMA, type PrintItem, tab } from '../sinclair/printer.ts';
export { chr, codeOf, inverse } from './characters.ts';
export { DOWN, LEFT, NEWLINE, RIGHT, RUBOUT, UP } from './keyboard.ts';
export type { Zx81 } from './zx81.ts';
