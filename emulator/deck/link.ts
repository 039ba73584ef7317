// Links: a tape, deflated, in a URL's fragment. `tape1=`, then Base64 (URL spelling) of four check bytes
// and the raw deflate stream.

import { deflateSync, Inflate } from 'fflate';
import { toBytes, toFiles } from '../core/disk.ts';
import type { Share } from '../core/game.ts';
import { avalanche, HASH_START, hashNumber } from '../core/hash.ts';
import { LIMITS } from '../core/limits.ts';
import { InputError } from '../errors.ts';
import type { Rom } from '../rom.ts';
import { newHeader } from '../tape/header.ts';
import { LineReader } from '../tape/line-reader.ts';
import { ownTape, readTape, type Tape, TOO_BIG } from '../tape/tape.ts';
import { writeHeader, writeLine } from '../tape/write.ts';
import { fromBase64, toBase64Url } from '../text/base64.ts';
import { encodeText } from '../text/encoding.ts';
import type { Deck } from './deck.ts';

export interface Link {
  /** Without its `#`. Undefined if it would be too long: offer the tape as a file. */
  readonly fragment: string | undefined;
  readonly tape: string;
  /** The files whose contents it carries. */
  readonly carries: readonly string[];
}

const LINK_VERSION = 1;
const CHECK_BYTES = 4;
/** Deflate grows at most about a thousandfold, so this bounds what one step can unpack. */
const INFLATE_STEP = 1024;

function checkOf(packed: Uint8Array): number {
  return avalanche(packed.reduce(hashNumber, HASH_START));
}

export function packLink(tape: string | Uint8Array): string {
  const packed = deflateSync(toBytes(tape), { level: 9 });
  const bytes = new Uint8Array(CHECK_BYTES + packed.length);
  new DataView(bytes.buffer).setUint32(0, checkOf(packed));
  bytes.set(packed, CHECK_BYTES);
  return `tape${LINK_VERSION}=${toBase64Url(bytes)}`;
}

function linkTo(tape: string, carries: Iterable<string>): Link {
  // A recording packs to about a fifth of its size, so no time is spent on one that is fifty times too long.
  const fragment = tape.length > LIMITS.linkLength * 50 ? undefined : packLink(encodeText(tape));
  return {
    tape,
    carries: [...carries],
    fragment: fragment && fragment.length <= LIMITS.linkLength ? fragment : undefined,
  };
}

/** A link to something to play, such as a puzzle. Its tape is only a header, without the sender's seed or date. */
export function shareLink(rom: Rom, share: Share): Link {
  const files = toFiles(share.files);
  return linkTo(writeHeader(newHeader(rom, { options: share.options, files })), files.keys());
}

/**
 * A deck's tape, less the files that its run never read. A file that the run only listed keeps its name.
 * Part-way through a replay, nobody knows yet which files will be read, so all of them go in.
 */
export function replayLink(deck: Deck): Link {
  const { header, text, body, file } = ownTape(deck.tape(), deck.rom.id, deck.rom);
  const needOf = (name: string): string | undefined => (deck.live || deck.ended ? deck.needOf(name) : 'content');
  const carries = new Set<string>();
  const lean = (name: string, bytes: Uint8Array): Uint8Array => {
    if (needOf(name) !== 'content') return new Uint8Array();
    carries.add(name);
    return bytes;
  };

  const needed = [...header.files].filter(([name]) => needOf(name));
  let tape = writeHeader({ ...header, files: new Map(needed.map(([name, bytes]) => [name, lean(name, bytes)])) });
  let copied = body.offset;
  const reader = new LineReader(text, file, body);
  for (let line = reader.next(); line; line = reader.next()) {
    if (line.type !== 'file') continue;
    tape += text.slice(copied, reader.start) + writeLine({ ...line, bytes: lean(line.name, line.bytes) });
    copied = reader.bookmark.offset;
  }
  return linkTo(tape + text.slice(copied), carries);
}

function inflate(packed: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((chunk) => {
    size += chunk.length;
    chunks.push(chunk);
  });
  for (let at = 0; at < packed.length; at += INFLATE_STEP) {
    try {
      inflater.push(packed.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= packed.length);
    } catch {
      throw new InputError('The link is damaged: it does not unpack.');
    }
    if (size > LIMITS.tapeBytes) throw new InputError(`The link unpacks to too much: ${TOO_BIG}.`);
  }
  const bytes = new Uint8Array(size);
  chunks.reduce((at, chunk) => {
    bytes.set(chunk, at);
    return at + chunk.length;
  }, 0);
  return bytes;
}

/** Reads a fragment, or a whole URL. What mail adds (line breaks, a full stop or bracket after it) is ignored. */
export function readLink(link: string, roms: readonly Rom[]): Tape {
  const fragment = link.slice(link.indexOf('#') + 1).replace(/\s|%20|%0[AD]/gi, '');
  const [, version, payload = ''] = /^tape(\d+)(?:=|%3D)([\w-]*)/i.exec(fragment) ?? [];
  if (version === undefined) throw new InputError('This is not an Inkey link: nothing in it starts with "#tape1=".');
  if (Number(version) !== LINK_VERSION) {
    throw new InputError(
      `This link is version ${Number(version)}, and this Inkey reads version ${LINK_VERSION}; it needs a newer Inkey.`,
    );
  }
  const bytes = fromBase64(payload);
  const packed = bytes?.subarray(CHECK_BYTES);
  if (!bytes || !packed?.length || new DataView(bytes.buffer).getUint32(0) !== checkOf(packed)) {
    throw new InputError('The link is cut off or damaged. Ask for it again, or copy all of it.');
  }
  return readTape(inflate(packed), 'link', roms);
}
