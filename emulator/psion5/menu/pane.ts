// One pane of a menu: where its items lie, and how they look.

import { inset } from '../../core/boxes.ts';
import { type Box, box, clamp, type Point } from '../../core/geometry.ts';
import type { Surface } from '../../gui/surface.ts';
import type { ViewNode } from '../../gui/view.ts';
import { type Command, type Menu, SEPARATOR } from '../command.ts';
import { FRAME, paintSmallArrow, paintTick, paintWindow } from '../look/frames.ts';
import { BLACK, DARK, FONTS, LIGHT, SCREEN, WHITE } from '../look/style.ts';
import type { System } from '../system.ts';
import { paintText } from '../widgets/label.ts';

export interface Row<Result> {
  readonly item: Command<Result> | Menu<Result>;
  readonly box: Box;
  /** As it is shown. Empty if there is none. */
  readonly shortcut: string;
}

export interface Pane<Result> {
  readonly box: Box;
  readonly rows: readonly Row<Result>[];
  /** The y of each separator. */
  readonly rules: readonly number[];
  readonly shortcutsX: number;
  selected: number;
}

const ROW = 19;
const RULE = 5;
const MARGIN = { left: 15, right: 20 };
const SHORTCUT_GAP = 6;

/** With its corner as near to `at` as the screen allows. */
export function layOutPane<Result>(system: System, menu: Menu<Result>, at: Point, leastWidth = 0): Pane<Result> {
  const shortcutOf = (item: Row<Result>['item']): string =>
    'run' in item ? system.spell(item.key ?? '', system.hasEditor) : '';
  const items = menu.items.filter((item) => item !== SEPARATOR);
  const labels = Math.max(0, ...items.map((item) => FONTS.system.width(item.label)));
  const shortcuts = Math.max(0, ...items.map((item) => FONTS.small.width(shortcutOf(item))));
  const contents = MARGIN.left + labels + (shortcuts && SHORTCUT_GAP + shortcuts) + MARGIN.right;
  const width = Math.max(leastWidth, contents + 2 * FRAME);
  const height = items.length * ROW + (menu.items.length - items.length) * RULE + 2 * FRAME + 2;
  const area = box(clamp(at.x, 0, SCREEN.width - width), clamp(at.y, 0, SCREEN.height - height), width, height);

  const rows: Row<Result>[] = [];
  const rules: number[] = [];
  let y = area.y + FRAME + 1;
  for (const item of menu.items) {
    if (item === SEPARATOR) rules.push(y + (RULE >> 1));
    else rows.push({ item, box: box(area.x + FRAME, y, width - 2 * FRAME, ROW), shortcut: shortcutOf(item) });
    y += item === SEPARATOR ? RULE : ROW;
  }
  return { box: area, rows, rules, shortcutsX: area.x + FRAME + MARGIN.left + labels + SHORTCUT_GAP, selected: 0 };
}

function paintRow<Result>(
  surface: Surface,
  pane: Pane<Result>,
  { item, box: area, shortcut }: Row<Result>,
  inverted: boolean,
): void {
  const dimmed = 'run' in item && item.enabled === false;
  const ink = inverted ? (dimmed ? LIGHT : WHITE) : dimmed ? DARK : BLACK;
  if (inverted) surface.fill(inset(area, 1, 0), dimmed ? DARK : BLACK);
  paintText(surface, { ...area, x: area.x + MARGIN.left }, item.label, { ink });
  surface.text(FONTS.small, shortcut, pane.shortcutsX, area.y + 15, ink);
  if ('items' in item) paintSmallArrow(surface, { x: area.x + area.width - 14, y: area.y + 5 }, 'right', ink);
  else if (item.ticked) paintTick(surface, { x: area.x + 3, y: area.y + 6 }, ink);
}

/** Once an item has been chosen, it shows as an outline. */
export function paneNodes<Result>(pane: Pane<Result>, chosen: boolean): ViewNode[] {
  const ground: ViewNode = {
    box: pane.box,
    opaque: true,
    paint(surface) {
      paintWindow(surface, pane.box);
      for (const y of pane.rules) surface.across(pane.box.x + FRAME, y, pane.box.width - 2 * FRAME, BLACK);
    },
  };
  const rows = pane.rows.map(
    (row, at): ViewNode => ({
      box: row.box,
      text: row.item.label,
      paint(surface) {
        paintRow(surface, pane, row, at === pane.selected && !chosen);
        if (at === pane.selected && chosen) surface.frame(inset(row.box, 1, 0), BLACK);
      },
    }),
  );
  return [ground, ...rows];
}
