// Reads and checks a whole tape. The header becomes data. The body, which is every line after the header, is
// checked and then left as text until it is played, to save memory.

import { Drive } from '../core/disk.ts';
import { LIMITS } from '../core/limits.ts';
import { runToEnd, type Steps } from '../core/steps.ts';
import { InputError } from '../errors.ts';
import { MACHINES } from '../machines.ts';
import type { Rom } from '../rom.ts';
import { decodeText, tidyText, utf8Length } from '../text/encoding.ts';
import { quote } from '../text/words.ts';
import { framesOf } from './arguments.ts';
import { longestRun, powerOnOf, TOO_BIG, TOO_LONG } from './bounds.ts';
import { type Command, framesOfLegs, isHeaderLine, TAP_FRAMES } from './commands.ts';
import { amendHeader, type Header, type Launch } from './header.ts';
import { type Bookmark, LineReader } from './line-reader.ts';
import { readHeader } from './read-header.ts';
import { splitRecording } from './recording.ts';

export interface Tape {
  /** What messages call it. */
  readonly file: string;
  readonly header: Header;
  readonly text: string;
  /** Where in the text the header ends. */
  readonly body: Bookmark;
  /** It has no input, so it is a place to start playing, such as a shared puzzle, and not something to watch. */
  readonly headerOnly: boolean;
  /** Its length, not counting any wait for a label. It is known for a tape that has been checked. */
  readonly leastFrames?: number;
  /** The tapes that follow this one, if it is the first of a recording. */
  readonly later?: readonly Tape[];
  /** What stands before it in a recording: the version line, and any comments. */
  readonly opening?: string;
}

const CHARACTERS_A_STEP = 16 * 1024;
/** Waits and moves are taken this many at a time, so that even a tape of nothing else lets a host handle its events. */
export const MOTION_AT_ONCE = 64;

/** The least time that a command can take. Waiting for a label may add to it. */
export function leastFrames(command: Command, frameRate: number): number {
  if (command.type === 'wait') return framesOf(command.duration, frameRate);
  if (command.type === 'taps') return command.keys.length * 2 * TAP_FRAMES;
  if (command.type === 'click') return command.count * 2 * TAP_FRAMES;
  if (command.type === 'glide') return framesOfLegs(command.legs);
  return command.type === 'drag' ? (command.path.length + 1) * TAP_FRAMES : 0;
}

/** Skips plain waits and moves, which need no checking. Returns their frames, and throws if those exceed `most`. */
function skipMotion(reader: LineReader, most: number): number {
  let frames = 0;
  for (let lines = 0; lines < MOTION_AT_ONCE; lines++) {
    const motion = reader.nextMotion();
    if (!motion) break;
    frames += motion.frames;
    if (frames > most) throw new InputError(`too long: ${TOO_LONG}`, reader.place);
  }
  return frames;
}

/** Reads the whole body once, so that a bad tape is refused before any of it plays. */
function* checkBody(reader: LineReader, header: Header): Steps<Pick<Tape, 'headerOnly' | 'leastFrames'>> {
  const frameRate = MACHINES[header.rom.machine].frameRate(powerOnOf(header).options);
  const mostFrames = longestRun(frameRate);
  const shots = new Set<string>();
  const drive = new Drive();
  for (const [name, bytes] of header.files) drive.insert(name, bytes, { file: reader.place.file });
  let frames = 0;
  let commands = 0;
  let pauseAt = 0;
  for (let line = reader.next(); line; line = reader.next(), commands++) {
    if (reader.start >= pauseAt) {
      pauseAt = reader.start + CHARACTERS_A_STEP;
      yield;
    }
    if (isHeaderLine(line))
      throw new InputError(`${quote(line.type)} belongs in the header, before the first action`, reader.place);
    frames += leastFrames(line, frameRate);
    if (frames > mostFrames) throw new InputError(`too long: ${TOO_LONG}`, reader.place);
    // The game may have made room by then, so here a dropped file only has to fit an empty disk.
    if ('bytes' in line && line.bytes) new Drive().insert(line.name, line.bytes, reader.place);
    if (line.type === 'shot') {
      // Many file systems ignore case, and each shot is a file.
      if (shots.has(line.name.toLowerCase()))
        throw new InputError(`an earlier shot is named ${quote(line.name)} too`, reader.place);
      shots.add(line.name.toLowerCase());
    }
    frames += skipMotion(reader, mostFrames - frames);
  }
  return { headerOnly: commands === 0, leastFrames: frames };
}

/** `readTape` in small steps, for a host that must stay responsive. */
export function* readingTape(
  source: string | Uint8Array,
  file: string,
  roms: readonly Rom[],
  launch: Launch = {},
): Generator<void, Tape> {
  if (source.length > LIMITS.tapeBytes || (typeof source === 'string' && utf8Length(source) > LIMITS.tapeBytes)) {
    throw new InputError(`too big: ${TOO_BIG}`, { file });
  }
  const text = typeof source === 'string' ? tidyText(source) : decodeText(source, file);
  const tapes: Tape[] = [];
  for (const { text: own, line } of splitRecording(text, file)) {
    const { header: given, body } = readHeader(new LineReader(own, file, { offset: 0, line }), roms);
    const header = amendHeader(given, launch);
    if (tapes[0] && tapes[0].header.rom !== header.rom)
      throw new InputError('the tapes of a recording must all be for one game', { file, line: line + 1 });
    const found = yield* checkBody(new LineReader(own, file, body), header);
    tapes.push({ file, header, text: own, body, ...found });
  }
  const [first, ...later] = tapes as [Tape, ...Tape[]];
  const opening = text.slice(0, text.length - tapes.reduce((sum, tape) => sum + tape.text.length, 0));
  return later.length > 0 ? { ...first, headerOnly: false, later, opening } : first;
}

/** Reads a tape, or a recording of several. `launch` overrides the header, as the command line's flags do. */
export function readTape(source: string | Uint8Array, file: string, roms: readonly Rom[], launch: Launch = {}): Tape {
  return runToEnd(readingTape(source, file, roms, launch));
}

/** A tape straight from the recorder, whose body needs no checking. */
export function ownTape(text: string, file: string, rom: Rom): Tape {
  const { header, body } = readHeader(new LineReader(text, file), [rom]);
  return { file, header, text, body, headerOnly: !new LineReader(text, file, body).next() };
}
