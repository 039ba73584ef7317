// Icons in the four greys that the system uses, written as text art.

import { type Bitmap, type Legend, readArt } from '../art.ts';

/** The value of a pixel that lets what is behind it show. */
const SEE_THROUGH = 255;

const GREYS: Legend = { '#': 0, '+': 5, '-': 10, '.': 15, _: SEE_THROUGH };

/** Reads art in `#` black, `+` dark grey, `-` light grey, `.` white and `_` see-through. */
export function icon(art: string): Bitmap {
  return readArt(art, GREYS);
}
