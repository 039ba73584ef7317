// The list box. A tap selects a row, and a tap on the selected row opens it.

import type { Font } from '../../../charset/font.ts';
import { inset } from '../../core/boxes.ts';
import { type Box, box, contains } from '../../core/geometry.ts';
import type { Program } from '../../core/program.ts';
import type { ListModel } from '../../gui/list-model.ts';
import type { Reaction } from '../../gui/scene.ts';
import { settle } from '../../gui/scene.ts';
import type { ScrollModel } from '../../gui/scroll-model.ts';
import type { Align, Surface } from '../../gui/surface.ts';
import type { Press, ViewNode } from '../../gui/view.ts';
import { BLACK, CHECKER, LIGHT, WHITE } from '../look/style.ts';
import type { System } from '../system.ts';
import { paintText } from './label.ts';
import { SCROLL_BAR_WIDTH, scrollBar } from './scroll-bar.ts';

export interface Column {
  /** Columns without one share what is left. */
  readonly width?: number;
  readonly align?: Align;
  readonly font?: Font;
}

export interface ListBox<Result = never> {
  readonly box: Box;
  /** A ListModel has a selected row. A ScrollModel only scrolls. */
  readonly model: ScrollModel | ListModel;
  /** The text of each of a row's columns. */
  row(index: number): readonly string[];
  readonly columns?: readonly Column[];
  readonly rowHeight?: number;
  /** Faint lines between the rows. */
  readonly ruled?: boolean;
  /** Unless this is false, the selected row is inverted and not merely outlined. */
  readonly focused?: boolean;
  /** One tap opens any row. */
  readonly opensAtOnce?: boolean;
  /** The pen has come down on the list, or has moved its selection. */
  touched?(): void;
  open?(index: number): Reaction<Result>;
}

export const ROW_HEIGHT = 21;
/** The outline, and the padding inside it. */
export const LIST_EDGE = 3;
const COLUMN_GAP = 5;

function paintRow(
  surface: Surface,
  area: Box,
  cells: readonly string[],
  columns: readonly Column[],
  ink: number,
): void {
  const fixed = columns.reduce((sum, column) => sum + (column.width ?? 0) + COLUMN_GAP, -COLUMN_GAP);
  const spare = Math.floor((area.width - fixed) / columns.filter((column) => column.width === undefined).length);
  let { x } = area;
  columns.forEach(({ width = spare, align, font }, at) => {
    paintText(surface, box(x, area.y, width, area.height), cells[at] ?? '', { align, font, ink });
    x += width + COLUMN_GAP;
  });
}

/** Follows a pen that came down on a row. It drags the selection, or else the list itself. */
export function* pressRow<Result>(
  system: System,
  list: ListBox<Result>,
  index: number,
  row: Box,
  press: Press,
): Program<Result | undefined> {
  const { model } = list;
  const { top } = model;
  list.touched?.();
  if (!('select' in model)) {
    yield* system.track(({ y }) => model.scrollTo(top + Math.trunc((press.y - y) / row.height)));
    return undefined;
  }
  const opens = list.opensAtOnce || (model.selected === index && list.focused !== false);
  const select = (y: number): void => {
    model.select(index + Math.floor((y - row.y) / row.height));
    list.touched?.();
  };
  select(press.y);
  const end = yield* system.track(({ y }) => select(y));
  const lifted = end && contains(list.opensAtOnce ? list.box : row, end);
  return opens && lifted ? yield* settle(list.open?.(model.selected ?? index)) : undefined;
}

export function listBox<Result>(system: System, list: ListBox<Result>): ViewNode<Result>[] {
  const { model, columns = [{}], rowHeight = ROW_HEIGHT } = list;
  const scrolls = model.lastTop > 0;
  const inside = inset(list.box, LIST_EDGE);
  const width = inside.width - (scrolls ? SCROLL_BAR_WIDTH - 1 : 0);
  const selected = 'select' in model ? model.selected : undefined;

  const rows = model.visibleRows().map((index, place): ViewNode<Result> => {
    const area = box(inside.x, inside.y + place * rowHeight, width, rowHeight);
    const cells = list.row(index);
    const inverted = index === selected && list.focused !== false;
    return {
      box: area,
      text: cells.join(' '),
      press: (press) => pressRow(system, list, index, area, press),
      paint(surface) {
        if (list.ruled && place > 0) surface.across(area.x, area.y, area.width, CHECKER);
        if (inverted) surface.fill(area, BLACK);
        else if (index === selected) surface.frame(area, BLACK);
        paintRow(surface, inset(area, 3, 0), cells, columns, inverted ? WHITE : BLACK);
      },
    };
  });

  const ground: ViewNode<Result> = {
    box: list.box,
    scrolls: { model, rowHeight },
    press: () => list.touched?.(),
    paint(surface) {
      surface.fill(list.box, WHITE);
      surface.frame(list.box, LIGHT);
    },
  };
  return [ground, ...rows, ...(scrolls ? scrollBar(system, list.box, model) : [])];
}
