// The drawing that all of the system UI has in common, and plain text as nodes.

import type { Bitmap } from '../../../charset/art.ts';
import type { Font } from '../../../charset/font.ts';
import { SYSTEM_FONT } from '../../../charset/mac/fonts.ts';
import { inset } from '../../core/boxes.ts';
import { type Box, box } from '../../core/geometry.ts';
import { type Align, CLEAR, type Ink, type Surface } from '../../gui/surface.ts';
import { fitText, wrapText } from '../../gui/text-layout.ts';
import type { MacNode } from '../scene.ts';
import { BLACK, INVERSE, MENU_BAR, PATTERNS, SCREEN, WHITE } from '../screen.ts';

/** How many pixels each row loses to a corner, from the edge inwards. */
export type Corner = readonly number[];

export const WIDE_CORNER: Corner = [5, 3, 2, 1, 1];
const BUTTON_CORNER: Corner = [3, 1, 1];

export const BARE_DESKTOP: MacNode = {
  box: SCREEN,
  opaque: true,
  paint: (surface) => surface.fill(SCREEN, PATTERNS.grey),
};

export const BARE_MENU_BAR: MacNode = {
  box: MENU_BAR,
  opaque: true,
  paint(surface) {
    surface.fill(MENU_BAR, WHITE);
    surface.across(0, MENU_BAR.height - 1, MENU_BAR.width, BLACK);
  },
};

export interface TextStyle {
  readonly font?: Font;
  readonly ink?: Ink;
  readonly align?: Align;
}

/** A box given from another's top left corner. */
export function within(area: Box, x: number, y: number, width: number, height: number): Box {
  return box(area.x + x, area.y + y, width, height);
}

export function fillRounded(surface: Surface, area: Box, ink: Ink, corner = BUTTON_CORNER): void {
  surface.fill(inset(area, 0, corner.length), ink);
  corner.forEach((lost, row) => {
    for (const y of [area.y + row, area.y + area.height - 1 - row]) {
      surface.across(area.x + lost, y, area.width - 2 * lost, ink);
    }
  });
}

export function paintScreenCorners(surface: Surface): void {
  WIDE_CORNER.forEach((lost, row) => {
    for (const y of [row, SCREEN.height - 1 - row]) {
      for (const x of [0, SCREEN.width - lost]) surface.across(x, y, lost, BLACK);
    }
  });
}

/** A white box with a black frame, and a shadow outside it that starts `gap` pixels from the corners. */
export function paintShadowed(surface: Surface, area: Box, gap: number): void {
  surface.fill(area, WHITE);
  surface.frame(area, BLACK);
  surface.down(area.x + area.width, area.y + gap, area.height - gap + 1, BLACK);
  surface.across(area.x + gap, area.y + area.height, area.width - gap, BLACK);
}

export function invert(surface: Surface, area: Box): void {
  surface.recolour(area, INVERSE);
}

/** The outline of something being dragged. It inverts every second pixel, so it shows on any background. */
export function paintOutline(surface: Surface, { x, y, width, height }: Box): void {
  const flip = (across: number, down: number): void => {
    if ((across + down) & 1) invert(surface, box(across, down, 1, 1));
  };
  for (let at = x; at < x + width; at++) for (const row of [y, y + height - 1]) flip(at, row);
  for (let at = y + 1; at < y + height - 1; at++) for (const column of [x, x + width - 1]) flip(column, at);
}

export function paintDottedRule(surface: Surface, x: number, y: number, length: number): void {
  for (let at = x + (x & 1); at < x + length; at += 2) surface.pixel(at, y, BLACK);
}

/** Draws what `readSprite` has read. */
export function drawSprite(
  surface: Surface,
  sprite: Bitmap,
  x: number,
  y: number,
  ink: Ink = BLACK,
  paper: Ink = WHITE,
): void {
  surface.draw(sprite, x, y, [CLEAR, ink, paper]);
}

/** One line, cut short with an ellipsis if it must be. */
export function label(area: Box, text: string, { font = SYSTEM_FONT, ink = BLACK, align }: TextStyle = {}): MacNode {
  return {
    box: area,
    text,
    paint: (surface) => surface.textIn(area, font, fitText(font, text, area.width), ink, align),
  };
}

/** Wrapped to the box, and cut off at its foot. */
export function paragraph(area: Box, text: string, style: TextStyle = {}): MacNode {
  const { font = SYSTEM_FONT, ink = BLACK, align } = style;
  const paint = (surface: Surface): void => {
    const lines = wrapText(font, text, area.width).slice(0, Math.floor(area.height / font.height));
    for (const [row, line] of lines.entries()) {
      surface.textIn(within(area, 0, row * font.height, area.width, font.height), font, line.text, ink, align);
    }
  };
  return { box: area, text, paint };
}

/** A name as it stands in a message. */
export function quoted(name: string): string {
  return `“${fitText(SYSTEM_FONT, name, 230)}”`;
}
