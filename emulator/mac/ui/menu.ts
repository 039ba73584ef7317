// A pulled-down menu: where its items lie, and how it looks.

import { SYSTEM_FONT } from '../../../charset/mac/fonts.ts';
import { type Box, box, contains, type Point } from '../../core/geometry.ts';
import type { Reaction } from '../../gui/scene.ts';
import type { Surface } from '../../gui/surface.ts';
import { fitText } from '../../gui/text-layout.ts';
import type { MacNode } from '../scene.ts';
import { BLACK, DIMMED, SCREEN } from '../screen.ts';
import type { Toolbox } from '../toolbox.ts';
import { invert, paintDottedRule, paintShadowed } from './draw.ts';

export interface MenuItem<Result> {
  readonly label: string;
  /** The capital that chooses it, with Cmd. */
  readonly key?: string;
  readonly enabled?: boolean;
  readonly checked?: boolean;
  choose(): Reaction<Result>;
}

export interface Menu<Result> {
  readonly title: string;
  /** `'-'` is a dotted line. */
  readonly items: readonly (MenuItem<Result> | '-')[];
}

const ITEM_HEIGHT = 16;
const FINGER_ITEM_HEIGHT = 28;
const WIDEST_LABEL = 300;
const COMMAND = '⌘';

function shortcutWidth(modifier: string): number {
  return 24 + SYSTEM_FONT.width(modifier) - SYSTEM_FONT.width(COMMAND);
}

export function isLive<Result>(item: MenuItem<Result> | '-' | undefined): item is MenuItem<Result> {
  return item !== undefined && item !== '-' && item.enabled !== false;
}

export class MenuSheet<Result> {
  readonly menu: Menu<Result>;
  /** With its border. */
  readonly frame: Box;
  readonly #rows: Box[] = [];
  /** What stands before the letter of each shortcut. */
  readonly #modifier: string;

  /** `corner` is the top left of its border. */
  constructor(menu: Menu<Result>, corner: Point, toolbox: Toolbox) {
    this.#modifier = toolbox.spell('Cmd+').replace('Cmd+', COMMAND);
    const commands = menu.items.filter((item) => item !== '-');
    const widest = Math.min(WIDEST_LABEL, Math.max(0, ...commands.map(({ label }) => SYSTEM_FONT.width(label))));
    const width = widest + (commands.some(({ key }) => key) ? 28 + shortcutWidth(this.#modifier) : 24);
    const left = Math.min(corner.x, SCREEN.width - width - 4);
    let top = corner.y + 1;
    for (const item of menu.items) {
      const height = toolbox.finger && item !== '-' ? FINGER_ITEM_HEIGHT : ITEM_HEIGHT;
      this.#rows.push(box(left + 1, top, width, height));
      top += height;
    }
    this.menu = menu;
    this.frame = box(left, corner.y, width + 2, top + 1 - corner.y);
  }

  /** The item there, if it can be chosen. */
  itemAt(at: Point): number | undefined {
    const index = this.#rows.findIndex((row) => contains(row, at));
    return isLive(this.menu.items[index]) ? index : undefined;
  }

  /** The next item that can be chosen, going down (1) or up (-1) and round again. */
  step(from: number | undefined, direction: 1 | -1): number | undefined {
    const live = this.menu.items.flatMap((item, index) => (isLive(item) ? [index] : []));
    const next = from === undefined ? Math.min(0, direction) : (live.indexOf(from) + direction) % live.length;
    return live.at(next);
  }

  nodes(highlighted: number | undefined): MacNode[] {
    const rows = this.#rows.map((row, index): MacNode => {
      const item = this.menu.items[index] ?? '-';
      if (item === '-') return { box: row, paint: (surface) => paintDottedRule(surface, row.x, row.y + 8, row.width) };
      return {
        box: row,
        text: item.label,
        paint: (surface) => paintItem(surface, row, item, this.#modifier, index === highlighted),
      };
    });
    return [{ box: this.frame, opaque: true, paint: (surface) => paintShadowed(surface, this.frame, 3) }, ...rows];
  }
}

function paintItem<Result>(
  surface: Surface,
  row: Box,
  item: MenuItem<Result>,
  modifier: string,
  highlighted: boolean,
): void {
  const ink = item.enabled === false ? DIMMED : BLACK;
  const baseline = row.y + 12 + ((row.height - ITEM_HEIGHT) >> 1);
  const right = row.x + row.width;
  if (item.checked) surface.text(SYSTEM_FONT, '✓', row.x + 2, baseline, ink);
  surface.text(SYSTEM_FONT, fitText(SYSTEM_FONT, item.label, WIDEST_LABEL), row.x + 14, baseline, ink);
  if (item.key) surface.text(SYSTEM_FONT, modifier + item.key, right - shortcutWidth(modifier), baseline, ink);
  if (highlighted) invert(surface, row);
}
