// One player's turn: its clock, the word being made, and what became of the last one.

import { FOREVER } from '../../../emulator/index.ts';
import { type Psion, ScrollModel } from '../../../emulator/psion5/index.ts';
import type { Lexicon } from '../../lexicon/index.ts';
import type { SoundEvent } from '../art/sounds.ts';
import { type Entry, NO_ENTRY } from '../rules/entry.ts';
import {
  type Cancellation,
  cancelPlayer,
  changeSeatUp,
  endTurn,
  enterWord,
  type Match,
  rotate,
  type Seat,
  seatUp,
  totStatus,
  UNLIMITED,
  type Verdict,
} from '../rules/match.ts';
import type { Hand } from '../rules/roster.ts';

export interface Outcome {
  readonly word: string;
  readonly verdict: Verdict;
  readonly status?: 'Tot' | 'SuperTot';
}

const SOUND_OF: Readonly<Record<Exclude<Verdict, 'good'>, SoundEvent>> = {
  'too-short': 'Word Too Short',
  'not-formable': 'Bad Word',
  duplicate: 'Duplicate Word',
  misspelt: 'Bad Word',
};

/** So a power cut gives back at most this much time. */
const SAVE_SECONDS = 5;
const WORDS_IN_VIEW = 10;

/** What a turn needs of the game that it is part of. */
interface TurnOwner {
  readonly psion: Psion;
  lexiconOf(match: Match): Lexicon;
  save(match: Match): void;
  sound(event: SoundEvent): void;
  /** The turn has ended, and left the match like this. */
  carryOn(match: Match): void;
}

export class Turn {
  entry: Entry = NO_ENTRY;
  outcome: Outcome | undefined;
  /** The last thing entered was a tap on one cube, where a drag was wanted. */
  hasTapped = false;
  /** The player's words, newest first. */
  readonly wordList: ScrollModel;
  readonly #owner: TurnOwner;
  #match: Match;
  #paused = true;
  #covered = false;
  /** While the clock runs: the frame up to which the seat's time has been counted. */
  #countedTo: number | undefined;
  #stopSaving: (() => void) | undefined;

  constructor(owner: TurnOwner, match: Match) {
    this.#owner = owner;
    this.#match = match;
    this.wordList = new ScrollModel(this.seat.words.length, WORDS_IN_VIEW);
  }

  get match(): Match {
    return this.#match;
  }

  get seat(): Seat {
    const seat = seatUp(this.#match);
    if (!seat) throw new RangeError('A turn needs a player');
    return seat;
  }

  get paused(): boolean {
    return this.#paused;
  }

  /** The grid shows only while the clock runs. */
  get running(): boolean {
    return this.#countedTo !== undefined;
  }

  get unlimited(): boolean {
    return this.#match.terms.minutes === UNLIMITED;
  }

  get secondsUsed(): number {
    const { psion } = this.#owner;
    const { frames } = this.seat;
    return this.#countedTo === undefined
      ? Math.floor(frames / psion.frameRate)
      : psion.phase(psion.frameRate, this.#countedTo - frames);
  }

  /** The frame on which time is up. */
  get deadline(): number {
    if (this.#countedTo === undefined || this.unlimited) return FOREVER;
    return this.#countedTo + this.#owner.psion.seconds(this.#match.terms.minutes * 60) - this.seat.frames;
  }

  pause(): void {
    this.#paused = true;
    this.#setClock();
  }

  resume(): void {
    if (!this.#match.begun) this.#owner.psion.chapter(`${this.seat.name}'s turn`);
    this.#match = { ...this.#match, begun: true };
    this.#paused = false;
    this.#setClock();
  }

  cover(covered: boolean): void {
    this.#covered = covered;
    this.#setClock();
  }

  rotate(): void {
    this.#save(rotate(this.#match));
  }

  changeHand(hand: Hand): void {
    this.#save(changeSeatUp(this.#match, { hand }));
  }

  submit(): void {
    const word = this.entry.letters;
    if (word === '') return;
    const { match, verdict } = enterWord(this.#match, word, this.#owner.lexiconOf(this.#match));
    if (match !== this.#match) this.#save(match);
    const status = verdict === 'misspelt' ? totStatus(this.seat.misspelt, this.seat.words.length) : undefined;
    this.entry = NO_ENTRY;
    this.wordList.count = this.seat.words.length;
    this.wordList.scrollTo(0);
    this.hasTapped = false;
    this.outcome = { word, verdict, status };
    if (verdict !== 'good') this.#owner.sound(status ?? SOUND_OF[verdict]);
  }

  refuseTap(): void {
    this.entry = NO_ENTRY;
    this.outcome = undefined;
    this.hasTapped = true;
  }

  end(): void {
    this.pause();
    this.#owner.carryOn(endTurn(this.#match));
  }

  cancel(how: Cancellation): void {
    this.pause();
    this.#owner.carryOn(cancelPlayer(this.#match, how));
  }

  #setClock(): void {
    const { psion } = this.#owner;
    const runs = !this.#paused && !this.#covered;
    if (runs === this.running) return;
    this.#save(this.#match);
    this.#stopSaving?.();
    this.#stopSaving = runs ? psion.every(psion.seconds(SAVE_SECONDS), () => this.#save(this.#match)) : undefined;
    this.#countedTo = runs ? psion.frame : undefined;
  }

  #save(match: Match): void {
    this.#match = match;
    if (this.#countedTo !== undefined) {
      const { frame } = this.#owner.psion;
      this.#match = changeSeatUp(match, { frames: this.seat.frames + frame - this.#countedTo });
      this.#countedTo = frame;
    }
    this.#owner.save(this.#match);
  }
}
