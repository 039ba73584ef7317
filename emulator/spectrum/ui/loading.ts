// Loading from cassette, much hurried: the header, the picture line by line, and last its colours.

import type { Chassis } from '../../core/machine.ts';
import type { Program } from '../../core/program.ts';
import { Random } from '../../core/random.ts';
import { beeper, type Sound } from '../../core/sound.ts';
import { CELL, COLUMNS, ROWS } from '../../sinclair/cell-screen.ts';
import { SCREEN } from '../area.ts';
import { BLACK, BLUE, CYAN, POWER_ON, RED, WHITE, YELLOW } from '../attributes.ts';
import { Canvas, Sheet } from '../canvas.ts';
import type { Scenes } from './scenes.ts';

/** The frames on which each stage ends. */
const PILOT = 24;
const BITMAP = PILOT + 64;
const COLOURS = BITMAP + 12;
const LOADED = COLOURS + 90;
const BORDER_LINES = 240;

/** When a line of pixels arrives: each third of the screen in turn, and in it the top line of every row first. */
function turnOf(row: number, line: number): number {
  return (row >> 3) * 64 + line * 8 + (row & 7);
}

function stripes(age: number): Uint8Array {
  const lines = new Uint8Array(BORDER_LINES);
  if (age < PILOT) return lines.map((_, y) => (Math.floor((y + 3 * age) / 10) % 2 ? RED : CYAN));
  const bits = new Random(age);
  for (let y = 0; y < BORDER_LINES; ) {
    const depth = bits.int(2) ? 8 : 4;
    lines.fill(BLUE, y, y + depth).fill(YELLOW, y + depth, y + 2 * depth);
    y += 2 * depth;
  }
  return lines;
}

function screech(): Sound {
  const bits = new Random(0);
  const data = Array.from({ length: 120 }, () => ({ frequency: bits.int(2) ? 1023 : 2047, seconds: 0.005 }));
  return beeper('loading', [{ frequency: 807, seconds: 0.48 }, ...data], 0.05);
}

/** Takes back the part of a finished picture that has yet to load. */
function hideUnloaded(sheet: Sheet, age: number): void {
  const lines = ((age - PILOT) * ROWS * CELL) / (BITMAP - PILOT);
  const colouredRows = Math.max(0, Math.floor(((age - BITMAP) * ROWS) / (COLOURS - BITMAP)));
  for (let cell = colouredRows * COLUMNS; cell < ROWS * COLUMNS; cell++) {
    const row = Math.floor(cell / COLUMNS);
    sheet.attributes[cell] = POWER_ON;
    for (let line = 0; line < CELL; line++) if (turnOf(row, line) >= lines) sheet.bitmap[cell * CELL + line] = 0;
    if (turnOf(row, CELL / 2) >= lines) sheet.standIns[cell] = ' ';
  }
}

export function* load(chassis: Chassis, scenes: Scenes, name: string, poster: (canvas: Canvas) => void): Program {
  const start = chassis.clock.frame;
  const ageNow = (): number => chassis.clock.phase(1, start, LOADED);
  let picture: Sheet | undefined;
  const finish = (sheet: Sheet): void => {
    const age = ageNow();
    sheet.stripes = stripes(age);
    sheet.border = age < PILOT ? CYAN : BLUE;
    if (age < PILOT) return;
    if (!picture) {
      picture = new Sheet();
      poster(new Canvas(picture));
    }
    sheet.copyFrom(picture);
    hideUnloaded(sheet, age);
  };
  chassis.play(screech());
  yield* scenes.show<true>(
    {
      draw(canvas) {
        canvas.fill(SCREEN, { ink: BLACK, paper: WHITE });
        canvas.print(1, 0, `Program: ${name}`);
      },
      key: () => true,
      other(event) {
        // A dropped file is for the game, and ends the wait as a click does.
        if (event.type === 'file') chassis.input.putBack(event);
        return event.type === 'button-up' || event.type === 'file' ? true : undefined;
      },
      deadline: () => start + LOADED,
      timeout: () => true,
      actions: () => [{ label: 'Skip', key: 'Space' }],
      describe: () => [`${name} is loading. Any key skips the wait.`],
    },
    finish,
  );
}
