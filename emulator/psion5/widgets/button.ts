// Text buttons, plain and latching.

import { moved } from '../../core/boxes.ts';
import { type Box, box } from '../../core/geometry.ts';
import type { Program } from '../../core/program.ts';
import type { Reaction } from '../../gui/scene.ts';
import { settle } from '../../gui/scene.ts';
import type { Surface } from '../../gui/surface.ts';
import type { ViewNode } from '../../gui/view.ts';
import { paintRaised, paintSunken } from '../look/frames.ts';
import { BLACK, FONTS } from '../look/style.ts';
import type { System } from '../system.ts';

export interface TextButton<Result> {
  readonly box: Box;
  /** A line end makes two lines. */
  readonly label: string;
  /** For the text layer, where the label makes sense only under its caption. */
  readonly text?: string;
  /** A latching button stays down while this is true. */
  readonly latched?: boolean;
  run(): Reaction<Result>;
}

const LINE_PITCH = 11;

/** Paints the button itself, and gives the box for what is on it. */
export function paintButton(surface: Surface, area: Box, down: boolean): Box {
  (down ? paintSunken : paintRaised)(surface, area);
  return down ? moved(area, 1, 1) : area;
}

/** Every button acts when the pen is lifted inside it. */
export function* whenLifted<Result>(
  system: System,
  area: Box,
  run: () => Reaction<Result>,
): Program<Result | undefined> {
  return (yield* system.trackButton(area)) ? yield* settle(run()) : undefined;
}

export function textButton<Result>(system: System, button: TextButton<Result>): ViewNode<Result> {
  return {
    box: button.box,
    text: button.text ?? button.label,
    press: () => whenLifted(system, button.box, button.run),
    paint(surface) {
      const face = paintButton(surface, button.box, button.latched === true || system.isPressed(button.box));
      const lines = button.label.split('\n');
      const top = face.y + ((face.height - lines.length * LINE_PITCH) >> 1);
      lines.forEach((line, at) => {
        surface.textIn(
          box(face.x, top + at * LINE_PITCH, face.width, LINE_PITCH),
          FONTS.smallBold,
          line,
          BLACK,
          'centre',
        );
      });
    },
  };
}
