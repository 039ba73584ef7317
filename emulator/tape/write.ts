// Data back to the text of a tape, as the recorder spells it.

import { formatDateTime } from '../core/calendar.ts';
import type { Challenge, Person } from '../core/challenge.ts';
import type { Edge } from '../core/input.ts';
import type { Kernel, SyncParts } from '../core/kernel.ts';
import type { Insertion } from '../core/power-on.ts';
import type { Rom } from '../rom.ts';
import { toBase64 } from '../text/base64.ts';
import { decodeAs, utf8Length } from '../text/encoding.ts';
import { writeString, writeWord } from '../text/lines.ts';
import type { Shot } from './commands.ts';
import type { Header } from './header.ts';
import { writeParts } from './marks.ts';

export type Mark = { readonly type: 'sync'; readonly hash: string; readonly parts?: SyncParts };
export type Recordable = Edge | Insertion | Shot | Mark;

export function markOf(kernel: Kernel): Mark {
  return { type: 'sync', hash: kernel.syncHash(), parts: kernel.syncParts() };
}

/** A file is written as text where that is exact and compact, since text deflates better, and otherwise as Base64. */
function writeContent(bytes: Uint8Array): string {
  const text = decodeAs(bytes, 'utf-8');
  const quoted = text !== undefined && utf8Length(text) === bytes.length ? writeString(text) : undefined;
  return quoted !== undefined && utf8Length(quoted) <= bytes.length * 1.5 + 16 ? quoted : toBase64(bytes);
}

export function writeLine(line: Recordable): string {
  switch (line.type) {
    case 'move':
      return `move ${line.x} ${line.y}\n`;
    case 'key-down':
    case 'key-up':
      return `${line.type} ${writeWord(line.key)}\n`;
    case 'button-down':
    case 'button-up':
      return `${line.type} ${line.button}\n`;
    case 'paste':
      return `paste ${writeString(line.text)}\n`;
    case 'scroll':
      return `scroll ${line.x} ${line.y} ${line.rows}\n`;
    case 'suspend':
      return 'suspend\n';
    case 'clock':
      return `clock ${formatDateTime(line.date)}\n`;
    case 'file':
      return `file ${writeString(line.name)} ${writeContent(line.bytes)}\n`;
    case 'disk':
      return `disk ${writeString(line.name)}${line.bytes ? ` ${writeContent(line.bytes)}` : ''}\n`;
    case 'shot':
      return `shot ${writeString(line.name)}\n`;
    case 'sync':
      return `${line.parts ? writeParts(line.parts) : ''}sync ${line.hash}\n`;
  }
}

function writePerson({ id, name }: Person): string {
  return name === '' ? id : `${id} ${writeString(name)}`;
}

function writeChallenge({ terms, day, from, results }: Challenge): string {
  return [
    `challenge ${writeString(terms)}\n`,
    day ? `day ${day}\n` : '',
    from ? `from ${writePerson(from)}\n` : '',
    ...results.map((result) => `result ${writePerson(result)} ${writeString(result.moves)}\n`),
  ].join('');
}

/** A challenge to send. It names no revision, so that whoever opens it gets the newest. */
export function writeChallengeTape(rom: Rom, challenge: Challenge): string {
  return `inkey-tape ${TAPE_VERSION}\nrom ${rom.id}\n${writeChallenge(challenge)}`;
}

export function writeHeader(header: Header): string {
  const { rom, revision, machineRevision, seed, clock, options, files, challenge, player } = header;
  return [
    `inkey-tape ${challenge || player ? TAPE_VERSION : (header.version ?? 1)}\n`,
    `rom ${rom.id}\nrevision ${revision}\nmachine-revision ${machineRevision}\n`,
    seed === undefined ? '' : `seed ${seed}\n`,
    clock ? writeLine({ type: 'clock', date: clock }) : '',
    ...Object.entries(options).map(([name, value]) => `option ${name} ${writeWord(value)}\n`),
    challenge ? writeChallenge(challenge) : '',
    player ? `player ${writePerson(player)}\n` : '',
    ...Array.from(files, ([name, bytes]) => writeLine({ type: 'file', name, bytes })),
  ].join('');
}

/** Raises the version in what `writeHeader` wrote, for a tape that has turned out to need a newer line. */
export function withNewestVersion(start: string): string {
  return `inkey-tape ${TAPE_VERSION}${start.slice(start.indexOf('\n'))}`;
}

/** See recording.ts. */
/** Version 2 added challenges and the lines `disk`, `paste`, `scroll` and `glide`. A tape with none is written as version 1. */
export const TAPE_VERSION = 2;

export const RECORDING_VERSION = 1;
export const RECORDING_HEADING = 'inkey-recording';

/** One tape needs no container, and is written as it is. */
export function writeRecording(tapes: readonly string[]): string {
  if (tapes.length === 1) return tapes.join('');
  return [`${RECORDING_HEADING} ${RECORDING_VERSION}\n`, ...tapes.map((tape) => `${tape.trimEnd()}\n`)].join('\n');
}
