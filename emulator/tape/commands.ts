// The lines of a tape, as data. docs/tapes.md defines the language.

import type { Person, Result } from '../core/challenge.ts';
import type { Json } from '../core/game.ts';
import type { Point } from '../core/geometry.ts';
import type { Edge } from '../core/input.ts';
import type { Key } from '../core/keys.ts';
import type { Insertion } from '../core/power-on.ts';
import type { Button } from '../core/program.ts';

export type Duration = { readonly frames: number } | { readonly milliseconds: number };

/** A position, or a label on the screen. If the label shows more than once, `match` picks one, counting from 1. */
export type Target = Point | { readonly label: string; readonly match?: number };

/** A straight part of a glide: how far the pointer goes across and down, and in how many frames. */
export type Leg = readonly [across: number, down: number, frames: number];

export type HeaderLine =
  | { readonly type: 'inkey-tape'; readonly version: number }
  | { readonly type: 'rom'; readonly id: string }
  | { readonly type: 'revision' | 'machine-revision' | 'seed'; readonly value: number }
  | { readonly type: 'option'; readonly name: string; readonly value: string }
  | { readonly type: 'challenge'; readonly terms: string }
  | { readonly type: 'day'; readonly day: string }
  | { readonly type: 'from' | 'player'; readonly person: Person }
  | { readonly type: 'result'; readonly result: Result };

/** Lines that stand for several waits and edges. An edge is one raw change: a press, a release or a move. */
export type Gesture =
  | { readonly type: 'taps'; readonly keys: readonly Key[] }
  | { readonly type: 'click'; readonly button: Button; readonly count: number; readonly target: Target }
  | { readonly type: 'drag'; readonly button: Button; readonly path: readonly Target[] }
  | { readonly type: 'glide'; readonly legs: readonly Leg[] }
  | { readonly type: 'until'; readonly text: string };

export type Check =
  | { readonly type: 'expect' | 'expect-no'; readonly text: string }
  | { readonly type: 'expect-state'; readonly path: string; readonly value: Json }
  | { readonly type: 'sync'; readonly hash: string };

export type Shot = { readonly type: 'shot'; readonly name: string };
export type WaitLine = { readonly type: 'wait'; readonly duration: Duration };

export type Command = Edge | Insertion | Gesture | Check | Shot | WaitLine;
export type Line = HeaderLine | Command;

/** Frames for which a tap or a click is down, and then up. */
export const TAP_FRAMES = 2;

const HEADER_ONLY: ReadonlySet<string> = new Set([
  'inkey-tape',
  'rom',
  'revision',
  'machine-revision',
  'seed',
  'option',
  'challenge',
  'day',
  'from',
  'player',
  'result',
]);

export function framesOfLegs(legs: readonly Leg[]): number {
  return legs.reduce((sum, [, , frames]) => sum + frames, 0);
}

export function isHeaderLine(line: Line): line is HeaderLine {
  return HEADER_ONLY.has(line.type);
}

export function isGesture(line: Line): line is Gesture {
  const { type } = line;
  return type === 'taps' || type === 'click' || type === 'drag' || type === 'glide' || type === 'until';
}

export function isCheck(line: Line): line is Check {
  return line.type === 'sync' || line.type === 'expect' || line.type === 'expect-no' || line.type === 'expect-state';
}
