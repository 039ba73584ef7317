// Keeps what is typed while the game searches, and hands it to the turn that follows, so that fast typing loses nothing.

import { FOREVER, type Key, typedLetter } from '../../../emulator/index.ts';
import type { Scene } from '../../../emulator/spectrum/index.ts';
import type { GameState } from '../state/game-state.ts';

const MOST_KEYS = 64;

/** An Enter with no word before it is one too many from the last remix, unless a hint is about to supply the word. */
export function keepKey({ changes, typedAhead }: GameState, key: Key, isWordComing: boolean): void {
  const isStray = key === 'Enter' && typedAhead.length === 0 && !isWordComing;
  if (changes.typeAhead && !isStray && typedAhead.length < MOST_KEYS) typedAhead.push(key);
}

/** The word that the waiting keys spell so far. */
export function lettersAhead({ typedAhead }: GameState): string {
  return typedAhead.reduce(
    (word, key) => (key === 'Backspace' ? word.slice(0, -1) : word + (typedLetter(key) ?? '')),
    '',
  );
}

/** Makes a scene take the waiting keys before any others. */
export function takingKeysAhead<Result>(state: GameState, scene: Scene<Result>): Scene<Result> {
  return Object.assign(scene, {
    deadline: () => (state.typedAhead.length > 0 ? 0 : FOREVER),
    timeout: () => scene.key?.(state.typedAhead.shift() ?? '', false),
  });
}
