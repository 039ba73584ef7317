// The menu bar, which is hidden until the Menu key is pressed, and opens where it was last left.

import { type Box, box, contains, type Point } from '../../core/geometry.ts';
import { type Key, typedLetter } from '../../core/keys.ts';
import type { Program } from '../../core/program.ts';
import { findByPrefix } from '../../gui/list-model.ts';
import type { Reaction } from '../../gui/scene.ts';
import type { Surface } from '../../gui/surface.ts';
import type { ViewNode } from '../../gui/view.ts';
import { type Command, commandsIn, type Menu, NOT_AVAILABLE } from '../command.ts';
import { FRAME, paintFrame, paintWindow } from '../look/frames.ts';
import { CHECKER, FONTS, SCREEN, WHITE } from '../look/style.ts';
import { LIST_ACTIONS, type System } from '../system.ts';
import { label } from '../widgets/label.ts';
import { layOutPane, type Pane, paneNodes, type Row } from './pane.ts';

const BAR = { x: 2, y: 2, height: 29, margin: 26, gap: 21 };
const PANE_TOP = 26;
/** How far a title's tab reaches to either side of its text. */
const TAB = 14;
const FLASH_FRAMES = 16;

const CLOSED = 'closed';
type Outcome<Result> = Command<Result> | typeof CLOSED;

function spoken<Result>(item: Row<Result>['item']): string {
  if ('items' in item) return `${item.label}, submenu`;
  if (item.enabled === false) return `${item.label}, not available`;
  return item.ticked ? `${item.label}, ticked` : item.label;
}

export class MenuBar<Result> {
  readonly #system: System;
  #menus: readonly Menu<Result>[] = [];
  /** Where each title's text is. */
  #titles: Box[] = [];
  #current = 0;
  /** The open menu, then its open submenus. */
  #panes: Pane<Result>[] = [];
  #chosen = false;

  constructor(system: System) {
    this.#system = system;
  }

