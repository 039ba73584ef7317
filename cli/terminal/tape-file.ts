// The file that `--record` keeps up to date. A tape grows only at its end, so only the end of a long one is rewritten.

import { closeSync, ftruncateSync, openSync, writeSync } from 'node:fs';
import type { Deck } from '../../emulator/host.ts';
import { attempt, statOf, writeAtomically } from '../io/files.ts';

const ENDS_IN_HALF_A_CHARACTER = /[\uD800-\uDBFF]$/;

/** What a file held when it was last written. */
interface Written {
  readonly edits: number;
  readonly bytes: number;
  /** The pieces at its start, which will not be written again, and their size. */
  readonly pieces: readonly string[];
  readonly pieceBytes: number;
}

function replaceEnd(path: string, from: number, content: Buffer): void {
  const descriptor = openSync(path, 'r+');
  try {
    for (let done = 0; done < content.length; )
      done += writeSync(descriptor, content, done, content.length - done, from + done);
    ftruncateSync(descriptor, from + content.length);
  } finally {
    closeSync(descriptor);
  }
}

export class TapeFile {
  readonly path: string;
  readonly deck: Deck;
  #written: Written | undefined;

  constructor(path: string, deck: Deck) {
    this.path = path;
    this.deck = deck;
    this.write();
  }

  /** Time that has only passed does not count. */
  get isBehind(): boolean {
    return this.deck.edits !== this.#written?.edits;
  }

  write(): void {
    const { path, deck } = this;
    const { pieces, rest } = deck.tapeInPieces();
    const last = this.#written;
    // The first piece changes if the tape moves to a newer version, and someone else may have changed the file.
    const kept =
      last?.pieces[0] && last.pieces[0] === pieces[0] && statOf(path)?.size === last.bytes ? last : undefined;
    const [count, from] = [kept?.pieces.length ?? 0, kept?.pieceBytes ?? 0];
    const end = Buffer.from(pieces.slice(count).join('') + rest);
    if (kept) attempt('write it', path, () => replaceEnd(path, from, end));
    else writeAtomically(path, end);
    const settled = pieces.slice(0, pieces.findLastIndex((piece) => !ENDS_IN_HALF_A_CHARACTER.test(piece)) + 1);
    const pieceBytes = from + Buffer.byteLength(settled.slice(count).join(''));
    this.#written = { edits: deck.edits, bytes: from + end.length, pieces: settled, pieceBytes };
  }
}
