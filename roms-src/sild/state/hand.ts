// The piece in the player's hand: turns keys, drags and taps into moves. It knows no rule but the board's edges.

import { clamp, type InputEvent, type Key, type Point } from '../../../emulator/index.ts';
import { inside } from '../../../emulator/spectrum/index.ts';
import { lastColumnFor } from '../rules/board.ts';
import type { Piece } from '../rules/pieces.ts';
import type { Mode, Move } from '../rules/position.ts';
import { gripOf, SLOT_AREAS, targetAt } from '../screens/view/layout.ts';

type Box = readonly (Piece | null)[];

/** A mouse hovers before it clicks, and a finger does not. This is how long the outline must have shown. */
const HOVER_FRAMES = 3;

export class Hand {
  slot: number | undefined;
  /** The piece's left edge. It stays where it was from one piece to the next. */
  column = 0;
  target: 'board' | 'trash' | undefined;
  /** Where the pointer is, while it drags the piece from the box. */
  carriedTo: Point | undefined;
  /** A tap has aimed the piece, and another would make the move. */
  awaitsTap = false;
  #switched: Mode = 'add';
  #byRightButton = false;
  #pointedAt: ReturnType<typeof targetAt>;
  #aimedAt = 0;
  /** A press has landed on the outline, and will make the move if it lifts there. */
  #confirming = false;
  readonly #removeStaysChosen: boolean;

  constructor(removeStaysChosen: boolean) {
    this.#removeStaysChosen = removeStaysChosen;
  }

  get mode(): Mode {
    return this.#byRightButton ? 'remove' : this.#switched;
  }

  /** The move that the outline shows. */
  get move(): Move | undefined {
    const { slot, column, target, mode } = this;
    if (slot === undefined || !target) return undefined;
    return target === 'trash' ? { kind: 'trash', slot } : { kind: mode, slot, column };
  }

  switchTo(mode: Mode): void {
    this.#switched = mode;
    this.#byRightButton = false;
  }

  /** Holds a piece ready for a move, as the keys would. */
  aim(move: Move): void {
    this.slot = move.slot;
    this.target = move.kind === 'trash' ? 'trash' : 'board';
    if (move.kind === 'trash') return;
    this.column = move.column;
    this.switchTo(move.kind);
  }

  empty(): void {
    this.letGo();
    this.awaitsTap = false;
    this.slot = undefined;
    this.target = undefined;
    this.#byRightButton = false;
  }

  /** Ends a gesture with no move. */
  letGo(): void {
    this.carriedTo = undefined;
    this.#confirming = false;
  }

  /** Returns the move that the key asks for, if any. */
  key(key: Key, box: Box): Move | undefined {
    if (key === '1' || key === '2' || key === '3') this.#hold(Number(key) - 1, 0, box);
    else if (key === 'p' || key === 'Tab') this.#hold(this.#nextSlot(box), 0, box);
    else if (key === 'Left' || key === 'Right') {
      if (this.slot === undefined) this.#hold(this.#nextSlot(box), 0, box);
      else this.#hold(this.slot, key === 'Left' ? -1 : 1, box);
    } else if (key === 'Up' || key === 'Down') this.switchTo(key === 'Up' ? 'add' : 'remove');
    else if (key === 'Space') this.switchTo(this.mode === 'add' ? 'remove' : 'add');

    const { slot } = this;
    if (slot === undefined) return undefined;
    if (key === 't') return { kind: 'trash', slot };
    if (key !== 'a' && key !== 'r') return key === 'Enter' ? this.move : undefined;
    this.#hold(slot, 0, box);
    return { kind: key === 'a' ? 'add' : 'remove', slot, column: this.column };
  }

  /** Returns the move that a gesture ends in, if any. */
  point(event: InputEvent, box: Box, frame: number): Move | undefined {
    if (event.type === 'suspend') this.letGo();
    if (!('x' in event)) return undefined;
    if (event.type === 'button-down') this.#press(event, event.button === 'right', box, frame);
    else this.#follow(event, box, frame);
    if (event.type !== 'button-up') return undefined;
    const dropped = (this.carriedTo || this.#confirming) && this.#pointedAt !== undefined;
    const move = dropped ? this.move : undefined;
    this.letGo();
    // A move that is made empties the hand, so this matters only to one that is refused.
    if (move && !this.#removeStaysChosen) this.#byRightButton = false;
    return move;
  }

  #nextSlot(box: Box): number {
    const later = box.findIndex((piece, slot) => piece && slot > (this.slot ?? -1));
    return later >= 0 ? later : box.findIndex(Boolean);
  }

  #hold(slot: number, step: number, box: Box): void {
    const piece = box[slot];
    if (!piece) return;
    if (slot !== this.slot) this.empty();
    this.awaitsTap = false;
    this.slot = slot;
    this.target = 'board';
    this.column = clamp(this.column + step, 0, lastColumnFor(piece));
  }

  #press(point: Point, right: boolean, box: Box, frame: number): void {
    const slot = SLOT_AREAS.findIndex((area) => inside(area, point));
    if (box[slot]) {
      this.empty();
      this.slot = slot;
      this.carriedTo = point;
      this.#pointedAt = undefined;
      this.#byRightButton = right;
      return;
    }
    // The keys may have moved the outline since the pointer last did.
    this.#pointedAt = undefined;
    this.#follow(point, box, frame);
    if (this.#pointedAt === undefined || this.slot === undefined) return;
    // A column is too narrow for a finger's first tap to count. The Trash is not.
    this.#confirming = this.#pointedAt === 'trash' || frame - this.#aimedAt >= HOVER_FRAMES;
    this.awaitsTap = !this.#confirming;
    this.#byRightButton ||= right;
  }

  #follow(point: Point, box: Box, frame: number): void {
    if (this.carriedTo) this.carriedTo = point;
    const piece = this.slot === undefined ? undefined : box[this.slot];
    const pointedAt = piece ? targetAt(point) : undefined;
    if (pointedAt === this.#pointedAt) return;
    this.#pointedAt = pointedAt;
    if (!piece) return;
    const onBoard = typeof pointedAt === 'number';
    const target = onBoard ? 'board' : pointedAt;
    const left = onBoard ? pointedAt - gripOf(piece) : this.column;
    const column = clamp(left, 0, lastColumnFor(piece));
    if (target === this.target && column === this.column) return;
    this.target = target;
    this.column = column;
    this.#aimedAt = frame;
    this.#confirming = false;
  }
}
