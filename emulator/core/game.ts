// What a running game is to the machine under it: a program to run, and answers to a host's questions.

import type { OutgoingChallenge } from './challenge.ts';
import type { Checkpoints } from './checkpoint.ts';
import type { Box } from './geometry.ts';
import type { Key } from './keys.ts';
import type { Program } from './program.ts';

export type Json = string | number | boolean | null | readonly Json[] | JsonObject;
export type JsonObject = { readonly [field: string]: Json };

/** Something that can be passed on just now, as a link: a challenge, or else a place to start from. */
export interface Share {
  /** What the link carries, in the player's terms: "Deal 1234", "The chain, 12 remixes". */
  readonly label: string;
  readonly options: Readonly<Record<string, string>>;
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** With this, the link is a challenge. It leaves out the options and files, but a file can be saved by itself. */
  readonly challenge?: OutgoingChallenge;
  /** @deprecated Call the machine's `offer`. A share for which this turns true is offered in the same way. */
  readonly offered?: boolean;
}

/** The game that the player is in the middle of, or whose result is on the screen. */
export interface CurrentGame {
  /** As in "Hard deal 8802". It names the recording, so it gives nothing away. */
  readonly title: string;
  /** How it ended, as in "won with 124". Absent while it goes on. */
  readonly outcome?: string;
  /** It could be taken up again from the disk, even at a moment when the game is not at rest. */
  readonly isOnDisk?: boolean;
  /** The id of the challenge that it is an attempt at. */
  readonly challenge?: string;
}

/** What a replay of a run would give away, for a host to say before one is shared. */
export interface Disclosure {
  /** People's names. */
  readonly names?: readonly string[];
  /** The title of a challenge or a puzzle. */
  readonly spoils?: string;
}

/** A look inside a running program, which may be too large for `state()`. */
export interface Inspection {
  /** The line that is running, or that the program stopped at. It is 0 for a direct command. */
  readonly line: number;
  /** Each name is as a listing has it, with the sizes of an array: `A`, `N$`, `B(3,4)`. */
  readonly variables: readonly { readonly name: string; readonly value: Json }[];
  /** Present while the machine shows why the program stopped. Reaching the end, STOP and BREAK are no faults. */
  readonly stop?: { readonly reason: string; readonly isFault: boolean };
  /** The program as it is in memory, with whatever has been typed at the prompt. */
  listing(): string;
  /** The lines typed at the prompt since power-on, in order, less the first `skip`. A bare number deletes its line. */
  typedLines?(skip?: number): string[];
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
  /** Whether the player is expected to type just now, so that a phone should show the machine's keys. */
  wantsKeys?(): boolean;
  /** Sentences for a screen reader, where the screen's text alone does not tell the position. */
  describe?(): readonly string[];
}

/**
 * A game that has been switched on. Only `run` may change anything: hosts ask the rest when they like.
 * Any hint that it does not give itself comes from the scene in front.
 */
export interface Game extends Hints {
  run(): Program;
  /** A small summary, defined on every screen. It holds only what JSON can: no Map, Set or undefined. */
  // biome-ignore lint/suspicious/noExplicitAny: an interface fits an index signature only if its type is `any`
  state(): { readonly [field: string]: any };
  /** The paths in `state()` that `sync` marks hash, such as `players.*.score`. Fixed for a revision. */
  readonly syncFields: readonly string[];
  /** Whether everything worth keeping is on the disk, so that a new tape would lose nothing. */
  atRest?(): boolean;
  shares?(): readonly Share[];
  /** Also on a title screen, if an unfinished game is waiting there to be continued. */
  currentGame?(): CurrentGame | undefined;
  /** For a ROM that runs the player's own programs. */
  inspect?(): Inspection;
  readonly checkpoints?: Checkpoints;
}
