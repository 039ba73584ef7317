// Scroll bars.

import { SCROLL_ARROWS } from '../../../charset/mac/controls.ts';
import { inset } from '../../core/boxes.ts';
import type { Action } from '../../core/game.ts';
import { type Box, box, clamp, type Point } from '../../core/geometry.ts';
import { FOREVER } from '../../core/machine.ts';
import type { Program } from '../../core/program.ts';
import type { ScrollModel } from '../../gui/scroll-model.ts';
import type { Ink } from '../../gui/surface.ts';
import type { MacNode } from '../scene.ts';
import { BLACK, PATTERNS, WHITE } from '../screen.ts';
import type { Toolbox } from '../toolbox.ts';
import { drawSprite, within } from './draw.ts';

export const BAR_WIDTH = 16;
/** For a finger, which finds the bar narrow. */
export const PAGING_ACTIONS: readonly Action[] = [
  { label: 'Page up', key: 'PageUp' },
  { label: 'Page down', key: 'PageDown' },
];

const FIRST_REPEAT_TICKS = 18;
const REPEAT_TICKS = 4;

function framed(area: Box, fill: Ink): MacNode {
  return {
    box: area,
    paint(surface) {
      surface.fill(area, fill);
      surface.frame(area, BLACK);
    },
  };
}

function arrow(area: Box, direction: keyof typeof SCROLL_ARROWS, held = false): MacNode {
  return {
    box: area,
    paint(surface) {
      framed(area, WHITE).paint?.(surface);
      drawSprite(surface, SCROLL_ARROWS[direction], area.x + 1, area.y + 1, BLACK, held ? BLACK : WHITE);
    },
  };
}

/** Takes a step, and goes on taking them while the button is held and they get anywhere. */
function* repeating(toolbox: Toolbox, model: ScrollModel, step: () => void): Program {
  for (let ticks = FIRST_REPEAT_TICKS; ; ticks = REPEAT_TICKS) {
    const before = model.top;
    step();
    const deadline = model.top === before ? FOREVER : toolbox.clock.frame + ticks;
    yield* toolbox.track({ deadline });
    if (toolbox.clock.frame < deadline) return;
  }
}

/** An upright bar, borders included. It is empty while its window is inactive. */
export function scrollBar(toolbox: Toolbox, area: Box, model: ScrollModel, active = true): MacNode[] {
  if (!active) return [framed(area, WHITE)];
  const up = within(area, 0, 0, BAR_WIDTH, BAR_WIDTH);
  const down = within(area, 0, area.height - BAR_WIDTH, BAR_WIDTH, BAR_WIDTH);
  if (model.lastTop === 0) return [framed(area, WHITE), arrow(up, 'up'), arrow(down, 'down')];

  const travel = area.height - 3 * BAR_WIDTH;
  const thumbTop = (): number => area.y + BAR_WIDTH + model.thumbOffset(travel);
  const thumb = box(area.x + 1, thumbTop(), BAR_WIDTH - 2, BAR_WIDTH);

  function page({ y }: Point): Program {
    const direction = y < thumb.y ? -1 : 1;
    const short = (): boolean => (direction < 0 ? y < thumbTop() : y >= thumbTop() + BAR_WIDTH);
    return repeating(toolbox, model, () => model.scrollBy(short() ? direction * model.page : 0));
  }

  function* dragThumb(from: Point): Program {
    const start = model.thumbOffset(travel);
    yield* toolbox.track({ move: (to) => model.dragThumbTo(clamp(start + to.y - from.y, 0, travel), travel) });
  }

  const stepper = (place: Box, direction: 'up' | 'down', rows: number): MacNode => ({
    ...arrow(place, direction, toolbox.isHeld(place)),
    press: () =>
      toolbox.holding(
        place,
        repeating(toolbox, model, () => model.scrollBy(rows)),
      ),
  });

  return [
    { ...framed(area, PATTERNS.lightGrey), scrolls: { model }, press: page },
    stepper(up, 'up', -1),
    stepper(down, 'down', 1),
    { ...framed(thumb, WHITE), box: inset(thumb, -1, 0), press: dragThumb },
  ];
}

/** The bar along a window's foot. Nothing here is ever too wide, so it has nothing to scroll. */
export function idleBar(area: Box, active: boolean): MacNode[] {
  const end = (x: number): Box => within(area, x, 0, BAR_WIDTH, BAR_WIDTH);
  return [framed(area, WHITE), ...(active ? [arrow(end(0), 'left'), arrow(end(area.width - BAR_WIDTH), 'right')] : [])];
}

/** A finger that slides over rows scrolls them. True if it was only a tap. */
export function* slideRows(toolbox: Toolbox, model: ScrollModel, from: Point, rowHeight: number): Program<boolean> {
  const { top } = model;
  let slid = false;
  const end = yield* toolbox.track({
    move({ y }) {
      slid ||= Math.abs(y - from.y) > toolbox.jitter;
      if (slid) model.scrollTo(top + Math.round((from.y - y) / rowHeight));
    },
  });
  return end !== undefined && !slid;
}
