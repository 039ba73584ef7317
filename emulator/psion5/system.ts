// What every part of the system UI shares: the stack of windows, the pen, and the message in the corner.

import type { Clipboard } from '../core/clipboard.ts';
import type { Clock } from '../core/clock.ts';
import type { Action } from '../core/game.ts';
import type { Box, Point } from '../core/geometry.ts';
import { type Key, spellShortcuts } from '../core/keys.ts';
import type { Chassis } from '../core/machine.ts';
import type { Program } from '../core/program.ts';
import type { Reaction } from '../gui/scene.ts';
import { type Layer, Stage } from '../gui/stage.ts';
import { nodeAt, type Press, type Scroller, scrollerAt, type View, type ViewNode } from '../gui/view.ts';
import { Events } from './events.ts';
import { REVISIONS } from './revisions.ts';
import { type SilkscreenIcon, silkscreenAt } from './silkscreen.ts';
import { type Corner, infoMessage, MESSAGE_FRAMES } from './widgets/info-message.ts';

/** A screen, a dialog or a menu. */
export interface PsionWindow<Result> extends Layer<Result> {
  readonly view: View<Result>;
  /** A press on nothing of this view's. */
  pressElsewhere?(press: Press): Reaction<Result>;
  sidebar?(icon: 'Infrared' | 'Zoom in' | 'Zoom out'): Reaction<Result>;
  /** Whether a text editor has the keyboard. */
  isEditing?(): boolean;
}

/** What the system does itself, whichever window is in front. */
export type Service = Exclude<SilkscreenIcon, 'Menu' | 'Infrared' | 'Zoom in' | 'Zoom out'> | 'Tasks';

/** For a finger, in a menu or a pop-up. */
export const LIST_ACTIONS: readonly Action[] = [
  { label: 'Up', key: 'Up' },
  { label: 'Down', key: 'Down' },
  { label: 'Close', key: 'Escape' },
  { label: 'Choose', key: 'Enter' },
];

const HOLD = { delay: 24, period: 4 };

export class System {
  readonly clock: Clock;
  readonly events: Events;
  readonly call: (service: Service) => Program;
  readonly stage: Stage<PsionWindow<unknown>>;
  readonly clipboard: Clipboard;
  readonly flags: ReturnType<typeof REVISIONS.at>;
  digitalClock = false;
  readonly #chassis: Chassis;
  #pressed: Box | undefined;
  #message: { text: string; corner: Corner; since: number } | undefined;

  constructor(chassis: Chassis, serve: (service: Service) => Program) {
    this.clock = chassis.clock;
    this.events = new Events(chassis);
    this.call = serve;
    this.clipboard = chassis.clipboard;
    this.flags = REVISIONS.at(chassis.machineRevision);
    this.#chassis = chassis;
    this.stage = new Stage(this.events, (event) => this.scrollerAt(event)?.model.scrollBy(event.rows));
  }

  get front(): PsionWindow<unknown> | undefined {
    return this.stage.front;
  }

  /** How many windows are open. */
  get depth(): number {
    return this.stage.layers.length;
  }

  scrollerAt(at: Point): Scroller | undefined {
    return scrollerAt(this.front?.view() ?? [], at);
  }

  nodes(): ViewNode<unknown>[] {
    const message = this.#message;
    const shows = message && this.clock.phase(MESSAGE_FRAMES, message.since, 1) === 0;
    const windows = this.stage.layers.flatMap((window) => window.view());
    return [...windows, ...(shows ? [infoMessage(message.text, message.corner)] : [])];
  }

  /** Text with its shortcuts named by the keys that work on this host: over a text editor, or anywhere else. */
  spell(text: string, isEditing = false): string {
    return this.flags.spellsShortcuts ? spellShortcuts(text, this.#chassis.options.shortcuts, isEditing) : text;
  }

  /** Whether the screen or dialog in front has a text editor. A menu over it makes no difference. */
  get hasEditor(): boolean {
    return this.stage.layers.findLast((window) => window.isEditing)?.isEditing?.() ?? false;
  }

  inform(text: string, corner: Corner = 'top right'): void {
    this.#message = { text, corner, since: this.clock.frame };
  }

  /** Shows a window in front of the others, and feeds it input until it has a result. */
  ask<Result>(window: PsionWindow<Result>): Program<Result> {
    return this.stage.show(window, (press) => this.#hitTest(window, press));
  }

  /** Hands the window in front a key, as if it had been pressed. */
  sendKey(key: Key): void {
    this.#chassis.input.putBack({ type: 'key-down', key, repeat: false });
  }

  /** Follows the pen until it is lifted, and gives where. The front window's deadline cancels it. */
  track(move?: (to: Point) => void): Program<Point | undefined> {
    return this.stage.track({ move, deadline: this.front?.deadline?.() });
  }

  trackButton(area: Box): Program<boolean> {
    const setPressed = (pressed: boolean): void => {
      this.#pressed = pressed ? area : undefined;
    };
    return this.stage.trackButton(area, setPressed, this.front?.deadline?.());
  }

  /** Takes a step now, and more for as long as the pen stays down (on the button, if there is one). */
  *repeatWhileHeld(step: () => void, button?: Box): Program {
    step();
    const stop = this.events.every(HOLD.period, () => (!button || this.isPressed(button)) && step(), HOLD.delay);
    yield* button ? this.trackButton(button) : this.track();
    stop();
  }

  isPressed({ x, y }: Box): boolean {
    return this.#pressed?.x === x && this.#pressed.y === y;
  }

  /** The pen may land on a node of the window, on the printed icons around the display, or on neither. */
  #hitTest<Result>(window: PsionWindow<Result>, press: Press): Reaction<Result> {
    const node = nodeAt(window.view(), press);
    if (node) return node.press?.(press);
    const icon = silkscreenAt(press);
    if (icon === undefined) return window.pressElsewhere?.(press);
    if (icon === 'Menu') return window.key?.('Menu', false);
    if (icon === 'Infrared' || icon === 'Zoom in' || icon === 'Zoom out') return window.sidebar?.(icon);
    return this.call(icon);
  }
}
