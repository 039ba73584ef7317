// The black message that shows in a corner for two seconds.

import { inset } from '../../core/boxes.ts';
import { box } from '../../core/geometry.ts';
import { fitText } from '../../gui/text-layout.ts';
import type { ViewNode } from '../../gui/view.ts';
import { paintBevel } from '../look/frames.ts';
import { BLACK, FONTS, LIGHT, SCREEN, WHITE } from '../look/style.ts';

export type Corner = `${'top' | 'bottom'} ${'left' | 'right'}`;

export const MESSAGE_FRAMES = 128;

const ROOM = inset(SCREEN, 6);
const HEIGHT = 27;
const MARGIN = 8;

export function infoMessage(text: string, corner: Corner): ViewNode {
  const shown = fitText(FONTS.system, text, ROOM.width - 2 * MARGIN);
  const width = FONTS.system.width(shown) + 2 * MARGIN;
  const x = corner.endsWith('left') ? ROOM.x : ROOM.x + ROOM.width - width;
  const area = box(x, corner.startsWith('top') ? ROOM.y : ROOM.y + ROOM.height - HEIGHT, width, HEIGHT);
  return {
    box: area,
    text,
    paint(surface) {
      surface.fill(area, BLACK);
      paintBevel(surface, inset(area, 2), WHITE, LIGHT, 1);
      paintBevel(surface, inset(area, 3), BLACK, LIGHT, 1);
      surface.textIn(area, FONTS.system, shown, WHITE, 'centre');
    },
  };
}
