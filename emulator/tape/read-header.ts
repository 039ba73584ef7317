// Reads the lines at the top of a tape into a header.

import type { Challenge } from '../core/challenge.ts';
import { LIMITS } from '../core/limits.ts';
import { checkOption } from '../core/options.ts';
import { InputError, type Place } from '../errors.ts';
import { MACHINES, optionsOf } from '../machines.ts';
import type { Rom } from '../rom.ts';
import { quote } from '../text/words.ts';
import { isHeaderLine, type Line } from './commands.ts';
import { findRom, type Header, newHeader } from './header.ts';
import type { Bookmark, LineReader } from './line-reader.ts';
import { TAPE_VERSION } from './write.ts';

type Placed = readonly [Line, Place];

function readVersion(reader: LineReader, file: string): number {
  const notATape = 'this is not an Inkey tape, which starts with "inkey-tape 1"';
  let first: Line | undefined;
  try {
    first = reader.next();
  } catch (error) {
    // A slip in the first line gets its own error. Anything else is taken to be some other kind of file.
    const isNearMiss = error instanceof InputError && error.code === 'bad-command' && error.subject === 'inkey-tape';
    throw isNearMiss ? error : new InputError(notATape, reader.place);
  }
  if (!first) throw new InputError('the tape is empty; a tape starts with "inkey-tape 1"', { file });
  if (first.type !== 'inkey-tape') throw new InputError(notATape, reader.place);
  if (first.version > TAPE_VERSION) {
    const reason = `this tape is version ${first.version}, and this Inkey reads up to version ${TAPE_VERSION}; it needs a newer Inkey`;
    throw new InputError(reason, reader.place);
  }
  return first.version;
}

function collectLines(reader: LineReader): { lines: Placed[]; body: Bookmark } {
  const lines: Placed[] = [];
  const seen = new Set(['inkey-tape']);
  let results = 0;
  for (let body = reader.bookmark; ; body = reader.bookmark) {
    const line = reader.next();
    const belongs =
      line && (isHeaderLine(line) || line.type === 'file' || (line.type === 'clock' && !seen.has('clock')));
    if (!belongs) return { lines, body };
    const subject = line.type === 'option' ? `option ${line.name.toLowerCase()}` : line.type;
    if (seen.has(subject) && line.type !== 'file' && line.type !== 'result')
      throw new InputError(`${quote(subject)} is given twice`, reader.place);
    seen.add(subject);
    if (line.type === 'result' && ++results > LIMITS.results)
      throw new InputError(`too many: a challenge holds at most ${LIMITS.results} results`, reader.place);
    if (lines.push([line, reader.place]) > LIMITS.headerLines)
      throw new InputError(`too long: a header holds at most ${LIMITS.headerLines} lines`, reader.place);
  }
}

function knownRevision(revision: number, newest: number, owner: string, place: Place): number {
  if (revision <= newest) return revision;
  const reason = `this tape is for revision ${revision} of ${owner}, and this Inkey has revision ${newest}; it needs a newer Inkey`;
  throw new InputError(reason, place);
}

/** The challenge that a header's lines describe, if they describe one. */
function challengeIn(lines: readonly Placed[], rom: Rom): Challenge | undefined {
  let challenge: Challenge | undefined;
  for (const [line, place] of lines) {
    if (line.type === 'challenge') {
      if (!rom.challenges) throw new InputError(`${rom.title} has no challenges`, place);
      challenge = { terms: line.terms, results: [] };
    } else if (line.type === 'day' || line.type === 'from' || line.type === 'result') {
      if (!challenge) throw new InputError(`${quote(line.type)} needs a "challenge" line before it`, place);
      if (line.type === 'day') challenge = { ...challenge, day: line.day };
      else if (line.type === 'result') challenge = { ...challenge, results: [...challenge.results, line.result] };
      else challenge = { ...challenge, from: line.person };
    }
  }
  return challenge;
}

/** Reads the header, and says where the rest begins. */
export function readHeader(reader: LineReader, roms: readonly Rom[]): { header: Header; body: Bookmark } {
  const { file } = reader.place;
  const version = readVersion(reader, file);
  const { lines, body } = collectLines(reader);
  const [named, namedAt] = lines.find(([line]) => line.type === 'rom') ?? [];
  if (named?.type !== 'rom') throw new InputError('the header has no "rom" line to name the game', reader.place);

  const rom = findRom(roms, named.id, namedAt);
  const machine = MACHINES[rom.machine];
  const options: [string, string][] = [];
  const files = new Map<string, Uint8Array>();
  let { revision, machineRevision, seed, clock, player } = newHeader(rom);
  for (const [line, place] of lines) {
    if (line.type === 'revision') revision = knownRevision(line.value, rom.revision, rom.title, place);
    if (line.type === 'machine-revision')
      machineRevision = knownRevision(line.value, machine.revision, `the ${machine.name}`, place);
    if (line.type === 'seed') seed = line.value;
    if (line.type === 'clock') clock = line.date;
    if (line.type === 'option') options.push(checkOption(optionsOf(rom), line.name, line.value, place));
    if (line.type === 'player') player = line.person;
    if (line.type === 'file') files.set(line.name, line.bytes);
  }
  const launch = { seed, clock, options: Object.fromEntries(options), files, player };
  return { header: { version, rom, revision, machineRevision, ...launch, challenge: challengeIn(lines, rom) }, body };
}
