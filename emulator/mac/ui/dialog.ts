// Modal dialogs and alerts.

import { CAUTION, NOTE, STOP } from '../../../charset/mac/alert-icons.ts';
import { SYSTEM_FONT } from '../../../charset/mac/fonts.ts';
import { inset } from '../../core/boxes.ts';
import { type Box, box } from '../../core/geometry.ts';
import type { Program } from '../../core/program.ts';
import type { FileProblem } from '../../core/saved-file.ts';
import { wrapText } from '../../gui/text-layout.ts';
import type { MacNode } from '../scene.ts';
import { BLACK, DESKTOP, SCREEN, WHITE } from '../screen.ts';
import type { Toolbox } from '../toolbox.ts';
import { BUTTON_HEIGHT, buttonRow, type SceneWithButtons, withButtons } from './buttons.ts';
import { drawSprite, paragraph, quoted, within } from './draw.ts';

const BORDER = 8;
const ALERT_WIDTH = 340;
const ALERT_TEXT = { x: 61, width: ALERT_WIDTH - 71, mostLines: 14 } as const;
const ALERT_ICONS = { note: NOTE, caution: CAUTION, stop: STOP } as const;

export interface Dialog<Result> extends SceneWithButtons<Result> {
  /** Its content. `dialogArea` gives the usual place. */
  readonly area: Box;
}

export interface Alert<Label extends string> {
  readonly kind: keyof typeof ALERT_ICONS;
  readonly text: string;
  /** From left to right. Enter presses the last, Escape presses Cancel, and Cmd with its initial any other. */
  readonly buttons?: readonly Label[];
}

/** Centred, with a third of the spare height above it. */
export function dialogArea(width: number, height: number): Box {
  const spare = DESKTOP.height - height - 2 * BORDER;
  return box((SCREEN.width - width) >> 1, DESKTOP.y + BORDER + Math.floor(spare / 3), width, height);
}

/** The border of a dialog, around that content. */
export function dialogFrame(area: Box): MacNode {
  const outer = inset(area, -BORDER);
  return {
    box: outer,
    opaque: true,
    paint(surface) {
      surface.fill(outer, WHITE);
      surface.frame(outer, BLACK);
      surface.frame(inset(outer, 3), BLACK, 2);
    },
  };
}

export function runDialog<Result>(toolbox: Toolbox, dialog: Dialog<Result>): Program<Result> {
  const scene = withButtons(toolbox, dialog);
  const outside: MacNode = { box: SCREEN, press: () => toolbox.beep() };
  return toolbox.ask({
    zoom: () => inset(dialog.area, -BORDER),
    ...scene,
    view: (active) => [outside, dialogFrame(dialog.area), ...scene.view(active)],
  });
}

/** Gives the label of the button that was chosen. */
export function runAlert<Label extends string = 'OK'>(toolbox: Toolbox, alert: Alert<Label>): Program<Label> {
  const { kind, text, buttons: labels = ['OK' as Label] } = alert;
  const lines = Math.min(wrapText(SYSTEM_FONT, text, ALERT_TEXT.width).length, ALERT_TEXT.mostLines);
  const textHeight = Math.max(32, lines * SYSTEM_FONT.height);
  const area = dialogArea(ALERT_WIDTH, 10 + textHeight + 13 + BUTTON_HEIGHT + 10);
  const keyOf = (label: string): string =>
    label === labels.at(-1) ? 'Enter' : label === 'Cancel' ? 'Escape' : `Cmd+${label.charAt(0).toUpperCase()}`;
  const buttons = buttonRow(
    area.x + area.width - 10,
    area.y + area.height - 10 - BUTTON_HEIGHT,
    labels.map((label) => ({ label, key: keyOf(label), choose: () => label })),
  );
  const icon = within(area, 20, 10, 32, 32);
  if (kind !== 'note') toolbox.beep();
  return runDialog<Label>(toolbox, {
    area,
    view: () => [
      { box: icon, paint: (surface) => drawSprite(surface, ALERT_ICONS[kind], icon.x, icon.y) },
      paragraph(within(area, ALERT_TEXT.x, 10, ALERT_TEXT.width, textHeight), text),
    ],
    buttons: () => buttons,
    key: (key) => (key === 'Escape' ? labels.find((label) => label === 'Cancel' || labels.length === 1) : undefined),
    describe: () => [`Alert. ${buttons.map(({ label, key }) => `${key} is ${label}`).join('; ')}.`],
  });
}

/** Tells the player that a saved file has been set aside, if one has. */
export function* reportProblem(toolbox: Toolbox, problem: FileProblem | undefined): Program {
  if (!problem) return;
  const [name, keptAs] = [problem.name, problem.keptAs].map((path) => quoted(toolbox.volume.nameOf(path)));
  const cause = problem.cause === 'newer' ? 'was made by a newer version' : 'is damaged';
  yield* runAlert(toolbox, { kind: 'caution', text: `The file ${name} ${cause}. It has been set aside as ${keptAs}.` });
}
