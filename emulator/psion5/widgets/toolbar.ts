// The toolbar down the right of the screen: a title, up to four buttons and the clock.

import { type Box, box } from '../../core/geometry.ts';
import type { ViewNode } from '../../gui/view.ts';
import { type Command, obey } from '../command.ts';
import { BLACK, CHECKER, DARK, FONTS, PALETTE, WHITE } from '../look/style.ts';
import type { System } from '../system.ts';
import { paintButton, whenLifted } from './button.ts';
import { clockFace } from './clock-face.ts';
import { label } from './label.ts';

export const TOOLBAR: Box = box(570, 0, 70, 240);
const TITLE = box(571, 2, 68, 21);
const BUTTONS = box(570, 24, 70, 149);
const MOST_BUTTONS = 4;
const PITCH = 37;
const TEXT = { left: 31, room: 36 };
const FADED = PALETTE.map((_, grey) => Math.min(WHITE, grey + DARK));

function toolButton<Result>(system: System, command: Command<Result>, place: number): ViewNode<Result> {
  const area = box(TOOLBAR.x, BUTTONS.y + place * PITCH, TOOLBAR.width, PITCH + 1);
  const dimmed = command.enabled === false;
  return {
    box: area,
    text: command.label,
    press: () => whenLifted(system, area, () => obey(system, command)),
    paint(surface) {
      const { x, y } = paintButton(surface, area, system.isPressed(area));
      const lines = FONTS.toolbar.width(command.label) > TEXT.room ? command.label.split(/ (.*)/, 2) : [command.label];
      // A long word borrows the gap beside the icon.
      const squeeze = Math.max(0, ...lines.map((line) => FONTS.toolbar.width(line) - TEXT.room));
      if (command.icon) surface.draw(command.icon, x + (squeeze > 2 ? 2 : 4), y + 7, dimmed ? FADED : undefined);
      lines.forEach((line, at) => {
        const baseline = y + (lines.length > 1 ? 16 + 14 * at : 23);
        surface.text(FONTS.toolbar, line, x + TEXT.left - squeeze, baseline, dimmed ? DARK : BLACK);
      });
    },
  };
}

export function toolbar<Result>(
  system: System,
  title: string,
  commands: readonly Command<Result>[],
): ViewNode<Result>[] {
  if (commands.length > MOST_BUTTONS) throw new RangeError(`A toolbar has room for ${MOST_BUTTONS} buttons`);
  return [
    {
      box: TOOLBAR,
      opaque: true,
      paint(surface) {
        surface.fill(TOOLBAR, WHITE);
        surface.fill(BUTTONS, CHECKER);
        surface.frame(BUTTONS, BLACK);
        surface.frame(TOOLBAR, BLACK);
      },
    },
    { ...label(TITLE, title, { font: FONTS.smallBold, align: 'centre' }), press: () => system.call('Tasks') },
    ...commands.map((command, place) => toolButton(system, command, place)),
    clockFace(system),
  ];
}
