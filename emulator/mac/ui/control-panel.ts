// The Control Panel, which every application has on the emblem's menu.

import type { Box } from '../../core/geometry.ts';
import { type Key, typedLetter } from '../../core/keys.ts';
import type { Program } from '../../core/program.ts';
import type { MacNode } from '../scene.ts';
import { changeSettings } from '../settings.ts';
import type { Toolbox } from '../toolbox.ts';
import { buttonRow, checkBox, radioButton } from './buttons.ts';
import { dialogArea, runDialog } from './dialog.ts';
import { label, paintDottedRule, within } from './draw.ts';

export function* runControlPanel(toolbox: Toolbox): Program {
  const { settings } = toolbox;
  const pitch = toolbox.finger ? 30 : 20;
  const area = dialogArea(240, 82 + 3 * pitch);
  const row = (index: number, x: number): Box => within(area, x, 42 + index * pitch, 70, 12);
  const setColour = (colour: boolean): void => changeSettings(settings, { colour });

  function switchSound(): void {
    changeSettings(settings, { sound: !settings.value.sound });
    toolbox.beep();
  }

  function view(): MacNode[] {
    const { colour, sound } = settings.value;
    return [
      label(within(area, 10, 6, 220, 16), 'Control Panel', { align: 'centre' }),
      { box: area, paint: (surface) => paintDottedRule(surface, area.x + 10, area.y + 28, 220) },
      label(row(0, 10), 'Monitor:'),
      radioButton(toolbox, { label: 'Black & White', at: row(0, 90), on: !colour, choose: () => setColour(false) }),
      radioButton(toolbox, { label: 'Colour', at: row(1, 90), on: colour, choose: () => setColour(true) }),
      label(row(2, 10), 'Speaker:'),
      checkBox(toolbox, { label: 'Sound', at: row(2, 90), on: sound, choose: switchSound }),
    ];
  }

  function key(name: Key): true | undefined {
    const letter = typedLetter(name);
    if (letter === 'B' || letter === 'C') setColour(letter === 'C');
    if (letter === 'S') switchSound();
    return name === 'Escape' || undefined;
  }

  yield* runDialog<true>(toolbox, {
    area,
    view,
    key,
    buttons: () =>
      buttonRow(area.x + 230, area.y + area.height - 30, [{ label: 'OK', key: 'Enter', choose: () => true }]),
    describe: () => [
      `The monitor is ${settings.value.colour ? 'in colour' : 'black and white'}; B or C chooses.`,
      `Sound is ${settings.value.sound ? 'on' : 'off'}; S switches it.`,
    ],
  });
}
