// The pop-up list of a choice line.

import { inset } from '../../core/boxes.ts';
import { type Box, box, clamp, type Point } from '../../core/geometry.ts';
import { typedCharacter } from '../../core/keys.ts';
import type { Program } from '../../core/program.ts';
import { findByPrefix, ListModel } from '../../gui/list-model.ts';
import { FRAME, paintWindow } from '../look/frames.ts';
import { FONTS, SCREEN } from '../look/style.ts';
import { LIST_ACTIONS, type System } from '../system.ts';
import { LIST_EDGE, listBox, ROW_HEIGHT } from '../widgets/list-box.ts';
import { SCROLL_BAR_WIDTH } from '../widgets/scroll-bar.ts';

const MOST_ROWS = 9;
const EDGE = FRAME - 1 + LIST_EDGE;
const CANCELLED = -1;

/** Opens with the selected row over `at`, if the screen allows. Gives the row chosen. */
export function* popUp(
  system: System,
  at: Point,
  labels: readonly string[],
  selected: number,
  leastWidth = 0,
): Program<number | undefined> {
  const model = new ListModel(labels.length, Math.min(MOST_ROWS, labels.length), selected);
  const widest = Math.max(leastWidth, ...labels.map((text) => FONTS.system.width(text) + 8));
  const width = Math.min(SCREEN.width, widest + 2 * EDGE + (model.lastTop > 0 ? SCROLL_BAR_WIDTH : 0));
  const height = model.rows * ROW_HEIGHT + 2 * EDGE;
  const top = at.y - EDGE - (selected - model.top) * ROW_HEIGHT;
  const area: Box = box(
    clamp(at.x - EDGE, 0, SCREEN.width - width),
    clamp(top, 0, SCREEN.height - height),
    width,
    height,
  );

  const chosen = yield* system.ask<number>({
    view: () => [
      { box: area, opaque: true, paint: (surface) => paintWindow(surface, area) },
      ...listBox(system, {
        box: inset(area, FRAME - 1),
        model,
        row: (index) => [labels[index] ?? ''],
        opensAtOnce: true,
        open: (index) => index,
      }),
    ],
    key(key) {
      if (key === 'Escape') return CANCELLED;
      if (key === 'Enter' || key === 'Tab') return model.selected;
      const typed = typedCharacter(key);
      if (typed) model.select(findByPrefix(labels, typed, (model.selected ?? 0) + 1) ?? model.selected);
      else model.key(key);
      return undefined;
    },
    pressElsewhere: () => CANCELLED,
    zoom: () => area,
    actions: () => LIST_ACTIONS,
    describe: () => [`${labels[model.selected ?? 0]}, ${(model.selected ?? 0) + 1} of ${labels.length}`],
  });
  return chosen === CANCELLED ? undefined : chosen;
}
