// Glyphs side by side. A strip is a line of names, then rows of art; a blank line ends it:
//
//   top=3 a     b     space
//         .##.. #.... ...
//         #..#. ###.. ...
//
// A glyph's art is as wide as its advance, bearings included. `top=N` leaves out N empty rows above,
// and empty rows below need not be written. A name is a character, `space`, or `U+XXXX`.

export type GlyphRows = readonly string[];

function characterNamed(name: string): string {
  if (name === 'space') return ' ';
  if (/^U\+[0-9A-F]{4,5}$/.test(name)) return String.fromCodePoint(Number.parseInt(name.slice(2), 16));
  if ([...name].length !== 1) throw new Error(`"${name}" does not name a character`);
  return name;
}

/** Each glyph's rows: as written, or padded with empty rows to `height` if one is given. */
export function readStrips(art: string, height?: number): Map<string, GlyphRows> {
  const glyphs = new Map<string, GlyphRows>();
  for (const strip of art.trim().split(/\n\s*\n/)) {
    const [names = [], ...rows] = strip.split('\n').map((line) => line.trim().split(/\s+/));
    const top = names[0]?.startsWith('top=') ? Number(names.shift()?.slice(4)) : 0;
    const below = (height ?? top + rows.length) - top - rows.length;
    if (below < 0 || rows.some((row) => row.length !== names.length)) {
      throw new Error(`The strip "${names.join(' ')}" is too tall, or a row has too few or too many glyphs`);
    }
    names.forEach((name, index) => {
      const own = rows.map((row) => row[index] ?? '');
      const empty = '.'.repeat(own[0]?.length ?? 0);
      glyphs.set(characterNamed(name), [...Array(top).fill(empty), ...own, ...Array(below).fill(empty)]);
    });
  }
  return glyphs;
}
