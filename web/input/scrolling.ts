// The wheel and the swipe, on a machine that has lists. A finger that lands on a list is held back from the machine
// until it is clear what it means, so a swipe never selects or opens anything.

import type { Button, Point } from '../../emulator/host.ts';
import type { Controls } from './controls.ts';

/** In machine pixels. A finger that moves no further than this is tapping. */
const TAP_SLIDE = 10;
/** A finger that rests this long is pressing, as it must to drag an icon or select text. */
const HOLD_MS = 350;
/** The wheel moves a machine's rows at half the speed of a page's. Three lines of text are about one notch. */
const WHEEL_PIXELS = { line: 32, page: 400, perMachinePixel: 2 };
const USUAL_ROW = 16;

export type PointerControls = Pick<Controls, 'move' | 'button' | 'suspend' | 'scroll' | 'scrollingAt'>;

interface Touch {
  readonly from: Point;
  readonly rowHeight: number;
  readonly timer: ReturnType<typeof setTimeout>;
  /** How far it has scrolled. Undefined until it is known to be a swipe. */
  rows?: number;
}

/** Stands between the pointer and the machine. */
export class ScrollGestures {
  /** Whether the pointer is a finger just now. A mouse's drag is always the machine's. */
  isFinger = false;
  readonly #controls: PointerControls;
  #at: Point = { x: 0, y: 0 };
  #touch: Touch | undefined;
  /** The part of a row that the wheel has turned through. */
  #owed = 0;

  constructor(controls: PointerControls) {
    this.#controls = controls;
  }

  move(to: Point): void {
    const touch = this.#touch;
    this.#at = to;
    if (!touch) {
      this.#controls.move(to);
      return;
    }
    const [across, down] = [Math.abs(to.x - touch.from.x), Math.abs(to.y - touch.from.y)];
    if (touch.rows === undefined && Math.max(across, down) <= TAP_SLIDE) return;
    if (touch.rows === undefined && across > 2 * down) {
      this.#press();
      this.#controls.move(to);
      return;
    }
    clearTimeout(touch.timer);
    const rows = Math.round((touch.from.y - to.y) / touch.rowHeight);
    if (rows !== (touch.rows ?? 0)) this.#controls.scroll(touch.from, rows - (touch.rows ?? 0));
    touch.rows = rows;
  }

  button(button: Button, down: boolean): void {
    const rowHeight = down && this.isFinger ? this.#controls.scrollingAt(this.#at)?.rowHeight : undefined;
    if (rowHeight) this.#touch = { from: this.#at, rowHeight, timer: setTimeout(() => this.#press(), HOLD_MS) };
    else if (this.#touch?.rows !== undefined) this.#forget();
    else {
      this.#press();
      this.#controls.button(button, down);
    }
  }

  suspend(): void {
    this.#forget();
    this.#controls.suspend();
  }

  /** Returns false if nothing scrolls there, so that the wheel is the page's. */
  wheel(at: Point, { deltaY, deltaMode }: Pick<WheelEvent, 'deltaY' | 'deltaMode'>): boolean {
    const scrolling = this.#controls.scrollingAt(at);
    if (!scrolling) return false;
    const pixels = deltaY * ([1, WHEEL_PIXELS.line, WHEEL_PIXELS.page][deltaMode] ?? 1);
    // What is owed in one direction must not slow a turn in the other.
    if (pixels * this.#owed < 0) this.#owed = 0;
    this.#owed += pixels / (WHEEL_PIXELS.perMachinePixel * (scrolling.rowHeight ?? USUAL_ROW));
    const rows = Math.trunc(this.#owed);
    this.#owed -= rows;
    if (rows !== 0) this.#controls.scroll(at, rows);
    return true;
  }

  /** Lets a finger that was held back land after all. */
  #press(): void {
    if (!this.#touch) return;
    this.#forget();
    this.#controls.button('left', true);
  }

  #forget(): void {
    clearTimeout(this.#touch?.timer);
    this.#touch = undefined;
  }
}
