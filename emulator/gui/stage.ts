// A stack of views, and the modal loops that feed them input. A view is built only for a host that
// looks, or for a press that needs a hit test.

import { type Box, contains, type Point } from '../core/geometry.ts';
import type { Key } from '../core/keys.ts';
import { FOREVER } from '../core/machine.ts';
import type { InputEvent, Program } from '../core/program.ts';
import { nodeAt, type Press, type Reaction, type View, type ViewNode } from './view.ts';

/** Where a stage gets its input. A machine may put its own filter in between. */
export interface EventSource {
  /** Undefined once the frame `deadline` has come. */
  next(deadline: number): Program<InputEvent | undefined>;
  putBack(event: InputEvent): void;
}

/** A screen or a dialog. The first handler to give a result ends it. */
export interface Modal<Result> {
  readonly view: View<Result>;
  key?(key: Key, repeat: boolean): Reaction<Result>;
  /** A press on nothing of this view's. */
  pressElsewhere?(press: Press): Reaction<Result>;
  /** Everything else: moves, releases, `suspend`, a dropped file. */
  other?(event: InputEvent): Reaction<Result>;
  /** The frame on which to call `timeout`, which must move it on or give a result. */
  deadline?(): number;
  timeout?(): Reaction<Result>;
}

export interface Tracking {
  move?(to: Point): void;
  /** The frame on which the drag is cancelled, if the button is still down. */
  readonly deadline?: number;
}

function isProgram<Result>(reaction: Reaction<Result>): reaction is Program<Result | undefined> {
  return typeof reaction === 'object' && reaction !== null && Symbol.toStringTag in reaction && 'next' in reaction;
}

/** Runs a reaction if it is a program, and gives its result. */
export function* settle<Result>(reaction: Reaction<Result>): Program<Result | undefined> {
  return isProgram(reaction) ? yield* reaction : (reaction as Result | undefined);
}

function react<Result>(modal: Modal<Result>, event: InputEvent | undefined): Reaction<Result> {
  if (!event) return modal.timeout?.();
  if (event.type === 'key-down') return modal.key?.(event.key, event.repeat);
  if (event.type !== 'button-down') return modal.other?.(event);
  const node = nodeAt(modal.view(), event);
  return node ? node.press?.(event) : modal.pressElsewhere?.(event);
}

export class Stage {
  readonly #events: EventSource;
  readonly #layers: View<unknown>[] = [];

  constructor(events: EventSource) {
    this.#events = events;
  }

  /** Every layer, back to front. */
  nodes(): ViewNode<unknown>[] {
    return this.#layers.flatMap((view) => view());
  }

  /** Shows a view in front for as long as a program runs. */
  *showing<Result>(view: View<unknown>, program: Program<Result>): Program<Result> {
    this.#layers.push(view);
    try {
      return yield* program;
    } finally {
      this.#layers.pop();
    }
  }

  /** Feeds input to a modal whose view is already showing, until it has a result. */
  *listen<Result>(modal: Modal<Result>): Program<Result> {
    for (;;) {
      const reaction = react(modal, yield* this.#events.next(modal.deadline?.() ?? FOREVER));
      const result = reaction === undefined ? undefined : yield* settle(reaction);
      if (result !== undefined) return result;
    }
  }

  /** Shows a modal in front, and feeds it input until it has a result. */
  ask<Result>(modal: Modal<Result>): Program<Result> {
    return this.showing(() => modal.view(), this.listen(modal));
  }

  /**
   * Follows a press until it is released, and gives where. Undefined if it was cancelled, by the deadline or
   * by `suspend`. Keys are ignored meanwhile; a `suspend` or a dropped file is left for the outer loop.
   */
  *track({ move, deadline = FOREVER }: Tracking = {}): Program<Point | undefined> {
    const left: InputEvent[] = [];
    for (;;) {
      const event = yield* this.#events.next(deadline);
      if (event?.type === 'move') move?.(event);
      else if (event?.type === 'file' || event?.type === 'suspend') left.unshift(event);
      if (event && event.type !== 'button-up' && event.type !== 'suspend') continue;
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
