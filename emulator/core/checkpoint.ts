// A generator cannot be copied, so most games can only be wound back by replaying their tapes. A game whose state is
// plain data can do better. A checkpoint is a copy of that state, and of the machine's, from which a run can go on.

import type { Program } from './program.ts';

declare function structuredClone<Value>(value: Value): Value;

/** What a game offers so that a deck can wind it back at once. Only the ZX81 and the Spectrum make use of it. */
export interface Checkpoints<State = unknown> {
  /**
   * All that the program needs to go on from where it is waiting: objects, arrays, typed arrays, maps and sets, but no
   * function or instance of a class. It is copied at once. Undefined if the program could not go on from this wait.
   */
  state(): State | undefined;
  /**
   * Runs in place of `run`, on a game that has just been switched on. The machine is already as it was, and `state` is
   * the game's own copy. It must begin by waiting for what the program was waiting for, up to the same frame.
   */
  resume(state: State): Program;
}

/** A part of a machine that goes into a checkpoint. */
export interface Restorable<State = unknown> {
  /** It may share objects with the part, since the kernel copies it. */
  state(): State;
  /** The part may keep what it is given. */
  restore(state: State): void;
}

export function deepCopy<Value>(value: Value): Value {
  return structuredClone(value);
}

/** Makes a part out of some of an object's fields. */
export function fieldsAsPart<Owner extends object>(owner: Owner, ...fields: (keyof Owner)[]): Restorable<object> {
  return {
    state: () => Object.fromEntries(fields.map((field) => [field, owner[field]])),
    restore: (state) => void Object.assign(owner, state),
  };
}
