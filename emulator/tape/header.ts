// The top of a tape: which game, and the state of the world when it is switched on.

import type { DateTime } from '../core/calendar.ts';
import type { Files } from '../core/disk.ts';
import { LIMITS } from '../core/limits.ts';
import { checkOption, type Options } from '../core/options.ts';
import { InputError, type Place } from '../errors.ts';
import { MACHINES, optionsOf } from '../machines.ts';
import type { Rom } from '../rom.ts';
import { quote, unknownWord } from '../text/words.ts';
import { isHeaderLine, type Line, TAPE_VERSION } from './commands.ts';
import type { Bookmark, LineReader } from './line-reader.ts';

/** What a host or a tape may say about power-on. */
export interface Launch {
  readonly seed?: number;
  readonly clock?: DateTime;
  readonly options?: Options;
  readonly files?: Files;
}

export interface Header extends Launch {
  readonly rom: Rom;
  readonly revision: number;
  readonly machineRevision: number;
  /** Only those that were given, checked and in their standard spelling. */
  readonly options: Options;
  readonly files: Files;
}

type Placed = readonly [Line, Place];

export function findRom(roms: readonly Rom[], id: string, place?: Place): Rom {
  const rom = roms.find((known) => known.id === id.toLowerCase());
  if (rom) return rom;
  const ids = roms.map((known) => known.id);
  throw new InputError(unknownWord('ROM', id, ids), place, { code: 'unknown-rom', subject: id });
}

export function newHeader(rom: Rom, launch: Launch = {}): Header {
  const { revision, machineRevision = 1 } = rom;
  return amendHeader({ rom, revision, machineRevision, options: {}, files: new Map() }, launch);
}

/** A copy of the header, in which anything that `launch` gives replaces what was there. */
export function amendHeader(header: Header, launch: Launch): Header {
  const specs = optionsOf(header.rom);
  const options = Object.entries(launch.options ?? {}).map(([name, value]) => checkOption(specs, name, value));
  return {
    ...header,
    seed: launch.seed ?? header.seed,
    clock: launch.clock ?? header.clock,
    options: { ...header.options, ...Object.fromEntries(options) },
    files: new Map([...header.files, ...(launch.files ?? [])]),
  };
}

function readVersion(reader: LineReader, file: string): void {
  const notATape = `this is not an Inkey tape, which starts with "inkey-tape ${TAPE_VERSION}"`;
  let first: Line | undefined;
  try {
    first = reader.next();
  } catch (error) {
    // A slip in the first line gets its own error. Anything else is taken to be some other kind of file.
    const isNearMiss = error instanceof InputError && error.code === 'bad-command' && error.subject === 'inkey-tape';
    throw isNearMiss ? error : new InputError(notATape, reader.place);
  }
  if (!first) throw new InputError(`the tape is empty; a tape starts with "inkey-tape ${TAPE_VERSION}"`, { file });
  if (first.type !== 'inkey-tape') throw new InputError(notATape, reader.place);
  if (first.version > TAPE_VERSION) {
    const reason = `this tape is version ${first.version}, and this Inkey reads version ${TAPE_VERSION}; it needs a newer Inkey`;
    throw new InputError(reason, reader.place);
  }
}

function collectLines(reader: LineReader): { lines: Placed[]; body: Bookmark } {
  const lines: Placed[] = [];
  const seen = new Set(['inkey-tape']);
  for (let body = reader.bookmark; ; body = reader.bookmark) {
    const line = reader.next();
    const belongs =
      line && (isHeaderLine(line) || line.type === 'file' || (line.type === 'clock' && !seen.has('clock')));
    if (!belongs) return { lines, body };
    const subject = line.type === 'option' ? `option ${line.name.toLowerCase()}` : line.type;
    if (seen.has(subject) && line.type !== 'file')
      throw new InputError(`${quote(subject)} is given twice`, reader.place);
    seen.add(subject);
    if (lines.push([line, reader.place]) > LIMITS.headerLines)
      throw new InputError(`too long: a header holds at most ${LIMITS.headerLines} lines`, reader.place);
  }
}

function knownRevision(revision: number, newest: number, owner: string, place: Place): number {
  if (revision <= newest) return revision;
  const reason = `this tape is for revision ${revision} of ${owner}, and this Inkey has revision ${newest}; it needs a newer Inkey`;
  throw new InputError(reason, place);
}

/** Reads the header, and says where the rest begins. */
export function readHeader(reader: LineReader, roms: readonly Rom[]): { header: Header; body: Bookmark } {
  const { file } = reader.place;
  readVersion(reader, file);
  const { lines, body } = collectLines(reader);
  const [named, namedAt] = lines.find(([line]) => line.type === 'rom') ?? [];
  if (named?.type !== 'rom') throw new InputError('the header has no "rom" line to name the game', reader.place);

  const rom = findRom(roms, named.id, namedAt);
  const machine = MACHINES[rom.machine];
  const options: [string, string][] = [];
  const files = new Map<string, Uint8Array>();
  let { revision, machineRevision, seed, clock } = newHeader(rom);
  for (const [line, place] of lines) {
    if (line.type === 'revision') revision = knownRevision(line.value, rom.revision, rom.title, place);
    if (line.type === 'machine-revision')
      machineRevision = knownRevision(line.value, machine.revision, `the ${machine.name}`, place);
    if (line.type === 'seed') seed = line.value;
    if (line.type === 'clock') clock = line.date;
    if (line.type === 'option') options.push(checkOption(optionsOf(rom), line.name, line.value, place));
    if (line.type === 'file') files.set(line.name, line.bytes);
  }
  return { header: { rom, revision, machineRevision, seed, clock, options: Object.fromEntries(options), files }, body };
}
