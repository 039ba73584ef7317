// Reads a PNG as forgivingly as a picture viewer does. If a file is no PNG, it says what the file is instead.

import { constants, deflateSync, inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';

/** Why a file cannot be compared. */
export interface Unreadable {
  readonly reason: string;
  /** It stands for a picture that is kept elsewhere, so writing over it would lose that picture unseen. */
  readonly isPointer?: boolean;
}

export interface Png {
  readonly width: number;
  readonly height: number;
  readonly hasColourProfile: boolean;
  /** Four bytes a pixel. Unpacking waits until this is called, so that the size can be checked first. */
  rgba(): Buffer | Unreadable;
}

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const CHUNK_FRAME = 12;
const HEADER_BYTES = 13;
const DAMAGED = 'the picture is not a readable PNG';
const KEEP_BINARY = 'put "*.png binary" in .gitattributes, and restore the file';

const savedAs = (format: string): Unreadable => ({ reason: `the picture is ${format} under a .png name` });
const pointer = (what: string, remedy: string): Unreadable => ({
  reason: `the file is ${what}, not the picture itself; ${remedy}`,
  isPointer: true,
});

/** Each pattern is tried on the start of a file, read as Latin-1. */
const NOT_PNG: readonly (readonly [RegExp, Unreadable])[] = [
  [/^$/, { reason: 'the picture is an empty file' }],
  [/^.{0,3}version https:\/\/(git-lfs|hawser)\./s, pointer('a Git LFS pointer', 'run "git lfs pull"')],
  [/^(\/|(\.\.\/)*\.git\/)annex\/objects\//, pointer('a git-annex pointer', 'run "git annex get"')],
  [/^[^\0\n]+\.png$/i, pointer('a symbolic link that was checked out as text', "turn on Git's core.symlinks")],
  [
    /^\x89PNG[\r\n]+\cZ[\r\n]/,
    { reason: `the picture's line ends have been converted as if it were text; ${KEEP_BINARY}` },
  ],
  [/^.{1,6}PNG[\r\n]/s, { reason: 'the picture has been saved as text, in another encoding; restore the file' }],
  [/^\xff\xd8\xff/, savedAs('a JPEG')],
  [/^RIFF.{4}WEBP/s, savedAs('a WebP')],
  [/^GIF8[79]a/, savedAs('a GIF')],
  [/^BM.{4}\0{4}/s, savedAs('a BMP')],
  [/^(II\*\0|MM\0\*)/, savedAs('a TIFF')],
  [/^.{4}ftyp/s, savedAs('an AVIF or HEIC')],
  [/^\s*<(!doctype|html|\?xml|svg)/i, { reason: 'the file is a web page or an SVG, not a PNG' }],
];

function identify(file: Buffer): Unreadable {
  const start = file.toString('latin1', 0, 512);
  return NOT_PNG.find(([pattern]) => pattern.test(start))?.[1] ?? { reason: DAMAGED };
}

/** The data of the chunks, by type. Like a viewer, it pays no heed to check values or to what follows the end. */
function chunksOf(file: Buffer): Map<string, Buffer[]> {
  const chunks = new Map<string, Buffer[]>();
  for (let at = SIGNATURE.length; at + 8 <= file.length && !chunks.has('IEND'); ) {
    const [length, type] = [file.readUInt32BE(at), file.toString('latin1', at + 4, at + 8)];
    if (!/^[a-z]{4}$/i.test(type)) break;
    const ofType = chunks.get(type) ?? [];
    ofType.push(file.subarray(at + 8, at + 8 + length));
    chunks.set(type, ofType);
    at += length + CHUNK_FRAME;
  }
  return chunks;
}

/** Its check value is left as zero, since nothing will check it. */
function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.alloc(data.length + CHUNK_FRAME);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  return bytes;
}

/** pngjs is stricter than a viewer, and has no limit on what it unpacks, so it is given a clean copy. */
function unpack(chunks: ReadonlyMap<string, Buffer[]>, header: Buffer): Buffer {
  // No form of PNG takes more than eight bytes a pixel, and interlacing at most doubles the rows.
  const maxOutputLength = (header.readUInt32BE(0) * 8 + 2) * header.readUInt32BE(4) + 64;
  const packed = Buffer.concat(chunks.get('IDAT') ?? []);
  const rows = inflateSync(packed, { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH });
  if (rows.length < leastBytes(header)) throw new RangeError('Rows are missing');
  const kept = ['IHDR', 'PLTE', 'tRNS'].flatMap(
    (type) =>
      chunks
        .get(type)
        ?.slice(0, 1)
        .map((data) => chunk(type, data)) ?? [],
  );
  const clean = [SIGNATURE, ...kept, chunk('IDAT', deflateSync(rows, { level: 0 })), chunk('IEND', new Uint8Array())];
  const isDeep = header[8] === 16;
  const { data } = PNG.sync.read(Buffer.concat(clean), { skipRescale: isDeep, checkCRC: false });
  // Tools widen a byte to 16 bits in different ways, but all leave it as the high byte.
  return isDeep ? Buffer.from(data.map((sample) => sample >> 8)) : data;
}

/** How long the rows are without interlacing. pngjs would fill what is missing with black. */
function leastBytes(header: Buffer): number {
  const [depth = 8, colourType = 0] = header.subarray(8);
  const samples = [1, 0, 3, 1, 2, 0, 4][colourType] ?? 0;
  return (1 + Math.ceil((header.readUInt32BE(0) * samples * depth) / 8)) * header.readUInt32BE(4);
}

export function readPng(file: Buffer): Png | Unreadable {
  if (!file.subarray(0, SIGNATURE.length).equals(SIGNATURE)) return identify(file);
  const chunks = chunksOf(file);
  if (chunks.has('CgBI'))
    return { reason: "the picture is in Xcode's own form of PNG, which only Apple's programs read" };
  const damaged = { reason: `${DAMAGED}: it is ${chunks.has('IEND') ? 'damaged' : 'cut off or damaged'}` };
  const [header] = chunks.get('IHDR') ?? [];
  if (header?.length !== HEADER_BYTES) return damaged;
  return {
    width: header.readUInt32BE(0),
    height: header.readUInt32BE(4),
    hasColourProfile: chunks.has('iCCP'),
    rgba() {
      try {
        return unpack(chunks, header);
      } catch {
        return damaged;
      }
    },
  };
}
