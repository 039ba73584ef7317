// The records that a store holds, apart from the disk and settings of a save, which save.ts reads.

import * as v from 'valibot';
import { LIMITS } from '../core/limits.ts';
import { PIECE_LENGTH } from '../tape/pieces.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const words = v.pipe(v.string(), v.maxLength(1000));
/**
 * A list may name one piece again and again, so without a limit a small record could stand for gigabytes of text.
 * A recording ends once it is half full, but its last visit may then fill a whole tape.
 */
const MOST_PIECES = (2 * LIMITS.tapeBytes) / PIECE_LENGTH;
const pieceNames = v.pipe(v.array(v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/))), v.maxLength(MOST_PIECES));

const TIMELINE = {
  frames: count,
  chapters: v.array(v.object({ name: v.string(), frame: count, isMark: v.optional(v.boolean()) })),
};

/** A tape that has ended. Its text is in the named pieces, and has `length` characters. */
const STORED_TAPE = v.object({ pieces: pieceNames, length: count, ...TIMELINE });

const STORED_TAPES = v.pipe(
  v.array(STORED_TAPE),
  v.maxLength(LIMITS.tapesInRecording),
  v.check((tapes) => tapes.reduce((sum, { pieces }) => sum + pieces.length, 0) <= MOST_PIECES),
);

/** What a recording is known by: a title from the game, and the frame whose picture stands for it. */
const HIGHLIGHT = v.object({ title: words, frame: count, isFinished: v.boolean() });

/** What version 2 added to a save. */
export const SAVE_NOTES = v.object({
  /** The save's tape is these pieces, and then its `tape` field. */
  pieces: pieceNames,
  ...TIMELINE,
  /** The tapes of earlier visits to the same game. */
  earlier: STORED_TAPES,
  game: v.optional(v.object({ title: words, outcome: v.optional(words), challenge: v.optional(words) })),
  highlight: v.optional(HIGHLIGHT),
  /** It was the player's own game until a challenge or a restart interrupted it, and it has not been played since. */
  isPutAside: v.optional(v.boolean()),
});

export const RECORDING = v.object({
  inkeyRecording: v.literal(1),
  rom: v.string(),
  savedAt: words,
  tapes: v.pipe(STORED_TAPES, v.minLength(1)),
  highlight: v.optional(HIGHLIGHT),
  /** The player has asked for it never to be thrown out to make room. */
  isKept: v.optional(v.boolean()),
  deletedAt: v.optional(words),
});

export const PIECE = v.object({
  inkeyPiece: v.literal(1),
  savedAt: words,
  text: v.pipe(v.string(), v.maxLength(PIECE_LENGTH)),
});

export type StoredTape = v.InferOutput<typeof STORED_TAPE>;
export type Highlight = v.InferOutput<typeof HIGHLIGHT>;
export type SaveNotes = v.InferOutput<typeof SAVE_NOTES>;
export type Recording = v.InferOutput<typeof RECORDING>;

/** Undefined if the record is not of that kind, or is damaged. */
export function readRecord<Schema extends v.GenericSchema>(
  schema: Schema,
  record: unknown,
): v.InferOutput<Schema> | undefined {
  const parsed = v.safeParse(schema, record, { abortEarly: true });
  return parsed.success ? parsed.output : undefined;
}
