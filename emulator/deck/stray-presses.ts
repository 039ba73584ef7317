// Tells the presses that a player meant from stray ones, which a host drops before they reach the tape. A press is
// stray if it lands on something that the player cannot have seen yet:
//
// - the second tap of a double tap, when the first has put another control in that place;
// - a tap on a control that the game has only just put there by itself, as when time runs out;
// - a second Enter, when the first has made a move;
// - anything in the first second of a result.
//
// Times are the host's own, in milliseconds, because a player is no quicker when the tape runs fast.

import type { TextItem } from '../core/display.ts';
import type { Action } from '../core/game.ts';
import { type Box, contains, type Point } from '../core/geometry.ts';
import type { Edge } from '../core/input.ts';
import { type Key, typedCharacter } from '../core/keys.ts';
import type { Deck } from './deck.ts';

const DOUBLE_TAP_MS = 500;
/** A hand that is already on its way takes about this long to stop. */
const REACTION_MS = 400;
const RESULT_MS = 1000;
/** A change that comes this soon after the player's input is the answer to it, and so is no surprise. */
const ANSWER_MS = 100;
/** In machine pixels: how far apart the two taps of a double tap may land, and how far a tap may slide. */
const SAME_PLACE = 24;
const SLIDE = 12;
/** A taller control is an area, such as a board. The text in it changes all the time, and is not its name. */
const TALLEST_BUTTON = 64;

/** A place on the display, or a key. A key has a `label` if it comes from the button of one of the game's actions. */
export type Press = { readonly at: Point } | { readonly key: Key; readonly label?: string };

/** What the player could press at one moment. */
interface Controls {
  /** The deck's count of changes. */
  readonly changes: number;
  readonly scene: unknown;
  readonly boxes: readonly Box[];
  readonly text: readonly TextItem[];
  readonly actions: readonly Action[];
}

function isNear(a: Point, b: Point, distance: number): boolean {
  return Math.abs(a.x - b.x) <= distance && Math.abs(a.y - b.y) <= distance;
}

/** The part of a label before any colon, so that "Sound: on" and "Sound: off" are one button. */
function nameOf(label = ''): string {
  return label.replace(/:.*/, '');
}

function controlAt({ boxes, text }: Controls, at: Point): string {
  const area = boxes.findLast((box) => contains(box, at));
  if (!area) return '';
  const isLabel = ({ box, ticking }: TextItem): boolean =>
    !ticking && contains(area, box) && contains(area, { x: box.x + box.width - 1, y: box.y + box.height - 1 });
  const label = area.height > TALLEST_BUTTON ? '' : nameOf(text.find(isLabel)?.text);
  return `${area.x} ${area.y} ${area.width} ${area.height} ${label}`;
}

/** Whether a press would have done something else among the earlier controls. */
function hasChanged(press: Press, before: Controls, now: Controls): boolean {
  if ('at' in press) return before.scene !== now.scene || controlAt(before, press.at) !== controlAt(now, press.at);
  const { key, label } = press;
  if (label === undefined) {
    // Enter does whatever comes next, so it has a new meaning once something that was on offer has gone.
    const hasGone = (old: Action): boolean => !now.actions.some((action) => action.label === old.label);
    return key === 'Enter' && (before.scene !== now.scene || before.actions.some(hasGone));
  }
  // A button for one letter is a keyboard's key, and typing is never held up.
  if (label.length === 1) return false;
  const [was, is] = [before, now].map(({ actions }) =>
    actions.findIndex((action) => action.key === key && nameOf(action.label) === nameOf(label)),
  );
  return before.scene !== now.scene || was !== is;
}

export class StrayPresses {
  readonly deck: Deck;
  #shown: Controls;
  #hasResult: boolean;
  /** What the game has just done by itself, and when. */
  #surprises: { readonly before: Controls; readonly after: Controls; readonly time: number }[] = [];
  /** When a result came up, until the player has pressed something on it. */
  #resultSince: number | undefined;
  #last: { press: Press; time: number; controls: Controls; diskWrites: number } | undefined;
  #inputTime = Number.NEGATIVE_INFINITY;
  #pointer: Point = { x: 0, y: 0 };

