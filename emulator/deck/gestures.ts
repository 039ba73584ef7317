// Turns `type`, `click`, `drag`, `glide` and `until` into the edges and waits that a player would have made.

import { centreOf } from '../core/boxes.ts';
import { framesIn } from '../core/clock.ts';
import { clamp, type Point } from '../core/geometry.ts';
import type { Edge } from '../core/input.ts';
import type { Kernel } from '../core/kernel.ts';
import { LIMITS } from '../core/limits.ts';
import type { Place } from '../errors.ts';
import { type Gesture, type Leg, TAP_FRAMES, type Target } from '../tape/commands.ts';
import { nearest, quote } from '../text/words.ts';
import { failure, shows } from './checks.ts';

/** An edge, or a number of frames to wait. */
export type Step = Edge | number;

const PATIENCE_SECONDS = 60;

/** Waits for a condition of the screen, looking only on the frames when the screen may have changed. */
function* waitFor(kernel: Kernel, isMet: () => boolean): Generator<Step, boolean> {
  const { clock } = kernel;
  const deadline = clock.frame + framesIn(PATIENCE_SECONDS * 1000, clock.rate);
  while (!isMet()) {
    if (clock.frame >= deadline) return false;
    yield Math.min(deadline, kernel.nextWake, clock.staleAt) - clock.frame;
    clock.touch();
  }
  return true;
}

function* locate(kernel: Kernel, target: Target, place: Place): Generator<Step, Point> {
  if (!('label' in target)) return target;
  const { label, match } = target;
  yield* waitFor(kernel, () => kernel.display.find(label).length >= (match ?? 1));
  const centres = kernel.display.find(label).map(centreOf);
  const chosen = match === undefined && centres.length > 1 ? undefined : centres[(match ?? 1) - 1];
  if (chosen) return chosen;
  if (centres.length > 0) {
    const matches = centres.map(({ x, y }, index) => `${index + 1} at ${x} ${y}`).join(', ');
    throw failure(kernel, `say which ${quote(label)} you mean, by a number after it: ${matches}`, place);
  }
  const guess = nearest(
    label,
    kernel.display.text().map((item) => item.text),
  );
  const hint = guess === undefined ? '' : `; the nearest is ${quote(guess)}`;
  throw failure(kernel, `no label ${quote(label)} showed within ${PATIENCE_SECONDS} s${hint}`, place);
}

function* moveTo(kernel: Kernel, target: Target, place: Place): Generator<Step, void> {
  const { x, y } = yield* locate(kernel, target, place);
  yield { type: 'move', x, y };
}

export function* glide(from: Point, [across, down, frames]: Leg): Generator<Step, void> {
  const along = (start: number, distance: number, frame: number): number =>
    clamp(start + Math.round((distance * frame) / frames), -LIMITS.coordinate, LIMITS.coordinate);
  for (let frame = 1; frame <= frames; frame++) {
    yield 1;
    yield { type: 'move', x: along(from.x, across, frame), y: along(from.y, down, frame) };
  }
}

export function* stepsOf(kernel: Kernel, gesture: Gesture, place: Place): Generator<Step, void> {
  switch (gesture.type) {
    case 'taps':
      for (const key of gesture.keys)
        yield* [{ type: 'key-down', key }, TAP_FRAMES, { type: 'key-up', key }, TAP_FRAMES];
      return;
    case 'click': {
      const { button } = gesture;
      yield* moveTo(kernel, gesture.target, place);
      for (let click = 0; click < gesture.count; click++) {
        yield* [{ type: 'button-down', button }, TAP_FRAMES, { type: 'button-up', button }, TAP_FRAMES];
      }
      return;
    }
    case 'drag':
      for (const [index, target] of gesture.path.entries()) {
        yield* moveTo(kernel, target, place);
        if (index === 0) yield { type: 'button-down', button: gesture.button };
        yield TAP_FRAMES;
      }
      yield* [{ type: 'button-up', button: gesture.button }, TAP_FRAMES];
      return;
    case 'glide':
      for (const leg of gesture.legs) yield* glide(kernel.input.pointer ?? { x: 0, y: 0 }, leg);
      return;
    case 'until':
      if (yield* waitFor(kernel, () => shows(kernel, gesture.text))) return;
      throw failure(kernel, `${quote(gesture.text)} did not show within ${PATIENCE_SECONDS} s`, place);
  }
}
