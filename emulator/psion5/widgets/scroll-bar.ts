// The scroll bar: a white trough, a proportional thumb, and both arrows at the bottom.

import { centredIn, centreOf } from '../../core/boxes.ts';
import { type Box, box, clamp, contains } from '../../core/geometry.ts';
import type { Program } from '../../core/program.ts';
import type { ScrollModel } from '../../gui/scroll-model.ts';
import type { Surface } from '../../gui/surface.ts';
import type { Press, ViewNode } from '../../gui/view.ts';
import { paintRaised, paintSmallArrow } from '../look/frames.ts';
import { BLACK, LIGHT, WHITE } from '../look/style.ts';
import type { System } from '../system.ts';
import { paintButton } from './button.ts';

export const SCROLL_BAR_WIDTH = 23;

const ARROW_PITCH = 23;
const SHORTEST_THUMB = 14;
const GRIP = { pitch: 5, width: 10, most: 5 };

function paintThumb(surface: Surface, thumb: Box): void {
  paintRaised(surface, thumb);
  const lines = clamp(Math.floor((thumb.height - 8) / GRIP.pitch), 1, GRIP.most);
  const grip = centredIn(thumb, GRIP.width + 1, (lines - 1) * GRIP.pitch + 2);
  for (let y = grip.y; y < grip.y + grip.height; y += GRIP.pitch) {
    surface.across(grip.x, y, GRIP.width, WHITE);
    surface.pixel(grip.x + GRIP.width, y, BLACK);
    surface.across(grip.x + 1, y + 1, GRIP.width, BLACK);
  }
}

/** It takes the right-hand edge of the area. */
export function scrollBar(system: System, area: Box, model: ScrollModel): ViewNode[] {
  const x = area.x + area.width - SCROLL_BAR_WIDTH;
  const trough = box(x, area.y, SCROLL_BAR_WIDTH, area.height - 2 * ARROW_PITCH);
  const share = Math.round((trough.height * model.rows) / Math.max(1, model.count));
  const length = Math.min(trough.height, Math.max(SHORTEST_THUMB, share));
  const travel = trough.height - length;
  const thumb = (): Box => box(x, trough.y + model.thumbOffset(travel), SCROLL_BAR_WIDTH, length);

  function* pressTrough(press: Press): Program {
    const grabbed = thumb();
    if (contains(grabbed, press)) {
      yield* system.track(({ y }) => model.dragThumbTo(grabbed.y - trough.y + y - press.y, travel));
      return;
    }
    const rows = press.y < centreOf(grabbed).y ? -model.page : model.page;
    // Paging stops once the thumb has reached the pen.
    yield* system.repeatWhileHeld(() => {
      if (rows < 0 ? press.y < thumb().y : press.y >= thumb().y + length) model.scrollBy(rows);
    });
  }

  const arrow = (points: 'up' | 'down', place: number, atLimit: boolean): ViewNode => {
    const button = box(x, trough.y + trough.height - 1 + place * ARROW_PITCH, SCROLL_BAR_WIDTH, ARROW_PITCH + 1);
    return {
      box: button,
      press: () => system.repeatWhileHeld(() => model.scrollBy(points === 'up' ? -1 : 1), button),
      paint(surface) {
        const face = paintButton(surface, button, system.isPressed(button));
        paintSmallArrow(surface, centredIn(face, 9, 9), points, atLimit ? LIGHT : BLACK);
      },
    };
  };

  return [
    { box: { ...trough, height: area.height }, scrolls: { model } },
    {
      box: trough,
      press: pressTrough,
      paint(surface) {
        surface.fill(trough, WHITE);
        surface.frame(trough, BLACK);
        paintThumb(surface, thumb());
      },
    },
    arrow('up', 0, model.top === 0),
    arrow('down', 1, model.top === model.lastTop),
  ];
}
