// A long tape is stored in pieces of a fixed length. A tape only ever grows at its end, so every piece but the last
// is written once, and the cost of a save does not grow with the tape.

export const PIECE_LENGTH = 32 * 1024;

/** The whole pieces of a text, and then what is left over, which may be nothing. */
export function cutIntoPieces(text: string): { pieces: string[]; rest: string } {
  const count = Math.floor(text.length / PIECE_LENGTH);
  const pieces = Array.from({ length: count }, (_, at) => text.slice(at * PIECE_LENGTH, (at + 1) * PIECE_LENGTH));
  return { pieces, rest: text.slice(count * PIECE_LENGTH) };
}
