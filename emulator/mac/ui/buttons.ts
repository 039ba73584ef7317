// Push buttons, check boxes and radio buttons.

import { RADIO_RING } from '../../../charset/mac/controls.ts';
import { SYSTEM_FONT } from '../../../charset/mac/fonts.ts';
import { inset } from '../../core/boxes.ts';
import { type Box, box, type Point } from '../../core/geometry.ts';
import type { Key } from '../../core/keys.ts';
import type { Program } from '../../core/program.ts';
import type { Reaction } from '../../gui/scene.ts';
import { settle } from '../../gui/scene.ts';
import type { Surface } from '../../gui/surface.ts';
import type { MacNode, MacScene } from '../scene.ts';
import { BLACK, DIMMED, WHITE } from '../screen.ts';
import type { Toolbox } from '../toolbox.ts';
import { drawSprite, fillRounded, WIDE_CORNER } from './draw.ts';

export const BUTTON_HEIGHT = 20;
const NARROWEST = 59;
/** Shorter than a tape's tap, so that the next line finds the button's work done. */
const FLASH_TICKS = 3;
const CANCEL_KEYS: readonly Key[] = ['Escape', 'Cmd+.'];

export interface PushButton<Result> {
  readonly label: string;
  readonly box: Box;
  /** The key that presses it. Enter also gives it the ring, and Escape also means Cmd+period. */
  readonly key?: Key;
  /** False takes the ring away, as System 6 does in its file dialogs. */
  readonly ringed?: boolean;
  readonly enabled?: boolean;
  choose(): Reaction<Result>;
}

export interface Choice<Result> {
  readonly label: string;
  /** The top left corner of its box or ring. */
  readonly at: Point;
  readonly on: boolean;
  choose(): Reaction<Result>;
}

export interface SceneWithButtons<Result> extends MacScene<Result> {
  /** They are drawn over the view, answer to their keys, and are a finger's actions. */
  buttons?(): readonly PushButton<Result>[];
}

export function buttonWidth(label: string): number {
  return Math.max(NARROWEST, SYSTEM_FONT.width(label) + 18);
}

/** Sets buttons in a row that ends at `right`, 13 pixels apart. */
export function buttonRow<Result>(
  right: number,
  top: number,
  buttons: readonly Omit<PushButton<Result>, 'box'>[],
): PushButton<Result>[] {
  let left = right - buttons.reduce((width, { label }) => width + buttonWidth(label) + 13, -13);
  return buttons.map((button) => {
    const area = box(left, top, buttonWidth(button.label), BUTTON_HEIGHT);
    left += area.width + 13;
    return { ...button, box: area };
  });
}

function* chooseOnRelease<Result>(
  toolbox: Toolbox,
  area: Box,
  choose: () => Reaction<Result>,
): Program<Result | undefined> {
  return (yield* toolbox.trackControl(area)) ? yield* settle(choose()) : undefined;
}

export function pushButton<Result>(toolbox: Toolbox, button: PushButton<Result>): MacNode<Result> {
  const { label, box: area, enabled = true, ringed = button.key === 'Enter' } = button;
  const paint = (surface: Surface): void => {
    if (ringed) {
      fillRounded(surface, inset(area, -4), BLACK, WIDE_CORNER);
      fillRounded(surface, inset(area, -1), WHITE);
    }
    const held = toolbox.isHeld(area);
    fillRounded(surface, area, BLACK);
    if (!held) fillRounded(surface, inset(area, 1), WHITE, [2, 1]);
    surface.textIn(area, SYSTEM_FONT, label, held ? WHITE : enabled ? BLACK : DIMMED, 'centre');
  };
  return {
    box: area,
    text: label,
    paint,
    ...(enabled && { press: () => chooseOnRelease(toolbox, area, button.choose) }),
  };
}

function choice<Result>(
  toolbox: Toolbox,
  { label, at, choose }: Choice<Result>,
  paintMark: (surface: Surface, mark: Box, thickness: number) => void,
): MacNode<Result> {
  const area = box(at.x, at.y - 2, 18 + SYSTEM_FONT.width(label), 16);
  return {
    box: area,
    text: label,
    paint(surface) {
      paintMark(surface, box(at.x, at.y, 12, 12), toolbox.isHeld(area) ? 2 : 1);
      surface.text(SYSTEM_FONT, label, at.x + 16, at.y + 10, BLACK);
    },
    press: () => chooseOnRelease(toolbox, area, choose),
  };
}

export function checkBox<Result = never>(toolbox: Toolbox, spec: Choice<NoInfer<Result>>): MacNode<Result> {
  return choice(toolbox, spec, (surface, mark, thickness) => {
    surface.frame(mark, BLACK, thickness);
    for (let step = 0; spec.on && step < 12; step++) {
      for (const x of [step, 11 - step]) surface.pixel(mark.x + x, mark.y + step, BLACK);
    }
  });
}

export function radioButton<Result = never>(toolbox: Toolbox, spec: Choice<NoInfer<Result>>): MacNode<Result> {
  return choice(toolbox, spec, (surface, mark, thickness) => {
    drawSprite(surface, RADIO_RING, mark.x, mark.y);
    if (thickness > 1) surface.oval(mark, BLACK, thickness);
    if (spec.on) fillRounded(surface, inset(mark, 3), BLACK, [1]);
  });
}

/** The scene, with its buttons at work. */
export function withButtons<Result>(toolbox: Toolbox, scene: SceneWithButtons<Result>): MacScene<Result> {
  const buttons = (): readonly PushButton<Result>[] => scene.buttons?.() ?? [];
  const live = (): PushButton<Result>[] => buttons().filter(({ enabled = true }) => enabled);
  function* flash({ box: area, choose }: PushButton<Result>): Program<Result | undefined> {
    yield* toolbox.holding(area, toolbox.wait(FLASH_TICKS));
    return yield* settle(choose());
  }
  return {
    ...scene,
    view: (active) => [...scene.view(active), ...buttons().map((button) => pushButton(toolbox, button))],
    key(key, repeat) {
      const meant = CANCEL_KEYS.includes(key) ? 'Escape' : key;
      const button = live().find((each) => each.key === meant);
      if (!button) return scene.key?.(key, repeat);
      return repeat ? undefined : flash(button);
    },
    actions: () => [
      ...(scene.actions?.() ?? []),
      ...live().flatMap(({ label, key }) => (key ? [{ label: label.replace(/…$/, ''), key }] : [])),
    ],
  };
}
