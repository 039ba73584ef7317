// The Mac's scenes (an application, a dialog or an open menu), and its hit test, which allows for a finger.

import type { CursorName } from '../../charset/mac/cursors.ts';
import { inset } from '../core/boxes.ts';
import { type Box, box, clamp, type Point } from '../core/geometry.ts';
import type { Reaction, Scene } from '../gui/scene.ts';
import { nodeAt, type Press, unfolded, type ViewNode } from '../gui/view.ts';
import type { Entry } from './volume.ts';

export interface Click extends Press {
  /** The second press of a double-click. */
  readonly double: boolean;
}

export interface MacNode<Result = never> extends ViewNode<Result> {
  /** The cursor's shape over a node that takes presses. */
  readonly cursor?: CursorName;
  /** A text field has this while it has the focus. */
  paste?(text: string): Reaction<Result>;
  /** A finger's press may lie a little outside the box. */
  press?(click: Click): Reaction<Result>;
}

/** Ctrl reaches `key` as Cmd. */
export interface MacScene<Result> extends Omit<Scene<Result>, 'other'> {
  /** Back to front. `active` is false while a dialog stands over it. */
  view(active: boolean): readonly MacNode<Result>[];
  /** A file has been dropped onto the disk. If a scene has no use for it, it waits for one that has. */
  dropped?(file: Entry): Reaction<Result>;
}

/** What takes pasted text: the scene itself, or else its text field. */
export function pasteTarget<Result>(scene: MacScene<Result>): Pick<MacScene<Result>, 'paste'> | undefined {
  const nodes = (): readonly MacNode<Result>[] => unfolded(scene.view(true));
  return scene.paste ? scene : nodes().find((node) => node.paste);
}

function nearestIn({ x, y, width, height }: Box, to: Point): Point {
  return { x: clamp(to.x, x, x + width - 1), y: clamp(to.y, y, y + height - 1) };
}

/** The greater of the distances across and down. */
export function distance(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** The node that a press is for. One that lands on a background goes to the nearest control within reach. */
export function nodeNear<Result>(
  view: readonly MacNode<Result>[],
  at: Point,
  reach: number,
): MacNode<Result> | undefined {
  const nodes = unfolded(view, inset(box(at.x, at.y, 1, 1), -reach));
  let best = nodeAt(nodes, at);
  if (reach === 0 || (best && !best.opaque)) return best;
  let least = Number.POSITIVE_INFINITY;
  for (const node of nodes) {
    if (!node.press || node.opaque) continue;
    const edge = nearestIn(node.box, at);
    const gap = Math.abs(edge.x - at.x) + Math.abs(edge.y - at.y);
    if (gap < least && distance(edge, at) <= reach && nodeAt(nodes, edge) === node) [best, least] = [node, gap];
  }
  return best;
}

export function hasTextField(view: readonly MacNode<unknown>[]): boolean {
  return unfolded(view).some((node: MacNode<unknown>) => node.cursor === 'beam');
}
