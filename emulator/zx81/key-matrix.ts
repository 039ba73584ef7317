// Which of the ZX81's forty keys are down, for the keys that a player holds.

import type { Key } from '../core/keys.ts';
import { halfRowsOf } from '../sinclair/key-matrix.ts';
import { inkeyOf, NEWLINE } from './keyboard.ts';

const FACES = '1234567890QWERTYUIOPASDFGHJKLZXCVBNM. \n';

export function facesOf(key: Key): string {
  const gives = inkeyOf(key).replace(NEWLINE, '\n').charAt(0);
  if (FACES.includes(gives)) return gives;
  const shifted = [...FACES].find(
    (face) => inkeyOf(`Shift+${face.replace(' ', 'Space').replace('\n', 'Enter')}`) === gives,
  );
  return shifted === undefined ? '' : `^${shifted}`;
}

/** The eight half-rows, from SHIFT to V round to SPACE to B. A set bit is a key that is down. */
export function keyMatrix(keys: Iterable<Key>): number[] {
  return halfRowsOf(Array.from(keys, facesOf).join(''));
}
