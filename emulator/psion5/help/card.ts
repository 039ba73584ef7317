// Sets a help topic as rows of text.

import type { Font } from '../../../charset/font.ts';
import { wrapText } from '../../gui/text-layout.ts';
import { FONTS } from '../look/style.ts';

export interface HelpTopic {
  readonly title: string;
  /** One that starts with `# ` is a heading. Those with tabs are the rows of a table. */
  readonly paragraphs: readonly string[];
}

export interface Run {
  readonly text: string;
  readonly x: number;
  readonly font: Font;
}

export interface CardRow {
  readonly runs: readonly Run[];
  readonly underlined?: boolean;
}

/** The faces of one zoom level. */
export interface Setting {
  readonly body: Font;
  readonly bold: Font;
  readonly pitch: number;
}

export const SETTINGS: readonly [Setting, Setting] = [
  { body: FONTS.small, bold: FONTS.smallBold, pitch: 13 },
  { body: FONTS.system, bold: FONTS.system, pitch: 18 },
];

const COLUMN_GAP = 9;
const BLANK: CardRow = { runs: [] };

/** The last column wraps. The first is bold, unless the table is a grid of single letters. */
function setTable(table: readonly (readonly string[])[], { body, bold }: Setting, width: number): CardRow[] {
  const fontOf = (cells: readonly string[], column: number): Font =>
    column === 0 && (cells[0]?.length ?? 0) > 1 ? bold : body;
  const columns = Math.max(...table.map((cells) => cells.length));
  const lefts = [0];
  for (let column = 0; column < columns - 1; column++) {
    const widest = Math.max(...table.map((cells) => fontOf(cells, column).width(cells[column] ?? '')));
    lefts.push((lefts[column] ?? 0) + widest + COLUMN_GAP);
  }
  return table.flatMap((cells) => {
    const leading = cells
      .slice(0, -1)
      .map((text, column) => ({ text, x: lefts[column] ?? 0, font: fontOf(cells, column) }));
    const x = lefts[cells.length - 1] ?? 0;
    return wrapText(body, cells.at(-1) ?? '', width - x).map(({ text }, at) => ({
      runs: [...(at === 0 ? leading : []), { text, x, font: body }],
    }));
  });
}

export function setCard({ paragraphs }: HelpTopic, setting: Setting, width: number): CardRow[] {
  const rows: CardRow[] = [];
  for (let at = 0; at < paragraphs.length; ) {
    if (at > 0 && !rows.at(-1)?.underlined) rows.push(BLANK);
    const table: string[][] = [];
    while (paragraphs[at]?.includes('\t')) table.push(paragraphs[at++]?.split('\t') ?? []);
    if (table.length > 0) {
      rows.push(...setTable(table, setting, width));
      continue;
    }
    const paragraph = paragraphs[at++] ?? '';
    const underlined = paragraph.startsWith('# ');
    const font = underlined ? setting.bold : setting.body;
    for (const { text } of wrapText(font, paragraph.replace(/^# /, ''), width))
      rows.push({ runs: [{ text, x: 0, font }], underlined });
  }
  return rows;
}
