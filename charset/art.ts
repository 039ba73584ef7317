// Pictures written as text, one character a pixel.

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** Row by row. What a value means is up to the legend that the art was read with. */
  readonly pixels: Uint8Array;
}

export type Legend = Readonly<Record<string, number>>;

const ONE_BIT: Legend = { '.': 0, '#': 1 };

/** Reads a block of art. Indentation and blank lines around it are ignored. */
export function readArt(art: string, legend: Legend = ONE_BIT): Bitmap {
  return readRows(art.trim().split(/\s*\n\s*/), legend);
}

export function readRows(rows: readonly string[], legend: Legend = ONE_BIT): Bitmap {
  const width = rows[0]?.length ?? 0;
  const pixels = new Uint8Array(width * rows.length);
  rows.forEach((row, y) => {
    if (row.length !== width) throw new Error(`Art row "${row}" is not ${width} wide, as the first row is`);
    for (let x = 0; x < width; x++) {
      const value = legend[row.charAt(x)];
      if (value === undefined) throw new Error(`Art row "${row}" has a character that is not in its legend`);
      pixels[y * width + x] = value;
    }
  });
  return { width, height: rows.length, pixels };
}
