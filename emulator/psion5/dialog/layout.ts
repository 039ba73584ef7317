// Where a dialog's parts lie, measured from its outer top left corner.

import { type Box, box } from '../../core/geometry.ts';
import { FONTS, SCREEN } from '../look/style.ts';
import { ARROW_ROOM } from './choice-line.ts';
import type { DialogLine } from './line.ts';

export interface Contents {
  readonly title: string;
  readonly lines: readonly DialogLine[];
  readonly buttons: readonly { readonly label: string; readonly caption: string }[];
  readonly buttonsAt: 'bottom' | 'right';
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** Each line's whole strip, and its control. */
  readonly lines: readonly { readonly strip: Box; readonly control: Box }[];
  readonly buttons: readonly Box[];
}

interface Spacing {
  readonly top: number;
  readonly box: number;
  readonly gap: number;
}

const ROOMY: Spacing = { top: 32, box: 20, gap: 6 };
const DENSE: Spacing = { top: 28, box: 19, gap: 3 };
/** A dialog that would be taller than this is laid out densely. */
const TALLEST_ROOMY = SCREEN.height - 24;

export const LABEL_LEFT = 13;
const LABEL_GAP = 30;
const EDGE = 9;
const FOOT = 13;
const BUTTON = { least: 51, padding: 14, height: 23, twoLines: 33, apart: 16, stacked: 7 };
const CAPTION = 10;

const widest = (widths: readonly number[]): number => Math.max(0, ...widths);

function arrange({ title, lines, buttons, buttonsAt }: Contents, spacing: Spacing): Layout {
  const labelled = lines.filter((line) => line.label !== undefined);
  const column = LABEL_LEFT + widest(labelled.map((line) => FONTS.system.width(line.label ?? ''))) + LABEL_GAP;
  const linesWidth = widest(
    lines.map((line) =>
      line.label === undefined ? line.width + 2 * LABEL_LEFT : column + line.width + ARROW_ROOM + LABEL_LEFT,
    ),
  );
  const heights = lines.map((line) => line.height ?? spacing.box);
  const linesFoot = heights.reduce((y, height) => y + height + spacing.gap, spacing.top);

  const buttonWidth = widest([
    BUTTON.least,
    ...buttons.flatMap(({ label }) => label.split('\n').map((row) => FONTS.smallBold.width(row) + BUTTON.padding)),
    ...buttons.map(({ caption }) => FONTS.small.width(caption) - BUTTON.apart / 2),
  ]);
  const buttonHeight = buttons.some(({ label }) => label.includes('\n')) ? BUTTON.twoLines : BUTTON.height;
  const withCaption = buttonHeight + (buttons.some(({ caption }) => caption !== '') ? CAPTION : 0);
  const titleWidth = FONTS.system.width(title) + 2 * LABEL_LEFT + 4;

  const stacked = buttonsAt === 'right';
  const pitch = stacked ? withCaption + BUTTON.stacked + 2 : buttonWidth + BUTTON.apart;
  const run = buttons.length * pitch - (stacked ? BUTTON.stacked + 2 : BUTTON.apart);
  const beside = stacked ? buttonWidth + EDGE : 0;
  const width = Math.min(SCREEN.width, widest([titleWidth, linesWidth + beside, stacked ? 0 : run + 2 * EDGE]));
  const height = stacked
    ? Math.max(linesFoot - spacing.gap, spacing.top + run) + FOOT
    : linesFoot + 6 + withCaption + FOOT;

  let y = spacing.top;
  return {
    width,
    height,
    lines: lines.map((line, at) => {
      const strip = box(LABEL_LEFT, y, width - beside - 2 * LABEL_LEFT, heights[at] ?? 0);
      y += strip.height + spacing.gap;
      return { strip, control: line.label === undefined ? strip : { ...strip, x: column, width: line.width } };
    }),
    buttons: buttons.map((_, at) =>
      stacked
        ? box(width - beside, height - FOOT - run + at * pitch, buttonWidth, buttonHeight)
        : box(((width - run) >> 1) + at * pitch, linesFoot + 6, buttonWidth, buttonHeight),
    ),
  };
}

export function layOut(contents: Contents): Layout {
  const roomy = arrange(contents, ROOMY);
  return roomy.height <= TALLEST_ROOMY ? roomy : arrange(contents, DENSE);
}
