// Both keyboards are wired as eight half-rows of five keys. A program that reads them can see several keys at once.

/** From the edge of the keyboard inwards. "^" is the shift key, and "." is also the Spectrum's SYMBOL SHIFT. */
const HALF_ROWS = ['^ZXCV', 'ASDFG', 'QWERT', '12345', '09876', 'POIUY', '\nLKJH', ' .MNB'];

/** For each half-row, a bit for each of these keys that is in it. Bit 0 is the key at the edge. */
export function halfRowsOf(faces: string): number[] {
  return HALF_ROWS.map((row) =>
    [...row].reduce((bits, face, bit) => (faces.includes(face) ? bits | (1 << bit) : bits), 0),
  );
}
