// The Spectrum's statements and functions for colour and drawing.

import { contrast, drawArc, drawCircle, type Pen } from '../../../emulator/spectrum/index.ts';
import { char } from '../codes.ts';
import { fail, OUT_OF_RANGE, unsigned, whole } from '../report.ts';
import type { Command, Core, Operator } from '../run/core.ts';
import { COLUMNS } from '../run/paper.ts';
import { HEIGHT, ROWS, WIDTH } from './bitmap.ts';
import { SYSTEM } from './dialect.ts';
import { COLOUR_ITEMS, INVALID_COLOUR } from './inks.ts';
import type { SpectrumScreen } from './screen.ts';
import type { SpectrumState } from './state.ts';

const { COORDS, BORDCR } = SYSTEM;

const CLOCKS_FOR_A_PIXEL = 600;
const CLOCKS_FOR_A_CHORD = 81_000;
const CLOCKS_TO_PLAN_AN_ARC = 1_100_000;

/** A pen that stands on the last point, in the colours of the statement. */
function penOf({ memory, state }: Core, { bitmap, inks }: SpectrumScreen): Pen {
  const colours = inks.temporary;
  return {
    x: memory.byte(COORDS),
    y: memory.byte(COORDS + 1),
    plot(x, y) {
      if (x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT) fail(OUT_OF_RANGE);
      state.clocks += CLOCKS_FOR_A_PIXEL;
      memory.setWord(COORDS, x | (y << 8));
      bitmap.plot(x, y, colours);
    },
    chord() {
      state.clocks += CLOCKS_FOR_A_CHORD;
    },
  };
}

export function graphicsCommands(core: Core, screen: SpectrumScreen, own: SpectrumState): Record<string, Command> {
  return {
    ...Object.fromEntries(
      COLOUR_ITEMS.map((item) => [item, (value: number) => screen.inks.setPermanent(item, whole(value, 255))]),
    ),
    BORDER(value) {
      const colour = whole(value, 255);
      own.border = colour > 7 ? fail(INVALID_COLOUR) : colour;
      core.memory.bytes[BORDCR] = (colour << 3) | contrast(colour);
    },
    PLOT: (x, y) => penOf(core, screen).plot(unsigned(x, WIDTH - 1), unsigned(y, HEIGHT - 1)),
    DRAW(across, up, angle = 0) {
      if (angle === 0) unsigned(Math.max(Math.abs(across), Math.abs(up)), WIDTH - 1);
      else core.state.clocks += CLOCKS_TO_PLAN_AN_ARC;
      drawArc(penOf(core, screen), across, up, angle);
    },
    CIRCLE: (x, y, radius) => drawCircle(penOf(core, screen), x, y, radius),
  };
}

export function graphicsOperators({ bitmap }: SpectrumScreen): Record<string, Operator> {
  return {
    POINT: (x: number, y: number) => bitmap.point(unsigned(x, WIDTH - 1), unsigned(y, HEIGHT - 1)),
    // The machine does not check these against the size of the screen, and games that stray off it rely on that.
    ATTR: (row: number, column: number) => bitmap.attribute(unsigned(row, 255) % 32, unsigned(column, 255) % COLUMNS),
    SCREEN$(row: number, column: number) {
      const code =
        unsigned(row, 255) < ROWS ? bitmap.codeAt(unsigned(row, 255), unsigned(column, 255) % COLUMNS) : undefined;
      return code === undefined ? '' : char(code);
    },
  };
}
