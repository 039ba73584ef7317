// A modal dialog: a title to drag it by, lines, and buttons with their shortcuts.

import { centredIn, inset, moved } from '../../core/boxes.ts';
import type { Action } from '../../core/game.ts';
import { type Box, box, clamp, type Point } from '../../core/geometry.ts';
import type { Key } from '../../core/keys.ts';
import type { Program } from '../../core/program.ts';
import type { Reaction } from '../../gui/scene.ts';
import { settle } from '../../gui/scene.ts';
import type { ViewNode } from '../../gui/view.ts';
import { paintWindow } from '../look/frames.ts';
import { BLACK, CHECKER, DARK, FONTS, LIGHT, SCREEN, WHITE } from '../look/style.ts';
import type { PsionWindow, System } from '../system.ts';
import { textButton } from '../widgets/button.ts';
import { paintText } from '../widgets/label.ts';
import { LABEL_LEFT, type Layout, layOut } from './layout.ts';
import type { DialogLine, LinePlace } from './line.ts';

export interface DialogButton {
  /** A line end makes two lines. */
  readonly label: string;
  readonly key: Key;
  /** A button that has this does its work and leaves the dialog open, unless it gives a button to close it with. */
  run?(focused: DialogLine | undefined): Reaction<DialogButton>;
}

export interface Dialog {
  readonly title: string;
  readonly lines: readonly DialogLine[];
  /** The line to start on, if not the first. */
  readonly focus?: DialogLine;
  /** Cancel and OK, unless others are given. Esc always cancels, and Enter always completes. */
  readonly buttons?: readonly DialogButton[];
  readonly buttonsAt?: 'bottom' | 'right';
  /** Why the dialog cannot be completed as it stands, if it cannot. */
  refusal?(): string | undefined;
}

export const CANCEL: DialogButton = { label: 'Cancel', key: 'Escape' };
export const OK: DialogButton = { label: 'OK', key: 'Enter' };

const TITLE_HEIGHT = 22;

function takesFocus(line: DialogLine): boolean {
  return line.key !== undefined && line.enabled !== false;
}

class OpenDialog implements PsionWindow<DialogButton> {
  readonly #system: System;
  readonly #dialog: Dialog;
  readonly #buttons: readonly (DialogButton & { caption: string })[];
  readonly #layout: Layout;
  #frame: Box;
  #focus: DialogLine | undefined;
  #covered = false;

  constructor(system: System, dialog: Dialog) {
    const { buttons = [CANCEL, OK], buttonsAt = 'bottom' } = dialog;
    const plain = buttons.every(({ key }) => key === CANCEL.key || key === OK.key);
    this.#system = system;
    this.#dialog = dialog;
    const captionOf = (key: Key): string => (plain ? '' : this.#spell(key).replace('Escape', 'Esc'));
    this.#buttons = buttons.map((button) => ({ ...button, caption: captionOf(button.key) }));
    this.#layout = layOut({ ...dialog, buttons: this.#buttons, buttonsAt });
    this.#frame = centredIn(SCREEN, this.#layout.width, this.#layout.height);
    this.#moveFocus(dialog.focus ?? dialog.lines.find(takesFocus));
  }

  view(): ViewNode<DialogButton>[] {
    const frame = this.#frame;
    return [
      { box: frame, opaque: true, paint: (surface) => paintWindow(surface, frame) },
      this.#titleBar(),
      ...this.#dialog.lines.flatMap((line) => this.#lineNodes(line)),
      ...this.#buttons.flatMap((button, at) => {
        const area = this.#onScreen(this.#layout.buttons[at]);
        const caption = box(area.x, area.y + area.height + 3, area.width, FONTS.small.height);
        return [
          textButton(this.#system, { box: area, label: button.label, run: () => this.#push(button) }),
          { box: caption, paint: (surface) => surface.textIn(caption, FONTS.small, button.caption, BLACK, 'centre') },
        ] satisfies ViewNode<DialogButton>[];
      }),
    ];
  }

