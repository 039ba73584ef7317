// A corpus on disk: a folder for each release under tests/frozen/, holding JSON files packed with Brotli.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

export const FROZEN = fileURLToPath(new URL('../frozen', import.meta.url));
export const EXTENSION = '.json.br';
const FORMAT_VERSION = 1;

export function pack(contents) {
  const json = JSON.stringify({ inkeyCorpus: FORMAT_VERSION, ...contents });
  return brotliCompressSync(json, { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } });
}

export function unpack(path) {
  return JSON.parse(brotliDecompressSync(readFileSync(path)).toString());
}

/** One digest of the names and the contents of all the files in a folder. */
export function checksumOf(folder) {
  const hash = createHash('sha256');
  for (const name of readdirSync(folder).sort()) hash.update(`${name}\n`).update(readFileSync(join(folder, name)));
  return hash.digest('hex');
}

/** Files as JSON can hold them, with one character for each byte. */
export function diskOf(files) {
  return Object.fromEntries(Array.from(files, ([name, bytes]) => [name, Buffer.from(bytes).toString('latin1')]));
}
