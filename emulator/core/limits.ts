// The stated limits. Input beyond one is refused at once.

const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  tapeBytes: 16 * MEGABYTE,
  tapeHours: 24,
  /** Characters in one command, not counting a comment or a file's content. */
  commandLength: 65_536,
  /** Characters pasted at once. Even if every one has to be escaped, they fit in a command. */
  pasteLength: 10_000,
  /** Frames in one `glide` line. */
  glideFrames: 3600,
  /** More than a full disk has files. */
  headerLines: 20_000,
  diskBytes: 4 * MEGABYTE,
  /** The part of the disk that a player's dropped files must leave free. */
  gameBytes: MEGABYTE / 4,
  fileNameLength: 255,
  /** Pointer positions may lie off the display, this far from its corner. */
  coordinate: 9999,
  /** Longer addresses get cut by mail and chat programs. */
  linkLength: 16_000,
  /** The tapes of one recording, which together hold no more bytes than one tape may. */
  tapesInRecording: 200,
  /** The recordings of one game, apart from those that the player has marked or kept. */
  recordingBytes: 24 * MEGABYTE,
  /** The people in one challenge. */
  results: 12,
  /** Characters in a player's name. */
  nameLength: 12,
} as const;

export function megabytes(bytes: number): string {
  return `${bytes / MEGABYTE} MB`;
}
