// A document window: it can be dragged and closed, and perhaps zoomed and resized.

import { SYSTEM_FONT } from '../../../charset/mac/fonts.ts';
import { inset, moved } from '../../core/boxes.ts';
import { type Box, box, clamp, type Point } from '../../core/geometry.ts';
import type { Program } from '../../core/program.ts';
import { type Reaction, settle } from '../../gui/scene.ts';
import type { Surface } from '../../gui/surface.ts';
import { fitText } from '../../gui/text-layout.ts';
import { clipNodes } from '../../gui/view.ts';
import { distance, type MacNode } from '../scene.ts';
import { BLACK, DESKTOP, SCREEN, WHITE } from '../screen.ts';
import type { Toolbox } from '../toolbox.ts';
import { paintOutline, paintShadowed, within } from './draw.ts';
import { BAR_WIDTH } from './scroll-bar.ts';

const TITLE_HEIGHT = 19;
const ZOOMED = inset(DESKTOP, 3);
const SMALLEST = { width: 190, height: 116 } as const;
/** This much of a title bar always stays on the screen. */
const HANDLE = 60;

export interface WindowLook<Result> {
  readonly title: string;
  readonly active: boolean;
  /** With it the window has a close box. */
  close?(): Reaction<Result>;
}

export interface Dragged {
  /** Where the button was released. Undefined if the drag was cancelled. */
  readonly end: Point | undefined;
  /** Undefined too if the pointer never left its place, which makes it a click. */
  readonly outline: Box | undefined;
}

/** Follows a drag with an outline. */
export function* dragOutline(toolbox: Toolbox, from: Point, outlineAt: (by: Point) => Box): Program<Dragged> {
  let outline: Box | undefined;
  const move = (to: Point): void => {
    if (outline || distance(from, to) > toolbox.jitter) outline = outlineAt({ x: to.x - from.x, y: to.y - from.y });
  };
  const view = (): MacNode[] => [{ box: SCREEN, paint: (surface) => outline && paintOutline(surface, outline) }];
  const end = yield* toolbox.showing(view, toolbox.track({ move }));
  return { end, outline: end && outline };
}

export class MacWindow {
  /** Its outer lines, without the shadow. */
  frame: Box;
  readonly #toolbox: Toolbox;
  readonly #resizable: boolean;
  #unzoomed: Box;

  /** A resizable window has a zoom box, and a size box in the corner where its scroll bars meet. */
  constructor(toolbox: Toolbox, frame: Box, resizable = false) {
    this.#toolbox = toolbox;
    this.frame = frame;
    this.#unzoomed = frame;
    this.#resizable = resizable;
  }

  get content(): Box {
    return within(this.frame, 1, TITLE_HEIGHT, this.frame.width - 2, this.frame.height - TITLE_HEIGHT - 1);
  }

  /** The window around a program's nodes, which are clipped to it. */
  nodes<Result>(look: WindowLook<Result>, content: readonly MacNode<Result>[]): MacNode<Result>[] {
    const { frame } = this;
    const bar = within(frame, 0, 0, frame.width, TITLE_HEIGHT);
    const { close } = look;
    return [
      { box: frame, opaque: true, paint: (surface) => paintShadowed(surface, frame, 1) },
      {
        box: bar,
        text: look.title,
        paint: (surface) => paintTitleBar(surface, bar, look),
        press: (at) => this.#drag(at),
      },
      ...(look.active && close ? [this.#titleBox(9, close)] : []),
      ...(look.active && this.#resizable ? [this.#titleBox<Result>(frame.width - 20, () => this.#zoom(), true)] : []),
      ...clipNodes(inset(this.content, -1), content),
      ...(this.#resizable ? [this.#sizeBox(look.active)] : []),
    ];
  }

  #titleBox<Result>(x: number, choose: () => Reaction<Result>, zooms = false): MacNode<Result> {
    const toolbox = this.#toolbox;
    const area = within(this.frame, x, 4, 11, 11);
    return {
      box: inset(area, -toolbox.reach, -Math.min(4, toolbox.reach)),
      paint(surface) {
        surface.fill(inset(area, -1, 0), WHITE);
        surface.frame(area, BLACK);
        if (toolbox.isHeld(area)) paintSparkle(surface, area);
        else if (zooms) surface.frame(within(area, 0, 0, 7, 7), BLACK);
      },
      *press() {
        return (yield* toolbox.trackControl(area)) ? yield* settle(choose()) : undefined;
      },
    };
  }

  #sizeBox(active: boolean): MacNode {
    const area = within(this.frame, this.frame.width - BAR_WIDTH, this.frame.height - BAR_WIDTH, BAR_WIDTH, BAR_WIDTH);
    const paint = (surface: Surface): void => {
      for (const square of active ? [area, within(area, 5, 5, 9, 9), within(area, 3, 3, 7, 7)] : [area]) {
        surface.fill(square, WHITE);
        surface.frame(square, BLACK);
      }
    };
    return { box: area, paint, press: (at) => this.#resize(at) };
  }

  *#drag(from: Point): Program {
    const { frame } = this;
    const { outline } = yield* dragOutline(this.#toolbox, from, (by) =>
      moved(
        frame,
        clamp(by.x, HANDLE - frame.width - frame.x, SCREEN.width - HANDLE - frame.x),
        clamp(by.y, DESKTOP.y - frame.y, SCREEN.height - TITLE_HEIGHT - frame.y),
      ),
    );
    this.frame = outline ?? frame;
  }

  *#resize(from: Point): Program {
    const { x, y, width, height } = this.frame;
    const { outline } = yield* dragOutline(this.#toolbox, from, (by) =>
      box(
        x,
        y,
        clamp(width + by.x, SMALLEST.width, ZOOMED.width),
        clamp(height + by.y, SMALLEST.height, ZOOMED.height),
      ),
    );
    this.frame = outline ?? this.frame;
  }

  #zoom(): void {
    if (this.frame === ZOOMED) this.frame = this.#unzoomed;
    else [this.#unzoomed, this.frame] = [this.frame, ZOOMED];
  }
}

function paintTitleBar(surface: Surface, bar: Box, { title, active }: WindowLook<unknown>): void {
  surface.frame(bar, BLACK);
  for (let row = 4; active && row <= 14; row += 2) surface.across(bar.x + 2, bar.y + row, bar.width - 4, BLACK);
  const text = fitText(SYSTEM_FONT, title, bar.width - 64);
  const width = SYSTEM_FONT.width(text);
  const pen = bar.x + ((bar.width - width) >> 1);
  if (text) surface.fill(box(pen - 6, bar.y + 1, width + 12, bar.height - 2), WHITE);
  surface.text(SYSTEM_FONT, text, pen, bar.y + 14, BLACK);
}

/** What a close box or a zoom box shows while it is pressed. */
function paintSparkle(surface: Surface, area: Box): void {
  for (const across of [-1, 0, 1]) {
    for (const down of [-1, 0, 1]) {
      const lengths = across === 0 && down === 0 ? [] : across * down === 0 ? [2, 3, 4] : [2, 3];
      for (const far of lengths) surface.pixel(area.x + 5 + across * far, area.y + 5 + down * far, BLACK);
    }
  }
}
