// The Spectrum's forty keys: what CAPS SHIFT makes of them, and what INKEY$ gives for each.

import { type Key, typedCharacter } from '../core/keys.ts';
import { chr, isPrintable } from './characters.ts';

export const LEFT = chr(8);
export const RIGHT = chr(9);
export const DOWN = chr(10);
export const UP = chr(11);
export const DELETE = chr(12);
export const ENTER = chr(13);
export const BREAK: Key = 'Shift+Space';

const CAPS_SHIFTED: ReadonlyMap<Key, Key> = new Map([
  ['Shift+5', 'Left'],
  ['Shift+6', 'Down'],
  ['Shift+7', 'Up'],
  ['Shift+8', 'Right'],
  ['Shift+0', 'Backspace'],
  ['Shift+Enter', 'Enter'],
  [BREAK, 'Space'],
]);

const CONTROLS: ReadonlyMap<Key, string> = new Map([
  ['Left', LEFT],
  ['Right', RIGHT],
  ['Down', DOWN],
  ['Up', UP],
  ['Backspace', DELETE],
  ['Enter', ENTER],
]);

/** A key with CAPS SHIFT worked in: Shift+5 is Left, and Shift+A is A. */
export function plainKey(key: Key): Key {
  return CAPS_SHIFTED.get(key) ?? (key === 'Space' ? key : (typedCharacter(key) ?? key));
}

/** The character that a key types, if the machine can show it. */
export function printableOf(key: Key): string | undefined {
  const character = typedCharacter(plainKey(key));
  return character !== undefined && isPrintable(character) ? character : undefined;
}

/** What INKEY$ gives. Empty for a key that the machine lacks. */
export function inkeyOf(key: Key): string {
  return CONTROLS.get(plainKey(key)) ?? printableOf(key) ?? '';
}
