// Puts a ZX81 together. When a program ends or fails, the machine shows its report, and a key runs it again.

import { fieldsAsPart } from '../core/checkpoint.ts';
import { type Chassis, FOREVER, type Hardware } from '../core/machine.ts';
import type { Program } from '../core/program.ts';
import { cellDisplay } from '../sinclair/cell-display.ts';
import { Printer } from '../sinclair/printer.ts';
import { runWithReports } from '../sinclair/report.ts';
import { Rnd } from '../sinclair/rnd.ts';
import { Keyboard } from './keyboard.ts';
import { PALETTE, WHITE, Zx81Screen } from './screen.ts';
import { FRAMES_TOP_BIT, Zx81 } from './zx81.ts';

export function buildZx81(chassis: Chassis): Hardware<Zx81> {
  const screen = new Zx81Screen();
  const keyboard = new Keyboard(chassis);
  const rnd = new Rnd();
  const printer = new Printer({
    put: (row, column, character) => screen.put(row, column, character),
    erasesGaps: false,
  });
  const frames = { atPowerOn: chassis.random.int(FRAMES_TOP_BIT) };
  const zx = new Zx81(chassis, { screen, keyboard, rnd, printer, frames });
  let isReporting = false;

  function* showReport(code: string): Program {
    isReporting = true;
    screen.showAtFoot(`${code}/${zx.line}`);
    keyboard.forgetTaps();
    yield* keyboard.listen(FOREVER, { untilTap: true, running: false });
    keyboard.forgetTaps();
    zx.cls();
    isReporting = false;
  }

  return {
    face: zx,
    display: cellDisplay({ screen: () => screen.shown, palette: PALETTE, border: () => WHITE }),
    supervise: (run) => runWithReports(run, showReport),
    randomState: () => rnd.seed,
    parts: () =>
      isReporting
        ? undefined
        : [
            screen.cells.part,
            fieldsAsPart(printer, 'row', 'column'),
            fieldsAsPart(keyboard, 'raw', 'taps'),
            fieldsAsPart(frames, 'atPowerOn'),
            fieldsAsPart(rnd, 'seed'),
            fieldsAsPart(zx, 'line'),
          ],
  };
}
