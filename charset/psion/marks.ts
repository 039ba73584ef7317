// Accents for the Psion's faces: grave, acute, circumflex, tilde, diaeresis, ring, caron and cedilla.

export const LIGHT_MARKS = `
U+0308
#.#

U+0300 U+0301 U+0302 U+0303 U+030A U+030C U+0327
#.     .#     .#.    .#.#   ###    #.#    .#
.#     #.     #.#    #.#.   #.#    .#.    ##
`;

export const HEAVY_MARKS = `
U+0300 U+0301 U+0302 U+0303 U+0308 U+030A U+030C U+0327
##.    .##    .##.   .##.## ##..## ####   #..#   .##
.##    ##.    #..#   ##.##. ##..## #..#   .##.   ##.
`;
