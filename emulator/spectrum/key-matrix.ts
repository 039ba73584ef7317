// What IN reads from the Spectrum's ports, for the keys that a player holds.

import type { Key } from '../core/keys.ts';
import { halfRowsOf } from '../sinclair/key-matrix.ts';
import { plainKey } from './keyboard.ts';

const NAMED: Readonly<Record<string, string>> = {
  Enter: '\n',
  Space: ' ',
  Left: '^5',
  Down: '^6',
  Up: '^7',
  Right: '^8',
  Backspace: '^0',
};
/** What SYMBOL SHIFT gives, and with which key. */
const SYMBOLS = '!@#$%&\'()_<>;"^↑-+=:£?/*,.';
const SYMBOL_KEYS = '1234567890RTOPHHJKLZXCVBNM';
const NOTHING_PRESSED = 0b1011_1111;

export function facesOf(key: Key): string {
  const plain = plainKey(key);
  if (/^[a-z0-9]$/i.test(plain)) return /[A-Z]/.test(plain) ? `^${plain}` : plain.toUpperCase();
  return NAMED[plain] ?? (SYMBOLS.includes(plain) ? `.${SYMBOL_KEYS[SYMBOLS.indexOf(plain)]}` : '');
}

/**
 * An even port is the keyboard. Each zero bit in its high byte picks a half-row, and each of the result's low five
 * bits is zero if that key is down in any of them. Port 31 is a Kempston joystick, at rest.
 */
export function readPort(keys: Iterable<Key>, port: number): number {
  if (port & 1) return port & 32 ? 255 : 0;
  const halfRows = halfRowsOf(Array.from(keys, facesOf).join(''));
  return halfRows.reduce((value, bits, row) => (port & (256 << row) ? value : value & ~bits), NOTHING_PRESSED);
}