  key(key: Key): Reaction<DialogButton> {
    const button = [...this.#buttons, CANCEL, OK].find((candidate) => candidate.key === key);
    if (button) return this.#push(button);
    const line = this.#focus;
    if (!line) return undefined;
    if ((key !== 'Up' && key !== 'Down') || line.scrolls) return line.key?.(key, this.#placeOf(line));
    const stops = this.#dialog.lines.filter(takesFocus);
    this.#moveFocus(stops.at((stops.indexOf(line) + (key === 'Up' ? -1 : 1)) % stops.length));
    return undefined;
  }

  paste(text: string): void {
    this.#focus?.paste?.(text, this.#placeOf(this.#focus));
  }

  covered(covered: boolean): void {
    this.#covered = covered;
  }

  isEditing(): boolean {
    return this.#focus?.edits ?? false;
  }

  wantsKeys(): boolean {
    return this.isEditing();
  }

  zoom(): Box {
    return this.#frame;
  }

  actions(): Action[] {
    const moves = this.#dialog.lines.filter(takesFocus).length > 1 && !this.#focus?.scrolls;
    return [
      ...(moves ? [{ label: 'Next line', key: 'Down' }] : []),
      ...(this.#focus?.actions ?? []),
      ...this.#buttons.map(({ label, key }) => ({ label: label.replace('\n', ' '), key })),
    ];
  }

  describe(): string[] {
    const line = this.#focus;
    const shortcuts = this.#buttons.map(({ label, key }) => `${this.#spell(key)} is ${label.replace('\n', ' ')}`);
    const focus = line ? [`${line.label ?? 'Selected'}: ${line.spoken?.() ?? ''}`] : [];
    return [`${this.#dialog.title} dialog. ${shortcuts.join(', ')}.`, ...focus];
  }

  #spell(key: Key): string {
    const hasEditor = this.#dialog.lines.some(({ edits }) => edits);
    return this.#system.spell(key, hasEditor);
  }

  #onScreen(area: Box = SCREEN): Box {
    return moved(area, this.#frame.x, this.#frame.y);
  }

  #placeOf(line: DialogLine): LinePlace {
    return {
      system: this.#system,
      area: this.#onScreen(this.#layout.lines[this.#dialog.lines.indexOf(line)]?.control),
      focused: line === this.#focus && !this.#covered,
      takeFocus: () => this.#moveFocus(line),
    };
  }

  #moveFocus(line: DialogLine | undefined): void {
    if (!line || line === this.#focus || !takesFocus(line)) return;
    this.#focus = line;
    line.entered?.();
  }

  *#push(button: DialogButton): Program<DialogButton | undefined> {
    if (button.run) return yield* settle(button.run(this.#focus));
    const refusal = button.key === CANCEL.key ? undefined : this.#dialog.refusal?.();
    if (refusal === undefined) return button;
    this.#system.inform(refusal);
    return undefined;
  }

  #titleBar(): ViewNode {
    const { x, y, width } = this.#frame;
    const bar = box(x + 4, y + 4, width - 9, TITLE_HEIGHT);
    return {
      box: bar,
      text: this.#dialog.title,
      press: (press) => this.#drag(press),
      paint: (surface) => {
        surface.fill(bar, CHECKER);
        surface.frame({ ...bar, width: bar.width + 1 }, LIGHT);
        surface.down(bar.x + bar.width, bar.y, bar.height, DARK);
        paintText(surface, inset(bar, 9, 0), this.#dialog.title);
      },
    };
  }

  *#drag(from: Point): Program {
    const { x, y, width, height } = this.#frame;
    yield* this.#system.track((to) => {
      const left = clamp(x + to.x - from.x, 0, SCREEN.width - width);
      this.#frame = box(left, clamp(y + to.y - from.y, 0, SCREEN.height - height), width, height);
    });
  }

  #lineNodes(line: DialogLine): ViewNode[] {
    const place = this.#placeOf(line);
    const { label } = line;
    if (label === undefined) return line.nodes(place);
    const strip = this.#onScreen(this.#layout.lines[this.#dialog.lines.indexOf(line)]?.strip);
    const name = box(this.#frame.x + LABEL_LEFT, strip.y + 1, FONTS.system.width(label) + 2, 17);
    const focused = line === this.#focus;
    const labelNode: ViewNode = {
      box: name,
      text: label,
      paint: (surface) => {
        if (focused) surface.fill(moved(name, 0, 1), this.#covered ? DARK : BLACK);
        paintText(surface, moved(name, 1, 0), label, { ink: focused ? WHITE : line.enabled === false ? DARK : BLACK });
      },
    };
    const controls = line.nodes(place).map((node) => (line.enabled === false ? { ...node, press: undefined } : node));
    return [{ box: inset(strip, 0, -1), press: place.takeFocus }, labelNode, ...controls];
  }
}

/** Gives the label of the button that completed it, or undefined if it was cancelled. */
export function* showDialog(system: System, dialog: Dialog): Program<string | undefined> {
  const button = yield* system.ask(new OpenDialog(system, dialog));
  return button.key === CANCEL.key ? undefined : button.label;
}
