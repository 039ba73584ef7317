// What a running game is to the machine under it: a program to run, and answers to a host's questions.

import type { Box } from './geometry.ts';
import type { Key } from './keys.ts';
import type { Program } from './program.ts';

export type Json = string | number | boolean | null | readonly Json[] | JsonObject;
export type JsonObject = { readonly [field: string]: Json };

/** Something that can be passed on just now. It becomes a link whose tape has only a header. */
export interface Share {
  /** What the link carries, in the player's terms: "Deal 1234", "The chain, 12 remixes". */
  readonly label: string;
  readonly options: Readonly<Record<string, string>>;
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** @deprecated Call the machine's `offer`. A share for which this turns true is offered in the same way. */
  readonly offered?: boolean;
}

/** A button for fingers. It sends an ordinary key. */
export interface Action {
  readonly label: string;
  readonly key: Key;
}

/** A part of the display to enlarge for a finger. */
export interface Zoom extends Box {
  /** It is a magnifying glass: worth having beside the whole display, but never in its place. */
  readonly onlyBeside?: boolean;
}

/** What a host needs to know about the screen to serve a finger or a screen reader. */
export interface Hints {
  actions?(): readonly Action[];
  /** The part of the display that a finger has to hit just now. */
  zoom?(): Zoom | undefined;
  /** Sentences for a screen reader, where the screen's text alone does not tell the position. */
  describe?(): readonly string[];
}

/**
 * A game that has been switched on. Only `run` may change anything: hosts ask the rest when they like.
 * Any hint that it does not give itself comes from the scene in front.
 */
export interface Game extends Hints {
  run(): Program;
  /** A small summary, defined on every screen. */
  state(): JsonObject;
  /** The paths in `state()` that `sync` marks hash, such as `players.*.score`. Fixed for a revision. */
  readonly syncFields: readonly string[];
  /** Whether everything worth keeping is on the disk, so that a new tape would lose nothing. */
  atRest?(): boolean;
  shares?(): readonly Share[];
}
