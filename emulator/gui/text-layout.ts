// Measuring and wrapping proportional text.

import type { Font } from '../../charset/font.ts';

export interface TextLine {
  /** Without the space or line end that it was broken at. */
  readonly text: string;
  /** Its offset in the whole text. */
  readonly start: number;
}

/** How many UTF-16 units of the text fit the width. */
function lengthThatFits(font: Font, text: string, width: number): number {
  let length = 0;
  let used = 0;
  for (const character of text) {
    used += font.glyph(character).width;
    if (used > width) break;
    length += character.length;
  }
  return length;
}

/** Breaks at line ends and spaces, and inside a word only if it is wider than a line. */
export function wrapText(font: Font, text: string, width: number): TextLine[] {
  const lines: TextLine[] = [];
  let start = 0;
  for (const paragraph of text.split('\n')) {
    let rest = paragraph;
    for (;;) {
      const fits = lengthThatFits(font, rest, width) || ([...rest.slice(0, 2)][0]?.length ?? 0);
      if (fits >= rest.length) break;
      const space = rest.slice(0, fits + 1).lastIndexOf(' ');
      const taken = space > 0 ? space + 1 : fits;
      lines.push({ text: rest.slice(0, space > 0 ? space : fits), start });
      rest = rest.slice(taken);
      start += taken;
    }
    lines.push({ text: rest, start });
    start += rest.length + 1;
  }
  return lines;
}

/** The text, or as much as fits with an ellipsis after it. */
export function fitText(font: Font, text: string, width: number): string {
  if (lengthThatFits(font, text, width) === text.length) return text;
  const ellipsis = font.has('…') ? '…' : '...';
  return text.slice(0, lengthThatFits(font, text, width - font.width(ellipsis))).trimEnd() + ellipsis;
}

/** The gap between characters that is nearest to `x`, measured from the start of the text. */
export function offsetAt(font: Font, text: string, x: number): number {
  const before = lengthThatFits(font, text, x);
  const [next = ''] = text.slice(before, before + 2);
  return 2 * (x - font.width(text.slice(0, before))) > font.width(next) ? before + next.length : before;
}

/** The index of the line that holds an offset. */
export function lineAt(lines: readonly TextLine[], offset: number): number {
  return Math.max(
    0,
    lines.findLastIndex((line) => line.start <= offset),
  );
}