  *open(menus: readonly Menu<Result>[]): Program<Command<Result> | undefined> {
    let x = BAR.x + BAR.margin;
    this.#menus = menus;
    this.#titles = menus.map((menu) => {
      const title = box(x, BAR.y + FRAME, FONTS.system.width(menu.label), BAR.height - 2 * FRAME);
      x += title.width + BAR.gap;
      return title;
    });
    this.#chosen = false;
    this.#pullDown(this.#current, this.#panes[0]?.selected);

    const outcome = yield* this.#system.ask<Outcome<Result>>({
      view: () => this.#view(),
      key: (key) => this.#key(key),
      pressElsewhere: () => CLOSED,
      zoom: () => this.#extent(),
      actions: () => [{ label: 'Right', key: 'Right' }, ...LIST_ACTIONS],
      describe: () => [this.#describe()],
    });
    return outcome === CLOSED ? undefined : outcome;
  }

  get #bar(): Box {
    const last = this.#titles.at(-1) ?? SCREEN;
    return box(BAR.x, BAR.y, last.x + last.width + BAR.margin - BAR.x, BAR.height);
  }

  get #row(): Row<Result> | undefined {
    const pane = this.#panes.at(-1);
    return pane?.rows[pane.selected];
  }

  #tabOf(title: Box): Box {
    return box(title.x - TAB, BAR.y, title.width + 2 * TAB, BAR.height);
  }

  #pullDown(index: number, selected = 0): void {
    this.#current = (index + this.#menus.length) % this.#menus.length;
    const [menu, title] = [this.#menus[this.#current], this.#titles[this.#current]];
    if (!menu || !title) return;
    const tab = this.#tabOf(title);
    const pane = layOutPane(this.#system, menu, { x: tab.x, y: PANE_TOP }, tab.width + TAB);
    pane.selected = selected < pane.rows.length ? selected : 0;
    this.#panes = [pane];
  }

  /** The open panes, and the bar above them. */
  #extent(): Box {
    const areas = [this.#bar, ...this.#panes.map((pane) => pane.box)];
    const left = Math.min(...areas.map(({ x }) => x));
    const right = Math.max(...areas.map(({ x, width }) => x + width));
    return box(left, 0, right - left, Math.max(...areas.map(({ y, height }) => y + height)));
  }

  #describe(): string {
    const item = this.#row?.item;
    return `${this.#menus[this.#current]?.label} menu: ${item ? spoken(item) : 'empty'}`;
  }

  #view(): ViewNode<Outcome<Result>>[] {
    const bar = this.#bar;
    const titles = this.#titles.map((title, at) => label(title, this.#menus[at]?.label ?? ''));
    const [first, ...submenus] = this.#panes.map((pane) =>
      paneNodes(pane, this.#chosen && pane === this.#panes.at(-1)),
    );
    const tab = this.#tabOf(this.#titles[this.#current] ?? bar);
    const paintTab = (surface: Surface): void => {
      // The tab's foot is left open, to join it to its pane.
      surface.clipped({ ...tab, height: PANE_TOP + 2 - tab.y }, () => paintFrame(surface, { ...tab, height: 60 }));
      surface.fill(box(tab.x + 2, PANE_TOP, 2, FRAME), WHITE);
      surface.fill(box(tab.x + FRAME, PANE_TOP, tab.width - 2 * FRAME, FRAME), WHITE);
      titles[this.#current]?.paint?.(surface);
    };
    const nodes: ViewNode[] = [
      { box: bar, opaque: true, paint: (surface) => paintWindow(surface, bar, CHECKER) },
      ...titles,
      ...(first ?? []),
      { box: tab, paint: paintTab },
      ...submenus.flat(),
    ];
    return nodes.map((node) => (node.opaque ? { ...node, press: (press) => this.#followPen(press) } : node));
  }

  /** Highlights what is under the pen. True if that is an item. */
  #pointAt(point: Point): boolean {
    const depth = this.#panes.findLastIndex((pane) => contains(pane.box, point));
    const pane = this.#panes[depth];
    const row = pane?.rows.findIndex((candidate) => contains(candidate.box, point)) ?? -1;
    if (pane && row >= 0) {
      pane.selected = row;
      this.#panes.length = depth + 1;
      return !this.#openSubmenu();
    }
    if (contains(this.#bar, point)) {
      const title = this.#titles.findLastIndex(({ x }) => point.x >= x - (BAR.gap >> 1));
      if (Math.max(0, title) !== this.#current) this.#pullDown(Math.max(0, title));
    }
    return false;
  }

  *#followPen(start: Point): Program<Outcome<Result> | undefined> {
    let onItem = this.#pointAt(start);
    const end = yield* this.#system.track((to) => {
      onItem = this.#pointAt(to);
    });
    return end && onItem ? yield* this.#choose() : undefined;
  }

  #openSubmenu(): boolean {
    const row = this.#row;
    if (!row || !('items' in row.item)) return false;
    this.#panes.push(layOutPane(this.#system, row.item, { x: row.box.x + row.box.width, y: row.box.y - FRAME - 1 }));
    return true;
  }

  *#choose(): Program<Outcome<Result> | undefined> {
    const item = this.#row?.item;
    if (this.#openSubmenu() || !item || 'items' in item) return undefined;
    if (!this.#allow(item)) return undefined;
    this.#chosen = true;
    yield { until: this.#system.clock.frame + FLASH_FRAMES, input: false };
    return item;
  }

  #allow(command: Command<Result>): Command<Result> | undefined {
    if (command.enabled !== false) return command;
    this.#system.inform(NOT_AVAILABLE);
    return undefined;
  }

  #key(key: Key): Reaction<Outcome<Result>> {
    const inSubmenu = this.#panes.length > 1;
    if (key === 'Enter' || key === 'Space') return this.#choose();
    if (inSubmenu && (key === 'Escape' || key === 'Left')) this.#panes.pop();
    else if (key === 'Escape' || key === 'Menu') return CLOSED;
    else if (key === 'Left') this.#pullDown(this.#current - 1);
    else if (key === 'Right') {
      if (!this.#openSubmenu()) this.#pullDown(this.#current + 1);
    } else if (!this.#moveHighlight(key)) {
      const command = commandsIn(this.#menus).find((candidate) => candidate.key === key);
      return command && this.#allow(command);
    }
    return undefined;
  }

  #moveHighlight(key: Key): boolean {
    const pane = this.#panes.at(-1);
    if (!pane?.rows.length) return false;
    const { selected, rows } = pane;
    const letter = typedLetter(key);
    const labels = rows.map((row) => row.item.label);
    let next: number | undefined;
    if (key === 'Up' || key === 'Down') next = (selected + rows.length + (key === 'Up' ? -1 : 1)) % rows.length;
    else if (key === 'PageUp' || key === 'Home') next = 0;
    else if (key === 'PageDown' || key === 'End') next = rows.length - 1;
    else if (letter) next = findByPrefix(labels, letter, selected + 1);
    pane.selected = next ?? selected;
    return next !== undefined;
  }
}
