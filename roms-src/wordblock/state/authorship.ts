// Remembers that the player wrote the text in the Coder, so that they get no result at it.
// The page can share that text at any moment without the Coder hearing of it, so every change is noted.

import { puzzleId } from '../file/code.ts';
import type { PuzzleIndex } from './puzzle-index.ts';

export class Authorship {
  /** The text as it was last noted. */
  text = '';
  readonly #index: PuzzleIndex;
  /** The id that the next change may replace. A trail of them, one for each key, would give the text away. */
  #draft: string | undefined;

  constructor(index: PuzzleIndex) {
    this.#index = index;
  }

  note(text: string, isSound: boolean): void {
    const id = puzzleId(text);
    this.text = text;
    if (!isSound || this.#index.isAuthorOf(id)) return;
    this.#index.noteWritten(id, this.#draft);
    this.#draft = id;
  }

  /** The player stays the author of the text as it is now, however it is edited afterwards. */
  keep(): void {
    this.#draft = undefined;
  }
}
