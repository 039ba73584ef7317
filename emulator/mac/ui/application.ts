// An application: the desktop pattern, a program's own view over it, and the menu bar over that.

import { SYSTEM_FONT } from '../../../charset/mac/fonts.ts';
import { type Box, box, type Point } from '../../core/geometry.ts';
import { FOREVER } from '../../core/machine.ts';
import type { Program } from '../../core/program.ts';
import { type Reaction, settle } from '../../gui/scene.ts';
import type { Surface } from '../../gui/surface.ts';
import { deferred } from '../../gui/view.ts';
import type { MacNode } from '../scene.ts';
import { BLACK, COLOURS, MENU_BAR } from '../screen.ts';
import type { Toolbox } from '../toolbox.ts';
import { type SceneWithButtons, withButtons } from './buttons.ts';
import { runControlPanel } from './control-panel.ts';
import { BARE_DESKTOP, BARE_MENU_BAR, invert, label } from './draw.ts';
import { isLive, type Menu, type MenuItem, MenuSheet } from './menu.ts';
import { type Pulled, trackMenus } from './menu-tracking.ts';

export interface Application<Result> extends SceneWithButtons<Result> {
  /** The first item of the emblem's menu. */
  readonly about?: MenuItem<Result>;
  /** Runs first, with the view on the screen: the place for an opening dialog. */
  start?(): Reaction<Result>;
  /** Stands at the right of the menu bar, for a program with no window to bear a title. */
  caption?(): string | undefined;
  /** Those to the right of the emblem's. */
  menus(): readonly Menu<Result>[];
}

const EMBLEM = '▣';
const EMBLEM_TITLE = 'Emblem';
const EMBLEM_STRIPES = [COLOURS.cyan, COLOURS.blue, COLOURS.magenta, COLOURS.red];
const BASELINE = 14;

/** Each title with half of the gap on either side, so that no two overlap. */
function titleBoxes(titles: readonly string[]): Box[] {
  let pen = 18;
  return titles.map((title) => {
    const area = box(pen - 7, 0, SYSTEM_FONT.width(title) + 13, MENU_BAR.height - 1);
    pen += area.width;
    return area;
  });
}

function paintTitle(surface: Surface, title: string, area: Box): void {
  if (title !== EMBLEM) return void surface.text(SYSTEM_FONT, title, area.x + 7, BASELINE, BLACK);
  for (const [index, ink] of EMBLEM_STRIPES.entries()) {
    const stripe = box(area.x, 3 + 3 * index, area.width, 3);
    surface.clipped(stripe, () => surface.text(SYSTEM_FONT, title, area.x + 7, BASELINE - 2, ink));
  }
}

export function runApplication<Result>(toolbox: Toolbox, application: Application<Result>): Program<Result> {
  const scene = withButtons(toolbox, application);
  /** The title that is lit: while its menu is down, and then while its command runs. */
  let lit: { open: number } | undefined;

  function menus(): Menu<Result>[] {
    const panel: MenuItem<Result> = { label: 'Control Panel', choose: () => runControlPanel(toolbox) };
    const items = application.about ? [application.about, '-' as const, panel] : [panel];
    return [{ title: EMBLEM_TITLE, items }, ...application.menus()];
  }

  const titlesOf = (all: readonly Menu<Result>[]): string[] => all.map(({ title }, at) => (at === 0 ? EMBLEM : title));

  function* obey(open: number, item: MenuItem<Result> | undefined): Program<Result | undefined> {
    lit = { open };
    const result = yield* settle(item?.choose());
    lit = undefined;
    return result;
  }

  function* pullDown(open: number, press?: Point): Program<Result | undefined> {
    const all = menus();
    const titles = titleBoxes(titlesOf(all));
    const sheetOf = (index: number): MenuSheet<Result> => {
      const corner = { x: (titles[index]?.x ?? 0) - 2, y: MENU_BAR.height - 1 };
      return new MenuSheet(all[index] ?? { title: '', items: [] }, corner, toolbox);
    };
    const pulled: Pulled<Result> = { titles, open, sheetOf };
    lit = pulled;
    const item = yield* trackMenus(toolbox, pulled, press);
    return yield* obey(pulled.open, item);
  }

  function bar(): MacNode<Result>[] {
    const titles = titlesOf(menus());
    const boxes = titleBoxes(titles);
    const nodes = boxes.map((area, index): MacNode<Result> => {
      const text = titles[index] ?? '';
      return {
        box: area,
        text,
        paint: (surface) => paintTitle(surface, text, area),
        press: (at) => pullDown(index, at),
      };
    });
    const left = boxes.reduce((right, { width }) => right + width, 30);
    const caption = label(box(left, 2, 496 - left, 16), application.caption?.() ?? '', { align: 'right' });
    const open = boxes[lit?.open ?? -1];
    const highlight = open && box(open.x - 2, 1, open.width + 5, MENU_BAR.height - 2);
    return [
      BARE_MENU_BAR,
      ...nodes,
      caption,
      { box: MENU_BAR, paint: (surface) => highlight && invert(surface, highlight) },
    ];
  }

  let { start } = application;
  return toolbox.ask<Result>({
    ...scene,
    deadline: () => (start ? 0 : (scene.deadline?.() ?? FOREVER)),
    timeout() {
      const first = start;
      start = undefined;
      return (first ?? scene.timeout)?.();
    },
    view: (active) => [BARE_DESKTOP, ...scene.view(active), deferred(bar, MENU_BAR)],
    key(key, repeat) {
      if (key === 'Menu') return repeat ? undefined : pullDown(Math.min(1, application.menus().length));
      if (!key.startsWith('Cmd+')) return scene.key?.(key, repeat);
      for (const [index, { items }] of menus().entries()) {
        const item = items.filter(isLive).find((each) => `Cmd+${each.key}` === key);
        if (item) return repeat ? undefined : obey(index, item);
      }
      return scene.key?.(key, repeat);
    },
  });
}
