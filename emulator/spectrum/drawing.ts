// DRAW and CIRCLE, pixel for pixel as the Spectrum draws them. A curve is a run of short straight chords.

/** Something that sets pixels. It remembers the last one, which is where the next line starts. */
export interface Pen {
  x: number;
  y: number;
  /** It throws for a point that is off the screen, which ends the drawing there. */
  plot(x: number, y: number): void;
  /** Called before each chord of a curve. */
  chord?(): void;
}

const MOST_CHORDS = 252;
const TURN = 2 * Math.PI;

/** Engines differ in the last bits of `Math.sin`, and a run must not, so this sums the series itself. */
function sin(angle: number): number {
  const x = angle - TURN * Math.round(angle / TURN);
  let [sum, term] = [0, x];
  for (let n = 2; n < 34; n += 2) {
    sum += term;
    term *= (-x * x) / (n * (n + 1));
  }
  return sum;
}

const cos = (angle: number): number => sin(angle + Math.PI / 2);

/** Halves go up. The machine's numbers are shorter than a double, so to it a hair under a half is a half. */
const round = (x: number): number => Math.floor(x + 0.5 + 1e-8);

/** By a distance from the pen, whose own point is not drawn again. */
export function drawLine(pen: Pen, across: number, up: number): void {
  const [width, height] = [Math.abs(round(across)), Math.abs(round(up))];
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  for (let step = 0, drift = Math.floor(long / 2); step < long; step++) {
    drift += short;
    const isDiagonal = drift >= long;
    if (isDiagonal) drift -= long;
    const x = pen.x + (isDiagonal || width >= height ? Math.sign(across) : 0);
    const y = pen.y + (isDiagonal || width < height ? Math.sign(up) : 0);
    pen.plot(x, y);
    pen.x = x;
    pen.y = y;
  }
}

function chordsFor(angle: number, size: number): number {
  return Math.min(MOST_CHORDS, 4 * Math.floor(Math.round((Math.abs(angle) * Math.sqrt(size)) / 2) / 4) + 4);
}

type Vector = readonly [x: number, y: number];

function turned([x, y]: Vector, angle: number): Vector {
  return [x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)];
}

function drawChords(pen: Pen, start: Vector, first: Vector, count: number, turn: number, end: Vector): void {
  let [[x, y], chord] = [start, first];
  for (let left = count; left > 0; left--) {
    [x, y] = left === 1 ? end : [x + chord[0], y + chord[1]];
    pen.chord?.();
    drawLine(pen, x - pen.x, y - pen.y);
    chord = turned(chord, turn);
  }
}

/** To the same point as a line, but turning through an angle on the way: to the left if it is positive. */
export function drawArc(pen: Pen, across: number, up: number, angle: number): void {
  const half = sin(angle / 2);
  // The machine's own sine is exactly 0 at a whole number of turns, which a double's is not.
  const size = Math.abs(half) < 1e-9 ? 0 : (Math.abs(across) + Math.abs(up)) / Math.abs(half);
  if (size < 1) {
    drawLine(pen, across, up);
    return;
  }
  const count = chordsFor(angle, size);
  const turn = angle / count;
  const scale = sin(turn / 2) / half;
  const first = turned([across * scale, up * scale], (turn - angle) / 2);
  drawChords(pen, [pen.x, pen.y], first, count, turn, [pen.x + across, pen.y + up]);
}

export function drawCircle(pen: Pen, x: number, y: number, radius: number): void {
  const size = Math.abs(radius);
  const count = chordsFor(TURN, size);
  const halfChord = size * sin(Math.PI / count);
  const start: Vector = halfChord < 0.5 ? [x, y] : [x + size, y - halfChord];
  pen.x = Math.abs(round(start[0]));
  pen.y = Math.abs(round(start[1]));
  if (halfChord < 0.5) pen.plot(pen.x, pen.y);
  else drawChords(pen, start, [0, 2 * halfChord], count, TURN / count, start);
}
