// What other code may want to know about a tape without playing it. Only this folder knows how a tape is spelt.

import { checkOption, type Options } from '../core/options.ts';
import { InputError, type Place } from '../errors.ts';
import { optionsOf } from '../machines.ts';
import type { Rom } from '../rom.ts';
import { isHeaderLine, type Line } from './commands.ts';
import { LineReader } from './line-reader.ts';
import { readHeader } from './read-header.ts';
import { leastFrames, type Tape } from './tape.ts';

const PRESSES: ReadonlySet<Line['type']> = new Set(['key-down', 'button-down', 'paste', 'taps', 'click', 'drag']);

const IDLE: ReadonlySet<Line['type']> = new Set(['wait', 'move', 'glide', 'sync', 'clock', 'suspend']);

/** A stored tape may be damaged, and a question about it must still have an answer. */
function ifReadable<Answer>(read: () => Answer, otherwise: Answer): Answer {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return otherwise;
    throw error;
  }
}

/** Whether the start of some file suggests a tape. It may still be one that `readTape` refuses. */
export function looksLikeTape(start: string): boolean {
  return /^\s*inkey-(?:tape|recording)\s/im.test(start);
}

function hasLine(text: string, isWanted: (line: Line) => boolean): boolean {
  return ifReadable(() => {
    const reader = new LineReader(text, 'tape');
    for (let line = reader.next(); line; line = reader.next()) if (isWanted(line)) return true;
    return false;
  }, false);
}

/** Whether a key or a button is ever pressed on a tape. */
export function hasPresses(text: string): boolean {
  return hasLine(text, ({ type }) => PRESSES.has(type));
}

/** Whether the player has done anything on a tape that they might want to see again. */
export function isWorthWatching(text: string): boolean {
  return hasLine(text, ({ type }) => PRESSES.has(type) || type === 'shot');
}

/** The frame of the last line that is the player's own doing, not counting any wait for a label. */
export function lastActOn(text: string, frameRate: number): number {
  const reader = new LineReader(text, 'tape');
  let [frame, last] = [0, 0];
  for (let line = reader.next(); line; line = reader.next()) {
    if (!isHeaderLine(line)) frame += leastFrames(line, frameRate);
    if (!IDLE.has(line.type)) last = frame;
  }
  return last;
}

/** Whether a tape holds a challenge and nothing else: no input, and nothing about the machine or its disk. */
export function isBareChallenge({ header, headerOnly }: Tape): boolean {
  const { challenge, player, seed, clock, options, files } = header;
  const isPlain = !player && seed === undefined && !clock && Object.keys(options).length === 0 && files.size === 0;
  return headerOnly && challenge !== undefined && isPlain;
}

/** Whether a text names a link, as an address or as a fragment by itself. */
export function looksLikeLink(text: string): boolean {
  return /(?:^\s*|#|%23)(?:tape|challenge)\d+(?:=|%3D)/i.test(text);
}

/** The options that a tape's header gives. */
export function optionsOnTape(text: string, rom: Rom): Options {
  return ifReadable(() => readHeader(new LineReader(text, 'tape'), [rom]).header.options, {});
}

/** The line of the launch option that a game refused with this error, if the option came from the tape's own text. */
export function placeOfRefusedOption({ file, text, header, body }: Tape, error: InputError): Place | undefined {
  // A user's game may throw an error with no code, and then its message is the only clue.
  const isRefused = (name: string): boolean =>
    error.code === 'bad-option' ? error.subject === name : error.reason.includes(name);
  const specs = optionsOf(header.rom);
  const reader = new LineReader(text.slice(0, body.offset), file);
  for (let line = reader.next(); line; line = reader.next()) {
    if (line.type !== 'option') continue;
    const [name, value] = checkOption(specs, line.name, line.value);
    if (specs[name]?.kind === 'launch' && header.options[name] === value && isRefused(name)) return reader.place;
  }
  return undefined;
}
