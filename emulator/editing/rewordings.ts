// The ways in which raw edges might be written as `press`, `type`, `click` and `drag`. These always hold a key or a
// button for two frames, and a hand does not, so most are only guesses, which `tidy` has to try.

import type { Point } from '../core/geometry.ts';
import type { Button } from '../core/program.ts';
import { TAP_FRAMES } from '../tape/commands.ts';
import { newRow, pressRow, type Row, typedAs } from './rows.ts';

/** A row with its time. Only plain waits count towards that, since any other row stays as it is. */
export interface Timed {
  readonly row: Row;
  readonly time: number;
  /** Its place in the tape, which orders the rows of one frame. */
  readonly order: number;
  /** How long a new row takes. */
  readonly frames?: number;
}

export interface Rewording {
  readonly drops: readonly Timed[];
  readonly adds: readonly Timed[];
}

/** One thing that the player did, and its rewordings, best first. */
export interface Action {
  /** Its first press. The pointer's wandering has none. */
  readonly press?: Timed;
  readonly rewordings: readonly Rewording[];
  /** Whether the first rewording gives the very same edges. */
  readonly isExact: boolean;
}

interface Tap {
  readonly key: string;
  readonly down: Timed;
  readonly up: Timed;
}

const WHOLE_TAP = 2 * TAP_FRAMES;
/** Keys that go down within this many frames of each other, and are not held for longer, are one burst of typing. */
const TYPING_GAP = 45;
/** A pointer that strays no more than this many pixels while its button is down has made a click. */
const CLICK_SLACK = 2;
const DRAG_SPACING = 10;
const MOST_POINTS = 200;

const pointOf = ({ row }: Timed): Point => row.line as Point;
const apart = (a: Point, b: Point): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

function tapsIn(edges: readonly Timed[]): Tap[] {
  const held = new Map<string, Timed>();
  const taps: Tap[] = [];
  for (const edge of edges) {
    const { line } = edge.row;
    if (line?.type === 'key-down' && !held.has(line.key)) held.set(line.key, edge);
    const down = line?.type === 'key-up' && held.get(line.key);
    if (down && held.delete(line.key)) taps.push({ key: line.key, down, up: edge });
  }
  return taps.sort((a, b) => a.down.order - b.down.order);
}

function burstsOf(taps: readonly Tap[]): Tap[][] {
  const isTyped = ({ key, down, up }: Tap): boolean => typedAs(key) !== undefined && up.time - down.time <= TYPING_GAP;
  const bursts: Tap[][] = [];
  for (const tap of taps) {
    const last = bursts.at(-1)?.at(-1);
    const goesOn =
      last && last.key !== 'Enter' && isTyped(last) && isTyped(tap) && tap.down.time - last.down.time <= TYPING_GAP;
    if (goesOn) bursts.at(-1)?.push(tap);
    else bursts.push([tap]);
  }
  return bursts;
}

/** A burst may be typed at once so that its last key keeps its time, or its first does. Or else each key keeps its own. */
function typing(taps: readonly Tap[]): Action {
  const [first, last] = [taps[0], taps.at(-1)] as [Tap, Tap];
  const timed = (timeOf: (tap: Tap, at: number) => number): Rewording => ({
    drops: taps.flatMap(({ down, up }) => [down, up]),
    adds: taps.map((tap, at) => ({
      row: pressRow(tap.key),
      time: timeOf(tap, at),
      order: tap.down.order,
      frames: WHOLE_TAP,
    })),
  });
  const latest = Math.max(first.down.time, last.down.time - (taps.length - 1) * WHOLE_TAP);
  const atOnce = [latest, first.down.time].map((start) => timed((_, at) => start + at * WHOLE_TAP));
  return {
    press: first.down,
    rewordings: [...(taps.length > 1 ? atOnce : []), timed(({ down }) => down.time)],
    isExact: first.up.time - first.down.time === TAP_FRAMES,
  };
}

