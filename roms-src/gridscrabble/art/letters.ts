// Heavy capitals for the tiles that matter just now. Unlike the font made bold, they keep clear of each other.
// M and W are a pixel wider than the rest, since in six pixels they look like H.

import { readStrips, type Sprite, sprite } from '../../../emulator/spectrum/index.ts';

const ART = readStrips(`
  A      B      C      D      E      F      G      H      I      J      K      L      M
  .####. #####. .####. ####.. ###### ###### .##### ##..## ###### ...### ##..## ##.... ##...##
  ##..## ##..## ##..## ##.##. ##.... ##.... ##.... ##..## ..##.. ....## ##.##. ##.... ###.###
  ##..## #####. ##.... ##..## #####. ##.... ##.### ###### ..##.. ....## ####.. ##.... #######
  ###### ##..## ##.... ##..## ##.... #####. ##..## ##..## ..##.. ....## ####.. ##.... ##.#.##
  ##..## ##..## ##..## ##.##. ##.... ##.... ##..## ##..## ..##.. ##..## ##.##. ##.... ##...##
  ##..## #####. .####. ####.. ###### ##.... .##### ##..## ###### .####. ##..## ###### ##...##

  N      O      P      Q      R      S      T      U      V      W       X      Y      Z
  ##..## .####. #####. .####. #####. .##### ###### ##..## ##..## ##...## ##..## ##..## ######
  ###.## ##..## ##..## ##..## ##..## ##.... ..##.. ##..## ##..## ##...## .####. ##..## ...##.
  ###### ##..## ##..## ##..## ##..## .####. ..##.. ##..## ##..## ##.#.## ..##.. .####. ..##..
  ##.### ##..## #####. ##..## #####. ....## ..##.. ##..## ##..## ####### ..##.. ..##.. .##...
  ##..## ##..## ##.... ##.##. ##.##. ....## ..##.. ##..## .####. ###.### .####. ..##.. ##....
  ##..## .####. ##.... .##.## ##..## #####. ..##.. .####. ..##.. ##...## ##..## ..##.. ######
`);

const MARGIN = '......';

const LETTERS: ReadonlyMap<string, Sprite> = new Map(
  [...ART].map(([letter, rows]) => [
    letter,
    sprite([MARGIN, ...rows, MARGIN].map((row) => `.${row}`.padEnd(8, '.')).join('\n'), letter),
  ]),
);

export function heavyLetter(letter: string): Sprite {
  const art = LETTERS.get(letter);
  if (!art) throw new RangeError(`There is no tile for "${letter}"`);
  return art;
}
