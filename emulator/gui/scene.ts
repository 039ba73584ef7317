// A scene is whatever has the player's attention: a game's screen, a dialog or an open menu. This is the part
// that every machine's scenes share. Each machine adds its own way of drawing one.

import type { Hints } from '../core/game.ts';
import type { Key } from '../core/keys.ts';
import type { InputEvent, Program } from '../core/program.ts';

/** What a handler gives back: a result that ends the scene, nothing, or a program to run first (a drag, say). */
// biome-ignore lint/suspicious/noConfusingVoidType: a handler need not return anything
export type Reaction<Result> = Result | void | Program<Result | undefined | void>;

/** It shows until one of its handlers gives a result. While it is in front, hosts get its hints. */
export interface Scene<Result> extends Hints {
  key?(key: Key, repeat: boolean): Reaction<Result>;
  /** Text that the player has pasted. A scene without this gets it as keys. */
  paste?(text: string): Reaction<Result>;
  /** Any input that is not a key going down or a press on a control: moves, releases, `suspend`, a dropped file. */
  other?(event: InputEvent): Reaction<Result>;
  /** The frame on which to call `timeout`, which must move the deadline on or give a result. */
  deadline?(): number;
  timeout?(): Reaction<Result>;
}

function isProgram<Result>(reaction: Reaction<Result>): reaction is Program<Result | undefined> {
  return typeof reaction === 'object' && reaction !== null && Symbol.toStringTag in reaction && 'next' in reaction;
}

/** Runs a reaction if it is a program, and gives its result. */
export function* settle<Result>(reaction: Reaction<Result>): Program<Result | undefined> {
  return isProgram(reaction) ? yield* reaction : (reaction as Result | undefined);
}
