// A view describes a screen as nodes, back to front. Its pixels, its text and its hits all derive from that.

import { intersection, overlaps } from '../core/boxes.ts';
import type { Display, Scrolling, TextItem } from '../core/display.ts';
import { type Box, box, contains, type Point } from '../core/geometry.ts';
import { collapseSpace } from '../text/words.ts';
import type { Reaction } from './scene.ts';
import type { ScrollModel } from './scroll-model.ts';
import { Surface } from './surface.ts';

/** Where and on which frame the pointer went down. */
export interface Press extends Point {
  readonly frame: number;
}

export interface Scroller extends Scrolling {
  readonly model: ScrollModel;
}

export interface ViewNode<Result = never> {
  readonly box: Box;
  /** What it says, for tapes and screen readers. Painting it is up to `paint`. */
  readonly text?: string;
  readonly ticking?: boolean;
  /** Hides the text of what lies under it, and stops presses from reaching that. */
  readonly opaque?: boolean;
  /** What the wheel or a swipe moves, here and on the nodes that lie over this one. */
  readonly scrolls?: Scroller;
  paint?(surface: Surface): void;
  press?(press: Press): Reaction<Result>;
  /** See `deferred`. */
  readonly parts?: View<Result>;
}

/** Pure: it reads the program's state and changes nothing. */
export type View<Result = never> = () => readonly ViewNode<Result>[];

const NOWHERE = box(0, 0, 0, 0);

/**
 * Stands for nodes that are made only when someone looks, or presses within `pressable`. A replay's hit tests
 * then do not pay for the rest of the screen.
 */
export function deferred<Result = never>(parts: View<Result>, pressable = NOWHERE): ViewNode<Result> {
  return { box: pressable, parts };
}

/** With every deferred part made; or, given an area, those that take presses in it. */
export function unfolded<Result>(nodes: readonly ViewNode<Result>[], area?: Box): ViewNode<Result>[] {
  const plain: ViewNode<Result>[] = [];
  for (const node of nodes) {
    if (!node.parts) plain.push(node);
    else if (!area || (node.box !== NOWHERE && overlaps(area, node.box))) plain.push(...unfolded(node.parts(), area));
  }
  return plain;
}

/** The frontmost node that takes, or blocks, a press there. */
export function nodeAt<Result>(nodes: readonly ViewNode<Result>[], at: Point): ViewNode<Result> | undefined {
  return unfolded(nodes, box(at.x, at.y, 1, 1)).findLast(
    (node) => (node.press || node.opaque) && contains(node.box, at),
  );
}

/** What the wheel or a swipe would move there. Undefined if nothing, or if all of it shows already. */
export function scrollerAt(nodes: readonly ViewNode<unknown>[], at: Point): Scroller | undefined {
  const { scrolls } = unfolded(nodes).findLast((node) => (node.scrolls || node.opaque) && contains(node.box, at)) ?? {};
  return scrolls?.model.lastTop ? scrolls : undefined;
}

/** The boxes of the nodes that have a press handler, back to front. */
export function hitBoxesOf(nodes: readonly ViewNode<unknown>[]): Box[] {
  return unfolded(nodes).flatMap((node) => (node.press ? [node.box] : []));
}

/** The nodes as seen through an opening, such as a scrolling window. */
export function clipNodes<Result>(opening: Box, nodes: readonly ViewNode<Result>[]): ViewNode<Result>[] {
  return unfolded(nodes)
    .filter((node) => overlaps(opening, node.box))
    .map((node) => ({
      ...node,
      box: intersection(opening, node.box),
      paint: (surface) => surface.clipped(opening, () => node.paint?.(surface)),
    }));
}

/** Text that anything opaque overlaps, even in part, counts as hidden. */
function visibleText(nodes: readonly ViewNode<unknown>[], screen: Box): TextItem[] {
  const covers: Box[] = [];
  const items: TextItem[] = [];
  for (const node of nodes.toReversed()) {
    const text = collapseSpace(node.text ?? '');
    if (text && overlaps(screen, node.box) && !covers.some((cover) => overlaps(cover, node.box))) {
      items.push({ text, box: intersection(screen, node.box), ...(node.ticking && { ticking: true }) });
    }
    if (node.opaque) covers.push(node.box);
  }
  return items.reverse();
}

/** Items that follow one another along a row share a line. */
function linesOf(items: readonly TextItem[]): string[] {
  const lines: string[] = [];
  let last: Box | undefined;
  for (const { text, box: next } of items) {
    const middles = last ? Math.abs(2 * next.y + next.height - 2 * last.y - last.height) : 0;
    const follows = last && next.x > last.x && middles < Math.min(next.height, last.height);
    lines.push(follows ? `${lines.pop()}  ${text}` : text);
    last = next;
  }
  return lines;
}

export interface Screen {
  readonly width: number;
  readonly height: number;
  /** The index that the surface is cleared to. */
  readonly paper: number;
  palette(): readonly number[];
  readonly view: View<unknown>;
}

export function viewDisplay({ width, height, paper, palette, view }: Screen): Display {
  const whole = box(0, 0, width, height);
  let surface: Surface | undefined;
  const text = (): TextItem[] => visibleText(unfolded(view()), whole);
  return {
    text,
    lines: () => linesOf(text()),
    find: (label) => text().flatMap((item) => (item.text === label ? [item.box] : [])),
    picture() {
      surface ??= new Surface(width, height);
      surface.pixels.fill(paper);
      for (const node of unfolded(view())) node.paint?.(surface);
      return { width, height, pixels: surface.pixels, palette: palette() };
    },
  };
}
