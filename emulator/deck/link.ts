// The format of a link. Its fragment is a kind and a version (`tape1=` or `challenge1=`), and then, in URL-safe
// Base64, four check bytes and a tape as a raw deflate stream.

// The build for Node declares a `require` of its own, which clashes with the one in the bundled API.
import { deflateSync, Inflate } from 'fflate/browser';
import { toBytes } from '../core/disk.ts';
import { avalanche, HASH_START, hashNumber } from '../core/hash.ts';
import { LIMITS } from '../core/limits.ts';
import { runToEnd, type Steps } from '../core/steps.ts';
import { InputError } from '../errors.ts';
import type { Rom } from '../rom.ts';
import { TOO_BIG } from '../tape/bounds.ts';
import { isBareChallenge } from '../tape/questions.ts';
import { readingTape, type Tape } from '../tape/tape.ts';
import { fromBase64, toBase64Url } from '../text/base64.ts';

/** The two kinds hold the same data. They are spelt differently so that a person can tell a challenge from a replay. */
export type LinkKind = 'tape' | 'challenge';

const LINK_VERSION = 1;
const CHECK_BYTES = 4;
/** Deflate grows at most about a thousandfold, so this bounds what one step can unpack. */
const INFLATE_STEP = 1024;
/** The first release could end a link in `-` or `_`, which mail and Markdown leave out. The check tells which. */
const LOST_ENDINGS = ['', '-', '_', '--', '-_', '_-', '__'];
/** How many gaps in a link are tried as its end. */
const MOST_GUESSES = 20;

function checkOf(packed: Uint8Array): number {
  return avalanche(packed.reduce(hashNumber, HASH_START));
}

function withCheck(packed: Uint8Array): string {
  const bytes = new Uint8Array(CHECK_BYTES + packed.length);
  new DataView(bytes.buffer).setUint32(0, checkOf(packed));
  bytes.set(packed, CHECK_BYTES);
  return toBase64Url(bytes);
}

/** The deflate stream, if the check bytes agree with it. */
function checked(payload: string): Uint8Array | undefined {
  const bytes = fromBase64(payload);
  const packed = bytes?.subarray(CHECK_BYTES);
  return bytes && packed?.length && new DataView(bytes.buffer).getUint32(0) === checkOf(packed) ? packed : undefined;
}

/**
 * The stream in what follows a link's `=`. White space may be where mail broke a long link, or may be where the link
 * ends and a sentence begins, so the check bytes decide. They also decide how the link's last characters should be.
 */
function findStream(rest: string): Uint8Array | undefined {
  const pieces = rest
    .replace(/%20|%0[AD]/gi, ' ')
    .replace(/%.*/s, '')
    .trim()
    .split(/\s+/);
  const counts = [
    pieces.length,
    ...Array.from({ length: Math.min(pieces.length - 1, MOST_GUESSES) }, (_, at) => at + 1),
  ];
  for (const count of counts) {
    const payload = pieces.slice(0, count).join('');
    const endings = payload.length > LIMITS.linkLength ? [''] : LOST_ENDINGS;
    // Markdown's _emphasis_ adds a character.
    for (const spelling of [...endings.map((ending) => payload + ending), payload.replace(/[-_]$/, '')]) {
      const packed = checked(spelling);
      if (packed) return packed;
    }
    if (payload.length > LIMITS.linkLength) break;
  }
  return undefined;
}

/** A link's fragment, without the `#`. It always ends in a letter or a digit. */
export function packLink(tape: string | Uint8Array, kind: LinkKind = 'tape'): string {
  const packed = deflateSync(toBytes(tape), { level: 9 });
  const payload = withCheck(packed);
  // A zero byte after the end of the stream is never read, and is spelt as letters.
  return `${kind}${LINK_VERSION}=${/[-_]$/.test(payload) ? withCheck(Uint8Array.from([...packed, 0])) : payload}`;
}

/** Undefined if the link would be too long. */
export function packedIfShort(tape: string, kind?: LinkKind): string | undefined {
  // A recording packs to about a fifth of its size, so no time is spent on one that is fifty times too long.
  const fragment = tape.length > LIMITS.linkLength * 50 ? undefined : packLink(tape, kind);
  return fragment && fragment.length <= LIMITS.linkLength ? fragment : undefined;
}

function* inflating(packed: Uint8Array): Steps<Uint8Array> {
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
    yield;
  }
  const bytes = new Uint8Array(size);
  chunks.reduce((at, chunk) => {
    bytes.set(chunk, at);
    return at + chunk.length;
  }, 0);
  return bytes;
}

/** `readLink` in small steps, for a host that must stay responsive. */
export function* readingLink(link: string, roms: readonly Rom[]): Steps<Tape> {
  const found = /(?:^\s*|#|%23)(tape|challenge)(\d+)(?:=|%3D)([\w\s%-]*)/i.exec(link);
  if (!found) throw new InputError('This is not an Inkey link: nothing in it starts with "#challenge1=" or "#tape1=".');
  const [, kind = '', version, rest = ''] = found;
  if (Number(version) !== LINK_VERSION) {
    throw new InputError(
      `This link is version ${Number(version)}, and this Inkey reads version ${LINK_VERSION}; it needs a newer Inkey.`,
    );
  }
  const packed = findStream(rest);
  if (!packed) throw new InputError('The link is cut off or damaged. Ask for it again, or copy all of it.');
  const tape = yield* readingTape(yield* inflating(packed), 'link', roms);
  if (kind.toLowerCase() === 'challenge' && !isBareChallenge(tape))
    throw new InputError('The link says that it is a challenge, but it holds something else.');
  return tape;
}

/** Reads a fragment, or a whole URL. Whatever mail, chat and trackers add around it or inside it is ignored. */
export function readLink(link: string, roms: readonly Rom[]): Tape {
  return runToEnd(readingLink(link, roms));
}
