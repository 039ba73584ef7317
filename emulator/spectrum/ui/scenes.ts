// Scenes: screens that are drawn from a program's state only when a host looks, and the loop that feeds them input.

import type { Key } from '../../core/keys.ts';
import { type Chassis, FOREVER, nextEvent } from '../../core/machine.ts';
import type { InputEvent, Program } from '../../core/program.ts';
import { settle } from '../../gui/stage.ts';
import type { Reaction } from '../../gui/view.ts';
import type { Action } from '../../rom.ts';
import { type Area, inside } from '../area.ts';
import { BLACK, WHITE } from '../attributes.ts';
import { Canvas, type Sheet } from '../canvas.ts';
import { plainKey } from '../keyboard.ts';
import { drawButton, focusAfter, type ScreenButton } from './buttons.ts';

/** The first handler to give a result ends the scene. A handler may be a program, which may show other scenes. */
export interface Scene<Result> {
  /** Draws on a black screen, and changes nothing. */
  draw(canvas: Canvas): void;
  /** It is drawn over the screen beneath it instead. */
  readonly overlay?: boolean;
  /** The machine draws these, and turns a click on one into its key. */
  buttons?(): readonly ScreenButton[];
  /** Makes it a menu, starting at the button with this key: the arrows and Tab move, and Enter or Space presses. */
  readonly focus?: Key;
  /** A button's letter arrives as the button spells it, in whichever case it was typed. */
  key?(key: Key, repeat: boolean): Reaction<Result>;
  /** Drags, presses and releases that no button took, `suspend`, and dropped files. Without it, files wait for the next scene. */
  other?(event: InputEvent): Reaction<Result>;
  /** While this is true, `other` also follows a mouse with no button down. To draw by it, `zx.mouse` is enough. */
  hovers?(): boolean;
  /** The frame on which to call `timeout`, which must move it on or give a result. */
  deadline?(): number;
  timeout?(): Reaction<Result>;
  /** For `zx.actions()`. The default is its buttons. */
  actions?(): readonly Action[];
  /** For `zx.zoom()`. */
  zoom?(): Area | undefined;
  /** For `zx.describe()`. */
  describe?(): readonly string[];
}

interface Layer<Result = unknown> {
  readonly scene: Scene<Result>;
  /** Draws on the cells themselves, as only the machine may. */
  readonly finish: ((sheet: Sheet) => void) | undefined;
  focus: number | undefined;
  /** The button that the pointer went down on. */
  pressed: ScreenButton | undefined;
}

export class Scenes {
  readonly #chassis: Chassis;
  readonly #layers: Layer[] = [];

  constructor(chassis: Chassis) {
    this.#chassis = chassis;
  }

  get front(): Scene<unknown> | undefined {
    return this.#layers.at(-1)?.scene;
  }

  get focused(): ScreenButton | undefined {
    return this.front?.buttons?.()[this.#layers.at(-1)?.focus ?? -1];
  }

  /** Draws every scene that shows, over what is on the sheet. */
  draw(sheet: Sheet): void {
    const canvas = new Canvas(sheet);
    const { pointer } = this.#chassis.input;
    const lowest = this.#layers.findLastIndex(({ scene }) => !scene.overlay);
    if (lowest >= 0) {
      sheet.clear(WHITE);
      sheet.border = BLACK;
    }
    for (const { scene, finish, focus, pressed } of this.#layers.slice(Math.max(0, lowest))) {
      scene.draw(canvas);
      finish?.(sheet);
      scene.buttons?.().forEach((button, at) => {
        const isDown = pressed?.key === button.key && pointer && inside(button, pointer);
        drawButton(canvas, button, isDown ? 'pressed' : at === focus ? 'focused' : 'plain');
      });
    }
  }

  *show<Result>(scene: Scene<Result>, finish?: (sheet: Sheet) => void): Program<Result> {
    const focus = scene.focus === undefined ? undefined : scene.buttons?.().findIndex(({ key }) => key === scene.focus);
    const layer: Layer<Result> = { scene, finish, focus: focus && Math.max(0, focus), pressed: undefined };
    const dropped: InputEvent[] = [];
    this.#layers.push(layer);
    try {
      for (;;) {
        const event = yield* nextEvent(this.#chassis, scene.deadline?.() ?? FOREVER, scene.hovers?.());
        if (event?.type === 'file' && !scene.other) dropped.unshift(event);
        const reaction = event ? this.#react(layer, event) : scene.timeout?.();
        const result = reaction === undefined ? undefined : yield* settle(reaction);
        if (result !== undefined) return result;
      }
    } finally {
      this.#layers.pop();
      for (const event of dropped) this.#chassis.input.putBack(event);
    }
  }

  #react<Result>(layer: Layer<Result>, event: InputEvent): Reaction<Result> {
    const { scene, pressed } = layer;
    if (event.type === 'key-up') return undefined;
    if (event.type === 'key-down') return this.#key(layer, plainKey(event.key), event.repeat);
    if (event.type === 'move' && pressed) return undefined;
    if (event.type === 'suspend') layer.pressed = undefined;
    if (event.type === 'button-down') {
      const buttons = scene.buttons?.() ?? [];
      const at = buttons.findIndex((button) => inside(button, event));
      layer.pressed = buttons[at];
      if (layer.pressed && layer.focus !== undefined) layer.focus = at;
      if (layer.pressed) return undefined;
    }
    if (event.type !== 'button-up' || !pressed) return scene.other?.(event);
    layer.pressed = undefined;
    return inside(pressed, event) ? scene.key?.(pressed.key, false) : undefined;
  }

  #key<Result>(layer: Layer<Result>, key: Key, repeat: boolean): Reaction<Result> {
    this.#chassis.input.typing = true;
    layer.pressed = undefined;
    const buttons = layer.scene.buttons?.() ?? [];
    let button = buttons.find((own) => own.key.toLowerCase() === key.toLowerCase());
    if (layer.focus !== undefined && buttons.length > 0) {
      const focus = button ? undefined : focusAfter(buttons, Math.min(layer.focus, buttons.length - 1), key);
      if (focus !== undefined) layer.focus = focus;
      // A key that is still held from the last screen must not choose on this one.
      if (focus !== undefined || repeat) return undefined;
      if (key === 'Enter' || key === 'Space') button = buttons[layer.focus] ?? button;
      if (button) layer.focus = buttons.indexOf(button);
    }
    return layer.scene.key?.(button?.key ?? key, repeat);
  }
}
