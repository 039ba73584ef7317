// A deal on the table: its position, the player's hand, and what the last move did, for the screen to show.

import type { Note, Spectrum } from '../../../emulator/spectrum/index.ts';
import { SOUNDS, type SoundName } from '../art/sounds.ts';
import { REVISIONS } from '../revisions.ts';
import { overflow } from '../rules/board.ts';
import { type Move, newlyPaid, type Position, play, statusOf } from '../rules/position.ts';
import { Hand } from './hand.ts';

export interface Played {
  readonly before: Position;
  readonly move: Move;
  readonly frame: number;
}

export interface Refusal {
  /** Two lines at most. */
  readonly reason: string;
  readonly move: Move | undefined;
}

/** By now everything that a move set going has come to rest. */
const STILL = 400;
const REST: Note = [0.04, null];

export class Table {
  readonly hand: Hand;
  readonly flags: ReturnType<typeof REVISIONS.at>;
  readonly #zx: Spectrum;
  readonly heading: string;
  position: Position;
  last: Played | undefined;
  refusal: Refusal | undefined;
  /** The best of the friends' scores, in a challenge. */
  toBeat: number | undefined;

  constructor(zx: Spectrum, heading: string, position: Position) {
    this.#zx = zx;
    this.flags = REVISIONS.at(zx.revision);
    this.hand = new Hand(this.flags.removeStaysChosen);
    this.heading = heading;
    this.position = position;
  }

  /** Frames since the last move, for the screen to animate by. */
  get age(): number {
    return this.last ? this.#zx.phase(1, this.last.frame, STILL) : STILL;
  }

  make(move: Move): void {
    const before = this.position;
    this.position = play(before, move);
    this.last = { before, move, frame: this.#zx.frame };
    this.refusal = undefined;
    this.hand.empty();

    const piece = before.box[move.slot];
    const spilt = piece && move.kind === 'add' && overflow(before.columns, piece, move.column) > 0;
    const matched = newlyPaid(before, this.position).length;
    const sounds: SoundName[] = [spilt ? 'overflow' : move.kind];
    if (matched > 0) sounds.push(matched > 1 ? 'combo' : 'match');
    const status = statusOf(this.position);
    if (status !== 'playing') sounds.push(status === 'won' ? 'win' : 'lose');
    this.sound(...sounds);
  }

  refuse(reason: string, move?: Move): void {
    this.refusal = { reason, move };
    this.sound('refuse');
  }

  sound(...names: SoundName[]): void {
    const notes: Note[] = [];
    for (const name of names) notes.push(...SOUNDS[name], REST);
    this.#zx.play(names.join('+'), notes);
  }
}
