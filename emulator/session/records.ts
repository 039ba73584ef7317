// The records that a store holds, apart from the disk and settings of a save, which save.ts reads.

import * as v from 'valibot';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const words = v.pipe(v.string(), v.maxLength(1000));
const pieceNames = v.array(v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/)));

const TIMELINE = {
  frames: count,
  chapters: v.array(v.object({ name: v.string(), frame: count, isMark: v.optional(v.boolean()) })),
};

/** A tape that has ended. Its text is in the named pieces, and has `length` characters. */
const STORED_TAPE = v.object({ pieces: pieceNames, length: count, ...TIMELINE });

/** What a recording is known by: a title from the game, and the frame whose picture stands for it. */
const HIGHLIGHT = v.object({ title: words, frame: count, isFinished: v.boolean() });

/** What version 2 added to a save. */
export const SAVE_NOTES = v.object({
  /** The save's tape is these pieces, and then its `tape` field. */
  pieces: pieceNames,
  ...TIMELINE,
  /** The tapes of earlier visits to the same game. */
  earlier: v.array(STORED_TAPE),
  game: v.optional(v.object({ title: words, outcome: v.optional(words), challenge: v.optional(words) })),
  highlight: v.optional(HIGHLIGHT),
  /** It was the player's own game until a challenge or a restart interrupted it, and it has not been played since. */
  isPutAside: v.optional(v.boolean()),
});

export const RECORDING = v.object({
  inkeyRecording: v.literal(1),
  rom: v.string(),
  savedAt: words,
  tapes: v.pipe(v.array(STORED_TAPE), v.minLength(1)),
  highlight: v.optional(HIGHLIGHT),
  /** The player has asked for it never to be thrown out to make room. */
  isKept: v.optional(v.boolean()),
  deletedAt: v.optional(words),
});

export const PIECE = v.object({ inkeyPiece: v.literal(1), savedAt: words, text: v.string() });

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
