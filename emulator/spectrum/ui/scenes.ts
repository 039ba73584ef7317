// The Spectrum's scenes. They are drawn on the character cells, and only when a host looks. Their controls are
// buttons, each of which stands for a key.

import type { Action } from '../../core/game.ts';
import type { Box } from '../../core/geometry.ts';
import type { Input } from '../../core/input.ts';
import type { Key } from '../../core/keys.ts';
import { type Chassis, FOREVER, nextEvent } from '../../core/machine.ts';
import type { ButtonEvent, InputEvent, Program } from '../../core/program.ts';
import type { Scene as AnyScene, Reaction } from '../../gui/scene.ts';
import { type Layer, Stage } from '../../gui/stage.ts';
import { type Area, boxOf, inside } from '../area.ts';
import { BLACK, WHITE } from '../attributes.ts';
import { Canvas, type Sheet } from '../canvas.ts';
import { plainKey } from '../keyboard.ts';
import { drawButton, focusAfter, type ScreenButton } from './buttons.ts';

/**
 * `key` gets a button's letter as the button spells it, in whichever case it was typed. `other` also gets the presses
 * that no button took; without it, a dropped file waits for the next scene. `actions` defaults to the buttons.
 */
export interface Scene<Result> extends Omit<AnyScene<Result>, 'zoom'> {
  /** Draws on a black screen, and changes nothing. */
  draw(canvas: Canvas): void;
  /** It is drawn over the screen beneath it instead. */
  readonly overlay?: boolean;
  /** The machine draws these, and turns a click on one into its key. */
  buttons?(): readonly ScreenButton[];
  /** Makes it a menu, starting at the button with this key: the arrows and Tab move, and Enter or Space presses. */
  readonly focus?: Key;
  /** While this is true, `other` also follows a mouse with no button down. To draw by it, `zx.mouse` is enough. */
  hovers?(): boolean;
  /** Whether the player is typing a line of text, for which a phone offers its own keyboard. */
  isEditing?(): boolean;
  /** The cells that a finger has to hit just now. */
  zoom?(): Area | undefined;
}

/** Draws on the cells themselves once a scene has been drawn, as only the machine may. */
export type Finish = (sheet: Sheet) => void;

/** A scene that is showing, with the state of its buttons. */
class OpenScene<Result> implements Layer<Result> {
  readonly scene: Scene<Result>;
  /** Dropped files that it had no way to take, the last first. */
  readonly passedOver: InputEvent[] = [];
  readonly #input: Input;
  readonly #finish: Finish | undefined;
  #focus: number | undefined;
  /** The button that the pointer went down on. */
  #pressed: ScreenButton | undefined;

  constructor(scene: Scene<Result>, input: Input, finish?: Finish) {
    this.scene = scene;
    this.#input = input;
    this.#finish = finish;
    const focus = scene.focus === undefined ? undefined : scene.buttons?.().findIndex(({ key }) => key === scene.focus);
    this.#focus = focus && Math.max(0, focus);
  }

  get buttons(): readonly ScreenButton[] {
    return this.scene.buttons?.() ?? [];
  }

  draw(canvas: Canvas, sheet: Sheet): void {
    const { pointer } = this.#input;
    this.scene.draw(canvas);
    this.#finish?.(sheet);
    this.buttons.forEach((button, at) => {
      const isDown = this.#pressed?.key === button.key && pointer && inside(button, pointer);
      drawButton(canvas, button, isDown ? 'pressed' : at === this.#focus ? 'focused' : 'plain');
    });
  }

  key(typed: Key, repeat: boolean): Reaction<Result> {
    const key = plainKey(typed);
    this.#input.typing = true;
    this.#pressed = undefined;
    const { buttons } = this;
    const lower = key.toLowerCase();
    let button = buttons.find((own) => own.key.toLowerCase() === lower);
    if (this.#focus !== undefined && buttons.length > 0) {
      const focus = button ? undefined : focusAfter(buttons, Math.min(this.#focus, buttons.length - 1), key);
      if (focus !== undefined) this.#focus = focus;
      // A key that is still held from the last screen must not choose on this one.
      if (focus !== undefined || repeat) return undefined;
      if (key === 'Enter' || key === 'Space') button = buttons[this.#focus] ?? button;
      if (button) this.#focus = buttons.indexOf(button);
    }
    return this.scene.key?.(button?.key ?? key, repeat);
  }

  paste(text: string): Reaction<Result> {
    return this.scene.paste?.(text);
  }

  press(event: ButtonEvent): Reaction<Result> {
    const { buttons } = this;
    const at = buttons.findIndex((button) => inside(button, event));
    this.#pressed = buttons[at];
    if (!this.#pressed) return this.scene.other?.(event);
    if (this.#focus !== undefined) this.#focus = at;
    return undefined;
  }

  other(event: InputEvent): Reaction<Result> {
    const { scene } = this;
    const pressed = this.#pressed;
    if (event.type === 'key-up' || (event.type === 'move' && pressed)) return undefined;
    if (event.type === 'file' && !scene.other) this.passedOver.unshift(event);
    if (event.type === 'suspend' || event.type === 'button-up') this.#pressed = undefined;
    if (event.type !== 'button-up' || !pressed) return scene.other?.(event);
    return inside(pressed, event) ? scene.key?.(pressed.key, false) : undefined;
  }

  hovers(): boolean {
    return this.scene.hovers?.() ?? false;
  }

  deadline(): number {
    return this.scene.deadline?.() ?? FOREVER;
  }

  timeout(): Reaction<Result> {
    return this.scene.timeout?.();
  }

  actions(): readonly Action[] {
    return this.scene.actions?.() ?? this.buttons.map(({ label, key }) => ({ label, key }));
  }

  zoom(): Box | undefined {
    const cells = this.scene.zoom?.();
    return cells && boxOf(cells);
  }

  wantsKeys(): boolean {
    return this.scene.wantsKeys?.() ?? false;
  }

  describe(): readonly string[] {
    const focused = this.buttons[this.#focus ?? -1];
    return [...(this.scene.describe?.() ?? []), ...(focused ? [`Enter chooses ${focused.label}.`] : [])];
  }
}

export class Scenes {
  readonly stage: Stage<OpenScene<unknown>>;
  readonly #input: Input;

  constructor(chassis: Chassis) {
    this.#input = chassis.input;
    this.stage = new Stage({
      next: (deadline, hovers) => nextEvent(chassis, deadline, hovers),
      putBack: (event) => chassis.input.putBack(event),
    });
  }

  /** Draws every scene that shows, over what is on the sheet. */
  draw(sheet: Sheet): void {
    const canvas = new Canvas(sheet);
    const { layers } = this.stage;
    const lowest = layers.findLastIndex(({ scene }) => !scene.overlay);
    if (lowest >= 0) {
      sheet.clear(WHITE);
      sheet.border = BLACK;
    }
    for (const layer of layers.slice(Math.max(0, lowest))) layer.draw(canvas, sheet);
  }

  *show<Result>(scene: Scene<Result>, finish?: Finish): Program<Result> {
    const open = new OpenScene(scene, this.#input, finish);
    try {
      return yield* this.stage.show(open, (press) => open.press(press));
    } finally {
      for (const event of open.passedOver) this.#input.putBack(event);
    }
  }
}
