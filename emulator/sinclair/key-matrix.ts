// Both keyboards are wired as eight half-rows of five keys. A program that reads them can see several keys at once.
// A key's "faces" are those of the forty keys that make it, with any shift first: Left is "^5".

import { type Key, parseKey } from '../core/keys.ts';
import type { Chassis } from '../core/machine.ts';

/** A key is down for at least this many frames after its press, so that a quick tap cannot fall between two looks. */
const SHORTEST_TAP = 4;

/** From the edge of the keyboard inwards. "^" is the shift key, and "." is also the Spectrum's SYMBOL SHIFT. */
const HALF_ROWS = ['^ZXCV', 'ASDFG', 'QWERT', '12345', '09876', 'POIUY', '\nLKJH', ' .MNB'];

/** For each half-row, a bit for each of these keys that is in it. Bit 0 is the key at the edge. */
export function halfRowsOf(faces: string): number[] {
  return HALF_ROWS.map((row) =>
    [...row].reduce((bits, face, bit) => (faces.includes(face) ? bits | (1 << bit) : bits), 0),
  );
}

/** The keys that are held, and those that were tapped a moment ago. */
export function keysDown({ input, clock }: Chassis): Key[] {
  const down = [...input.keys];
  for (const [key, frame] of input.pressedAt) if (clock.phase(SHORTEST_TAP + 1, frame, 1) === 0) down.push(key);
  return down;
}

/** Makes a function that tells whether some keys include a wanted one, whatever the shifts: A is a, and Left is 5. */
export function keyFinder(facesOf: (key: Key) => string): (keys: readonly Key[], wanted: Key) => boolean {
  // A game asks about the same few keys on every frame.
  const known = new Map<Key, string>();
  function faceOf(key: Key): string {
    const face = known.get(key) ?? facesOf(parseKey(key)).slice(-1);
    known.set(key, face);
    return face;
  }
  return (keys, wanted) => {
    const face = faceOf(wanted);
    if (!face) throw new RangeError(`This machine has no ${wanted} key`);
    return keys.some((key) => faceOf(key) === face);
  };
}