/** The paths that a drag might be written with, fewest points first. The last has a point for every two frames. */
function pathsOf(start: Point, down: Timed, moves: readonly Timed[], up: Timed): Point[][] {
  const end = pointOf(moves.at(-1) as Timed);
  const spaced = [start];
  for (const point of moves.map(pointOf)) if (apart(point, spaced.at(-1) as Point) >= DRAG_SPACING) spaced.push(point);
  const steps = Math.min(MOST_POINTS, Math.floor((up.time - down.time) / TAP_FRAMES) - 2);
  const sampled = Array.from({ length: steps }, (_, at) =>
    moves.findLast(({ time }) => time <= down.time + (at + 1) * TAP_FRAMES),
  );
  return [
    [start, end],
    spaced.at(-1) === end ? spaced : [...spaced, end],
    [start, ...sampled.map((move) => (move ? pointOf(move) : start)), end],
  ].filter((path) => path.length <= MOST_POINTS);
}

/** `arrival` is the move that brought the pointer to `start`, if nothing else has happened since. */
function pressing(button: Button, start: Point, held: readonly Timed[], arrival: Timed | undefined): Action {
  const [down, up, moves] = [held[0] as Timed, held.at(-1) as Timed, held.slice(1, -1)];
  const isSteady = held.length <= MOST_POINTS && held.every(({ time }, at) => time === down.time + at * TAP_FRAMES);
  const isClick = moves.every((move) => !isSteady && apart(pointOf(move), start) <= CLICK_SLACK);
  const paths = isSteady
    ? [[start, ...moves.map(pointOf)]]
    : isClick
      ? [start, ...moves.slice(-1).map(pointOf)].map((point) => [point])
      : pathsOf(start, down, moves, up);
  const written = (path: readonly Point[], time: number, drops: readonly Timed[]): Rewording => {
    const text = `${button === 'right' ? 'right-' : ''}${path.length > 1 ? 'drag' : 'click'} ${path.map(({ x, y }) => `${x} ${y}`).join(' to ')}`;
    return { drops, adds: [{ row: newRow(text), time, order: down.order, frames: (path.length + 1) * TAP_FRAMES }] };
  };

  const withArrival = arrival ? [arrival, ...held] : held;
  const exactly = arrival?.time === down.time ? withArrival : held;
  // Some controls act as the button goes down and some as it comes up, so each moment is kept in turn.
  const guesses = paths.flatMap((path) =>
    [down.time, Math.max(down.time, up.time - path.length * TAP_FRAMES)].map((time) =>
      written(path, time, withArrival),
    ),
  );
  const rewordings = isSteady ? paths.map((path) => written(path, down.time, exactly)) : guesses;
  return { press: down, rewordings, isExact: isSteady };
}

function pointerActions(edges: readonly Timed[], from: Point | undefined): Action[] {
  const actions: Action[] = [];
  let pointer = from;
  let wandering: Timed[] = [];
  let press: { button: Button; start: Point; held: Timed[]; arrival?: Timed } | undefined;
  const endWandering = (): void => {
    if (wandering.length > 1)
      actions.push({ rewordings: [{ drops: wandering.slice(0, -1), adds: [] }], isExact: false });
    wandering = [];
  };
  for (const edge of edges) {
    const { line } = edge.row;
    if (line?.type === 'move') {
      pointer = line;
      (press?.held ?? wandering).push(edge);
      continue;
    }
    if (line?.type === 'button-up' && press?.button === line.button)
      actions.push(pressing(press.button, press.start, [...press.held, edge], press.arrival));
    const start = line?.type === 'button-down' && pointer;
    press = start ? { button: line.button, start, held: [edge], arrival: wandering.at(-1) } : undefined;
    endWandering();
  }
  endWandering();
  return actions;
}

/** `edges` have no other command between them. `pointer` is where the pointer was before them, if that is known. */
export function actionsIn(edges: readonly Timed[], pointer: Point | undefined, isExact: boolean): Action[] {
  const taps = tapsIn(edges);
  const bursts = isExact ? taps.map((tap) => [tap]) : burstsOf(taps);
  const actions = [...bursts.map(typing), ...pointerActions(edges, pointer)];
  return isExact ? actions.filter((action) => action.isExact) : actions;
}
