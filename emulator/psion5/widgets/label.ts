// One line of text, as a node.

import type { Font } from '../../../charset/font.ts';
import type { Box } from '../../core/geometry.ts';
import type { Align, Ink, Surface } from '../../gui/surface.ts';
import { fitText } from '../../gui/text-layout.ts';
import type { ViewNode } from '../../gui/view.ts';
import { BLACK, FONTS } from '../look/style.ts';

export interface TextStyle {
  readonly font?: Font;
  readonly ink?: Ink;
  readonly align?: Align;
  /** A clock, whose every change a screen reader need not announce. */
  readonly ticking?: boolean;
}

const isSystemFace = (font: Font): boolean => font.height === FONTS.system.height;

/** Text in the system face that does not fit drops to the small one. If it still does not, it ends in an ellipsis. */
export function paintText(surface: Surface, area: Box, text: string, style: TextStyle = {}): void {
  const { font: wanted = FONTS.system, ink = BLACK, align } = style;
  const font = isSystemFace(wanted) && wanted.width(text) > area.width ? FONTS.smallBold : wanted;
  // Capitals fill the system face's cell to its top, so it sits a pixel low to look centred.
  const line = isSystemFace(font) ? { ...area, y: area.y + 1 } : area;
  surface.textIn(line, font, fitText(font, text, area.width), ink, align);
}

export function label(area: Box, text: string, style: TextStyle = {}): ViewNode {
  return { box: area, text, ticking: style.ticking, paint: (surface) => paintText(surface, area, text, style) };
}
