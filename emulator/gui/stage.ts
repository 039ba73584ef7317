// The stack of scenes, and the loop that feeds input to the one in front. The Spectrum, the Psion and the Mac
// each have one stage, and supply what differs: how a scene is drawn, and how a press finds its control.

import type { Hints } from '../core/game.ts';
import { type Box, contains, type Point } from '../core/geometry.ts';
import { FOREVER } from '../core/machine.ts';
import type { ButtonEvent, InputEvent, Program, ScrollEvent } from '../core/program.ts';
import { type Reaction, type Scene, settle } from './scene.ts';

/** Where a stage gets its input. A machine may put its own filter in between. */
export interface EventSource {
  /** Undefined once the frame `deadline` has come. */
  next(deadline: number, hovers?: boolean): Program<InputEvent | undefined>;
  putBack(event: InputEvent): void;
}

/** A scene as it lies in the stack. */
export interface Layer<Result> extends Scene<Result> {
  /** Runs first, with the scene already showing. */
  opened?(): Program;
  /** Another scene has come in front of this one, or has gone again. */
  covered?(covered: boolean): void;
  /** While this is true, `other` also hears a mouse that moves with no button down. */
  hovers?(): boolean;
}

/** Finds what lies under a press, and gives its reaction. */
export type HitTest<Result> = (press: ButtonEvent) => Reaction<Result>;

export interface Tracking {
  move?(to: Point): void;
  /** The frame on which the drag is cancelled, if the button is still down. */
  readonly deadline?: number;
  /** Escape cancels the drag. */
  readonly escapes?: boolean;
}

function react<Result>(scene: Scene<Result>, hitTest: HitTest<Result>, event?: InputEvent): Reaction<Result> {
  if (!event) return scene.timeout?.();
  if (event.type === 'key-down') return scene.key?.(event.key, event.repeat);
  if (event.type === 'paste') return scene.paste?.(event.text);
  return event.type === 'button-down' ? hitTest(event) : scene.other?.(event);
}

/** `Look` is what the machine needs of a layer in order to draw it. */
export class Stage<Look> {
  readonly hints: Required<Hints> = {
    actions: () => this.front?.actions?.() ?? [],
    zoom: () => this.front?.zoom?.(),
    wantsKeys: () => this.front?.wantsKeys?.() ?? false,
    describe: () => this.front?.describe?.() ?? [],
  };
  readonly #events: EventSource;
  readonly #scroll: ((event: ScrollEvent) => void) | undefined;
  readonly #layers: (Layer<unknown> & Look)[] = [];

  /** Scenes never hear of scrolling: `scroll` does it for whichever is in front. */
  constructor(events: EventSource, scroll?: (event: ScrollEvent) => void) {
    this.#events = events;
    this.#scroll = scroll;
  }

  /** Back to front. */
  get layers(): readonly (Layer<unknown> & Look)[] {
    return this.#layers;
  }

  get front(): (Layer<unknown> & Look) | undefined {
    return this.#layers.at(-1);
  }

  /** Shows a scene in front of the others, and feeds it input until it has a result. */
  *show<Result>(layer: Layer<Result> & Look, hitTest: HitTest<Result>): Program<Result> {
    const under = this.front;
    under?.covered?.(true);
    this.#layers.push(layer);
    try {
      if (layer.opened) yield* layer.opened();
      for (;;) {
        const event = yield* this.#events.next(layer.deadline?.() ?? FOREVER, layer.hovers?.());
        const reaction = event?.type === 'scroll' ? this.#scroll?.(event) : react(layer, hitTest, event);
        const result = reaction === undefined ? undefined : yield* settle(reaction);
        if (result !== undefined) return result;
      }
    } finally {
      this.#layers.pop();
      under?.covered?.(false);
    }
  }

  /**
   * Follows a press until it is released, and gives where. Undefined if it was cancelled, by the deadline or
   * by `suspend`. Keys are ignored meanwhile; a `suspend` or a dropped file is left for the outer loop.
   */
  *track({ move, deadline = FOREVER, escapes = false }: Tracking = {}): Program<Point | undefined> {
    const left: InputEvent[] = [];
    for (;;) {
      const event = yield* this.#events.next(deadline);
      if (event?.type === 'move') move?.(event);
      else if (event?.type === 'file' || event?.type === 'suspend') left.unshift(event);
      const isEscape = escapes && event?.type === 'key-down' && event.key === 'Escape';
      if (event && event.type !== 'button-up' && event.type !== 'suspend' && !isEscape) continue;
      for (const unhandled of left) this.#events.putBack(unhandled);
      return event?.type === 'button-up' ? event : undefined;
    }
  }

  /** Follows a press on a button, telling it when to look pressed. True if it was released inside. */
  *trackButton(area: Box, setPressed: (pressed: boolean) => void, deadline = FOREVER): Program<boolean> {
    setPressed(true);
    const end = yield* this.track({ move: (to) => setPressed(contains(area, to)), deadline });
    setPressed(false);
    return end !== undefined && contains(area, end);
  }
}