  /** Make a new one for each deck. */
  constructor(deck: Deck) {
    this.deck = deck;
    this.#shown = this.#controls();
    this.#hasResult = deck.currentGame()?.outcome !== undefined;
  }

  /** Call this whenever the player is shown a screen that may have changed. */
  look(time: number): void {
    const before = this.#shown;
    if (before.changes === this.deck.changes()) return;
    const hasResult = this.deck.currentGame()?.outcome !== undefined;
    this.#shown = this.#controls();
    this.#surprises = this.#surprises.filter((old) => time - old.time < REACTION_MS);
    if (time - this.#inputTime > ANSWER_MS) this.#surprises.push({ before, after: this.#shown, time });
    // A game may celebrate first, and only then show the result in a scene of its own.
    const isShownAnew = this.#resultSince !== undefined && before.scene !== this.#shown.scene;
    if (!hasResult) this.#resultSince = undefined;
    else if (!this.#hasResult || isShownAnew) this.#resultSince = time;
    this.#hasResult = hasResult;
  }

  isStray(press: Press, time: number): boolean {
    const isTyping = 'key' in press && typedCharacter(press.key) !== undefined && this.deck.isEditing();
    if (this.#resultSince !== undefined && time - this.#resultSince < RESULT_MS) return !isTyping;
    const isSurprise = this.#surprises.some(
      (old) => time - old.time < REACTION_MS && hasChanged(press, old.before, old.after),
    );
    return isSurprise || this.#isSecondTap(press, time);
  }

  /**
   * Whether to pass on an edge of live input. `label` is that of the action whose button sent it, if one did. The
   * release of a dropped press may pass, since a deck ignores it.
   */
  admits(edge: Edge, time: number, label?: string): boolean {
    if (edge.type === 'key-down') return this.#admits({ key: edge.key, label }, time);
    if (edge.type === 'button-down') return this.#admits({ at: this.#pointer }, time);
    if (edge.type === 'move') this.#pointer = edge;
    else this.#inputTime = time;
    // After a drag or a swipe the player expects things to have moved.
    const from = this.#last?.press;
    if (edge.type === 'button-up' && from && 'at' in from && !isNear(from.at, this.#pointer, SLIDE))
      this.#last = undefined;
    if (edge.type === 'scroll') this.#last = undefined;
    return true;
  }

  #admits(press: Press, time: number): boolean {
    this.look(time);
    if (this.isStray(press, time)) return false;
    this.#last = { press, time, controls: this.#shown, diskWrites: this.deck.diskWrites };
    this.#inputTime = time;
    this.#resultSince = undefined;
    return true;
  }

  #isSecondTap(press: Press, time: number): boolean {
    const last = this.#last;
    if (!last || time - last.time >= DOUBLE_TAP_MS) return false;
    const first = last.press;
    if ('at' in press) {
      const isInSamePlace = 'at' in first && isNear(first.at, press.at, SAME_PLACE);
      // A press that has to wait would land on whatever the first one is about to open.
      return isInSamePlace && (!this.deck.isListening || hasChanged(press, last.controls, this.#shown));
    }
    if ('at' in first) return false;
    // Games save after every move.
    if (press.key === 'Enter' && first.key === 'Enter' && this.deck.diskWrites !== last.diskWrites) return true;
    return press.label !== undefined && first.label !== undefined && hasChanged(press, last.controls, this.#shown);
  }

  #controls(): Controls {
    const deck = this.deck;
    const boxes = deck.hitBoxes();
    const text = boxes.length > 0 ? deck.text() : [];
    return { scene: deck.scene(), boxes, text, actions: deck.actions(), changes: deck.changes() };
  }
}
