// Puts a Spectrum together. When a program ends or fails, the machine shows its report, and a key runs it again.

import { fieldsAsPart } from '../core/checkpoint.ts';
import { type Chassis, type Hardware, nextEvent } from '../core/machine.ts';
import type { Program } from '../core/program.ts';
import { cellDisplay } from '../sinclair/cell-display.ts';
import { runWithReports } from '../sinclair/report.ts';
import { Rnd } from '../sinclair/rnd.ts';
import { boxOf } from './area.ts';
import { FLASH_FRAMES, PALETTE } from './attributes.ts';
import { REPORTS } from './basic.ts';
import { Sheet } from './canvas.ts';
import { isPrintable } from './characters.ts';
import { DisplayFile } from './display-file.ts';
import { drawPointer } from './pointer.ts';
import { REVISIONS } from './revisions.ts';
import { paintMemory } from './screen-memory.ts';
import { Spectrum } from './spectrum.ts';
import { Scenes } from './ui/scenes.ts';

export function buildSpectrum(chassis: Chassis): Hardware<Spectrum> {
  const { clock, input } = chassis;
  const flags = REVISIONS.at(chassis.machineRevision);
  const file = new DisplayFile(flags.keepsAndContrasts);
  const scenes = new Scenes(chassis);
  const rnd = new Rnd();
  const zx = new Spectrum(chassis, { file, scenes, rnd });
  const hasMouse = chassis.options.pointer !== 'finger';
  const shown = new Sheet();
  let drawnAt: number | undefined;
  let isReporting = false;

  function screen(): Sheet {
    if (drawnAt === clock.changes()) return shown;
    shown.copyFrom(file.sheet);
    shown.border = file.sheet.border;
    if (file.source) paintMemory(shown, file.source());
    shown.stripes = undefined;
    scenes.draw(shown);
    drawnAt = clock.changes();
    return shown;
  }

  function* showReport(code: string): Program {
    isReporting = true;
    file.showAtFoot(`${code} ${REPORTS[code]}, ${zx.line}:1`);
    for (;;) {
      const event = yield* nextEvent(chassis);
      if (event?.type === 'button-down' || (event?.type === 'key-down' && !event.repeat)) break;
    }
    zx.cls();
    isReporting = false;
  }

  const display = cellDisplay({
    screen,
    palette: PALETTE,
    border: () => screen().border,
    borderRows: () => screen().stripes,
    isFlashSwapped: () => clock.phase(FLASH_FRAMES) % 2 === 1,
    overlay(pixels, { attributes }) {
      if (hasMouse && input.pointer && !input.typing)
        drawPointer(pixels, attributes, input.pointer, flags.solidPointer);
    },
  });
  const { stage } = scenes;
  return {
    face: zx,
    display: {
      ...display,
      hitBoxes: () => stage.front?.buttons.map(boxOf) ?? [],
      isEditing: () => stage.front?.scene.isEditing?.() ?? false,
      takesPaste: () => flags.pastesText && stage.front?.scene.paste !== undefined,
      hasCharacter: isPrintable,
    },
    hints: stage.hints,
    scene: () => stage.front,
    supervise: (run) => runWithReports(run, showReport),
    randomState: () => rnd.seed,
    parts: () =>
      // A game shows its scenes again when it resumes, but could not put back what they remember of their input.
      isReporting || stage.layers.some(({ buttons, passedOver }) => buttons.length + passedOver.length > 0)
        ? undefined
        : [
            file.sheet.part,
            fieldsAsPart(file.sheet, 'border'),
            fieldsAsPart(file, 'colours', 'udgs', 'scrollsLeft'),
            fieldsAsPart(file.pen, 'x', 'y'),
            fieldsAsPart(file.printer, 'row', 'column'),
            fieldsAsPart(rnd, 'seed'),
            fieldsAsPart(zx, 'line'),
          ],
  };
}
