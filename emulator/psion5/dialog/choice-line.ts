// The choice list: arrows or a first letter change its value, and Tab or a tap opens it as a pop-up.

import { inset } from '../../core/boxes.ts';
import { type Box, box } from '../../core/geometry.ts';
import { type Key, typedCharacter } from '../../core/keys.ts';
import type { Program } from '../../core/program.ts';
import { findByPrefix } from '../../gui/list-model.ts';
import type { Reaction } from '../../gui/scene.ts';
import type { ViewNode } from '../../gui/view.ts';
import { paintSideArrow } from '../look/frames.ts';
import { BLACK, DARK, FONTS, LIGHT } from '../look/style.ts';
import { paintText } from '../widgets/label.ts';
import type { DialogLine, LinePlace } from './line.ts';
import { popUp } from './popup.ts';

export interface ChoiceOptions<Value> {
  /** How a value is written, if not as itself. */
  show?(value: Value): string;
  /** Room for choices that are offered later. */
  readonly width?: number;
  changed?(value: Value): void;
}

/** An arrow and the gap between it and its box. */
export const ARROW_ROOM = 17;
/** An arrow feels the pen over more than its own 12 pixels. */
const ARROW_TARGET = 29;
const BOX_MARGIN = 4;

/** A box that shows a value. */
export function valueBox(area: Box, text: string, enabled = true): ViewNode {
  return {
    box: area,
    text,
    paint(surface) {
      surface.frame(area, LIGHT);
      paintText(surface, inset(area, BOX_MARGIN - 1, 0), text, { ink: enabled ? BLACK : DARK });
    },
  };
}

export class ChoiceLine<Value> implements DialogLine {
  readonly label: string;
  readonly width: number;
  readonly actions = [{ label: 'Change', key: 'Right' }];
  enabled = true;
  value: Value;
  #values: readonly Value[];
  readonly #show: (value: Value) => string;
  readonly #changed: ((value: Value) => void) | undefined;

  constructor(label: string, values: readonly Value[], value: Value, options: ChoiceOptions<Value> = {}) {
    this.label = label;
    this.value = value;
    this.#values = values;
    this.#show = options.show ?? String;
    this.#changed = options.changed;
    this.width = options.width ?? Math.max(0, ...this.#labels.map((text) => FONTS.system.width(text))) + 2 * BOX_MARGIN;
    this.offer(values);
  }

  /** Changes the choices. A value that is not among them becomes the first. */
  offer(values: readonly Value[], value = this.value): void {
    this.#values = values;
    this.value = values.includes(value) ? value : (values[0] ?? value);
  }

  spoken(): string {
    return this.#show(this.value);
  }

  key(key: Key, place: LinePlace): Reaction<never> {
    const typed = typedCharacter(key);
    if (key === 'Tab') return this.#popUp(place);
    if (key === 'Left' || key === 'Right') this.#step(key === 'Left' ? -1 : 1);
    else if (key === 'Home' || key === 'End') this.#pick(key === 'Home' ? 0 : this.#values.length - 1);
    else if (typed) this.#pick(findByPrefix(this.#labels, typed, this.#index + 1));
    return undefined;
  }

  nodes(place: LinePlace): ViewNode[] {
    const { area, focused, system } = place;
    const value = valueBox(area, this.spoken(), this.enabled);
    if (!this.enabled) return [value];
    const arrow = (points: 'left' | 'right'): ViewNode => {
      const left = points === 'left';
      const x = left ? area.x - ARROW_ROOM : area.x + area.width + ARROW_ROOM - 12;
      return {
        box: box(left ? area.x - ARROW_TARGET : area.x + area.width, area.y - 1, ARROW_TARGET, area.height + 2),
        press: () => system.repeatWhileHeld(() => this.#step(left ? -1 : 1)),
        paint: (surface) => paintSideArrow(surface, { x, y: area.y + 3 }, points, BLACK),
      };
    };
    return [{ ...value, press: () => this.#popUp(place) }, ...(focused ? [arrow('left'), arrow('right')] : [])];
  }

  get #labels(): string[] {
    return this.#values.map((value) => this.#show(value));
  }

  get #index(): number {
    return this.#values.indexOf(this.value);
  }

  #step(by: number): void {
    this.#pick((this.#index + by + this.#values.length) % this.#values.length);
  }

  #pick(index: number | undefined): void {
    const value = index === undefined ? undefined : this.#values[index];
    if (value === undefined || value === this.value) return;
    this.value = value;
    this.#changed?.(value);
  }

  *#popUp({ system, area, takeFocus }: LinePlace): Program {
    takeFocus();
    if (this.#values.length > 0) this.#pick(yield* popUp(system, area, this.#labels, this.#index, area.width));
  }
}
