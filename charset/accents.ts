// Builds accented letters from a base letter and a mark, so that no font draws é, è, ê and ë by itself.

import type { GlyphRows } from './strips.ts';

const ACCENTED = 'ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝŸŠŽàáâãäåçèéêëìíîïñòóôõöùúûüýÿšž';
const CEDILLA = '\u0327';

const hasInk = (row: string): boolean => row.includes('#');

/** Lowers a letter's top by one row, giving up the row that will be missed least. */
function squash(rows: GlyphRows, baseline: number): GlyphRows {
  const top = rows.findIndex(hasInk);
  let spare = (top + baseline) >> 1;
  let longest = 0;
  for (let y = top + 1, run = 0; y < baseline; y++) {
    run = rows[y] === rows[y - 1] ? run + 1 : 0;
    if (run > longest) [spare, longest] = [y, run];
  }
  return ['.'.repeat(rows[0]?.length ?? 0), ...rows.toSpliced(spare, 1)];
}

function overlay(rows: GlyphRows, mark: GlyphRows, top: number): GlyphRows {
  const inked = rows.filter(hasInk);
  const left = Math.min(...inked.map((row) => row.indexOf('#')));
  const right = Math.max(...inked.map((row) => row.lastIndexOf('#')));
  const markWidth = mark[0]?.length ?? 0;
  const room = (rows[0]?.length ?? 0) - markWidth;
  const x = Math.max(0, Math.min(room, (left + right + 2 - markWidth) >> 1));
  return rows.map((row, y) => row.replace(/./g, (pixel, at) => (mark[y - top]?.[at - x] === '#' ? '#' : pixel)));
}

function accent(base: GlyphRows, mark: GlyphRows, baseline: number): GlyphRows {
  let rows = base;
  while (rows.findIndex(hasInk) <= mark.length && rows.findIndex(hasInk) < baseline - 1) rows = squash(rows, baseline);
  return overlay(rows, mark, rows.findIndex(hasInk) - mark.length - 1);
}

/** Adds each accented letter that is not drawn and whose parts are. An accented i needs a dotless ı. */
export function addAccents(
  glyphs: Map<string, GlyphRows>,
  marks: ReadonlyMap<string, GlyphRows>,
  baseline: number,
): void {
  for (const letter of ACCENTED) {
    const [baseName = '', markName = ''] = letter.normalize('NFD');
    const base = glyphs.get(baseName === 'i' ? 'ı' : baseName);
    const mark = marks.get(markName);
    if (glyphs.has(letter) || !base || !mark) continue;
    glyphs.set(letter, markName === CEDILLA ? overlay(base, mark, baseline) : accent(base, mark, baseline));
  }
}
