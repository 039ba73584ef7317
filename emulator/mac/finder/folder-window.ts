// The window of a folder: its icons in a grid or a list, under a line that counts them.

import { SMALL_FONT } from '../../../charset/mac/fonts.ts';
import { type Box, box, clamp, contains, type Point } from '../../core/geometry.ts';
import type { Key } from '../../core/keys.ts';
import type { Program } from '../../core/program.ts';
import type { Reaction } from '../../gui/scene.ts';
import { ScrollModel } from '../../gui/scroll-model.ts';
import type { Surface } from '../../gui/surface.ts';
import { clipNodes } from '../../gui/view.ts';
import { plural } from '../../text/words.ts';
import type { Click, MacNode } from '../scene.ts';
import { BLACK } from '../screen.ts';
import type { Toolbox } from '../toolbox.ts';
import { label, within } from '../ui/draw.ts';
import { BAR_WIDTH, idleBar, scrollBar, slideRows } from '../ui/scroll-bar.ts';
import { MacWindow } from '../ui/window.ts';
import { columnsFor, ICON_CELL, type Icon, type IconState, largeIcon, smallIcon } from './icon.ts';

const HEADER_HEIGHT = 20;

/** What a window asks of the desktop that it lies on. */
export interface IconHost<Result> {
  stateOf(icon: Icon): IconState;
  press(icon: Icon, place: Box, click: Click): Reaction<Result>;
  deselect(): void;
  close(window: FolderWindow): void;
}

export class FolderWindow {
  readonly folder: string;
  readonly window: MacWindow;
  icons: readonly Icon[] = [];
  byName = false;
  readonly #toolbox: Toolbox;
  readonly #scroll = new ScrollModel(0, 1);
  /** Measuring every name is slow, so the last answer is kept. */
  #fitted: { readonly icons: readonly Icon[]; readonly width: number; readonly columns: number } | undefined;

  constructor(toolbox: Toolbox, folder: string, frame: Box) {
    this.#toolbox = toolbox;
    this.folder = folder;
    this.window = new MacWindow(toolbox, frame, true);
  }

  /** The rows of icons, measured afresh: the window or the folder may have changed size. */
  get scroll(): ScrollModel {
    this.#scroll.count = Math.ceil(this.icons.length / this.#columns);
    this.#scroll.rows = Math.max(1, Math.floor(this.#opening.height / this.#rowHeight));
    return this.#scroll;
  }

  /** Scrolls to an icon, and gives its cell. */
  reveal(index: number): Box {
    this.scroll.reveal(Math.floor(index / this.#columns));
    return this.#cellOf(index);
  }

  iconAt(at: Point): Icon | undefined {
    return contains(this.#opening, at) ? this.icons.find((_, index) => contains(this.#cellOf(index), at)) : undefined;
  }

  /** The icon that an arrow or Tab leads to from another, or from none (-1). */
  step(from: number, key: Key): number | undefined {
    const count = this.icons.length;
    if (key === 'Tab' || key === 'Shift+Tab') return key === 'Tab' ? (from + 1) % count : (from < 1 ? count : from) - 1;
    const by = new Map(Object.entries({ Left: -1, Right: 1, Up: -this.#columns, Down: this.#columns })).get(key);
    return by === undefined ? undefined : clamp(from < 0 ? 0 : from + by, 0, count - 1);
  }

  nodes<Result>(host: IconHost<Result>, active: boolean): MacNode<Result>[] {
    const { content } = this.window;
    const { scroll } = this;
    const opening = this.#opening;
    const first = scroll.top * this.#columns;
    const icons = this.icons.slice(first, first + (scroll.rows + 1) * this.#columns).flatMap((icon, place) => {
      const cell = this.#cellOf(first + place);
      const state = host.stateOf(icon);
      const [node, ...rest] = this.byName
        ? smallIcon(icon, cell, state)
        : [largeIcon(icon, cell, state, this.#toolbox.flags.roomyIcons)];
      return node ? [{ ...node, press: (click: Click) => host.press(icon, node.box, click) }, ...rest] : [];
    });
    const upright = box(opening.x + opening.width, opening.y - 1, BAR_WIDTH, opening.height + 2);
    const foot = box(opening.x - 1, opening.y + opening.height, opening.width + 2, BAR_WIDTH);
    const rules = (surface: Surface): void => {
      for (const above of [1, 3]) surface.across(content.x, opening.y - above, content.width, BLACK);
    };
    const title = this.#toolbox.volume.nameOf(this.folder);
    return this.window.nodes<Result>({ title, active, close: () => host.close(this) }, [
      label(within(content, 14, 2, 80, 12), plural(this.icons.length, 'item'), { font: SMALL_FONT }),
      {
        box: opening,
        opaque: true,
        scrolls: { model: scroll, rowHeight: this.#rowHeight },
        paint: rules,
        press: (click) => this.#pressBetweenIcons(host, click),
      },
      ...clipNodes<Result>(opening, icons),
      ...scrollBar(this.#toolbox, upright, scroll, active),
      ...idleBar(foot, active),
    ]);
  }

  *#pressBetweenIcons<Result>(host: IconHost<Result>, click: Click): Program {
    host.deselect();
    if (this.#toolbox.finger) yield* slideRows(this.#toolbox, this.scroll, click, this.#rowHeight);
  }

  get #opening(): Box {
    const { content } = this.window;
    const bar = BAR_WIDTH - 1;
    return within(content, 0, HEADER_HEIGHT, content.width - bar, content.height - HEADER_HEIGHT - bar);
  }

  get #columns(): number {
    const { icons } = this;
    const { width } = this.#opening;
    const most = this.byName ? 1 : Math.floor(width / ICON_CELL.width);
    if (most === 1 || !this.#toolbox.flags.roomyIcons) return most;
    if (this.#fitted?.icons !== icons || this.#fitted.width !== width)
      this.#fitted = { icons, width, columns: columnsFor(icons, width, most) };
    return this.#fitted.columns;
  }

  get #rowHeight(): number {
    return this.byName ? 16 + this.#toolbox.reach : ICON_CELL.height;
  }

  #cellOf(index: number): Box {
    const opening = this.#opening;
    const columns = this.#columns;
    const width = Math.floor(opening.width / columns);
    const row = Math.floor(index / columns) - this.#scroll.top;
    return within(opening, (index % columns) * width, row * this.#rowHeight, width, this.#rowHeight);
  }
}
