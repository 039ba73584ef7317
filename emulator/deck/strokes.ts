// Most of a recording by mouse is the pointer's way from one press to the next, with a line for every twitch. This
// cuts a tape into those strokes, and writes each again as a glide of a few straight legs.

import type { Point } from '../core/geometry.ts';
import { LIMITS } from '../core/limits.ts';
import { isGesture, type Leg, type Line } from '../tape/commands.ts';
import { LineReader } from '../tape/line-reader.ts';
import type { Tape } from '../tape/tape.ts';

/** A run of waits and moves, and the line that ends it. */
export interface Stroke {
  /** The waits and moves, as the tape has them. */
  readonly text: string;
  /** Where the pointer is when the stroke begins, and then at the end of each frame. Empty if it cannot be a glide. */
  readonly path: readonly Point[];
  /** Empty at the end of the tape. */
  readonly ending: string;
}

/** A longer wait ends a stroke, which bounds the length of its path. */
const LONGEST_PAUSE = 120;
const LONGEST_STROKE = LIMITS.glideFrames - LONGEST_PAUSE;
/** A stroke of a move or two is shorter as it is, and is how a pen or a finger lands. */
const FEWEST_MOVES = 3;
/** A game may care how long the pointer has rested before a press, so a stroke is followed closely in its last frames. */
const LAST_FRAMES = 5;
const CLOSER_AT_LAST = 8;

function framesIn(line: Line): number {
  if (line.type !== 'wait') return 0;
  return 'frames' in line.duration ? line.duration.frames : Number.POSITIVE_INFINITY;
}

/** The body of a tape, without its `sync` lines, which hash every move and so would no longer hold. */
export function* strokesOf({ text, file, body }: Tape): Generator<Stroke> {
  const reader = new LineReader(text, file, body);
  let pointer: Point | undefined;
  let [lines, path, moves] = ['', [] as Point[], 0];
  const end = (ending: string): Stroke => {
    const stroke = { text: lines, path: moves >= FEWEST_MOVES && path.length > 1 ? path : [], ending };
    [lines, path, moves] = ['', pointer ? [pointer] : [], 0];
    return stroke;
  };
  for (let line = reader.next(); line; line = reader.next()) {
    if (line.type === 'sync') continue;
    const spelling = `${text.slice(reader.start, reader.bookmark.offset).trim()}\n`;
    const isMotion = line.type === 'move' ? pointer !== undefined : line.type === 'wait';
    const isInStroke = isMotion && framesIn(line) <= LONGEST_PAUSE && path.length <= LONGEST_STROKE;
    if (line.type === 'move') pointer = line;
    else if (isGesture(line)) pointer = undefined;
    if (!isInStroke) {
      yield end(spelling);
      continue;
    }
    lines += spelling;
    if (!pointer) continue;
    // The first point stays where the stroke began, even if the pointer moves again on that frame.
    if (line.type === 'move' && path.length > 1) path[path.length - 1] = pointer;
    if (line.type === 'move') moves++;
    for (let frame = framesIn(line); frame > 0; frame--) path.push(pointer);
  }
  yield end('');
}

/** Splits a path where it is furthest from a straight and steady glide, until it is nowhere further than `slack`. */
function legsOf(path: readonly Point[], slack: number): Leg[] {
  const legs: Leg[] = [];
  const corners = [path.length - 1];
  for (let first = 0, last = corners.at(-1); last !== undefined; last = corners.at(-1)) {
    const [from, to] = [path[first], path[last]] as [Point, Point];
    let [worst, worstAt] = [slack * slack, 0];
    for (let at = first + 1; at < last; at++) {
      const { x, y } = path[at] as Point;
      const part = (at - first) / (last - first);
      const [across, down] = [from.x + (to.x - from.x) * part - x, from.y + (to.y - from.y) * part - y];
      const weight = path.length - at <= LAST_FRAMES ? CLOSER_AT_LAST : 1;
      const error = (across * across + down * down) * weight;
      if (error > worst) [worst, worstAt] = [error, at];
    }
    if (worstAt > 0) corners.push(worstAt);
    else {
      legs.push([to.x - from.x, to.y - from.y, last - first]);
      first = corners.pop() as number;
    }
  }
  return legs;
}

/** A stroke's waits and moves, with the pointer never more than `slack` pixels from where it was. 0 changes nothing. */
export function writeStroke({ text, path }: Stroke, slack: number): string {
  const legs = slack > 0 && path.length > 0 ? legsOf(path, slack).flat() : [];
  const isWritable = legs.length > 0 && legs.every((distance) => Math.abs(distance) <= LIMITS.coordinate);
  return isWritable ? `glide ${legs.join(' ')}\n` : text;
}
