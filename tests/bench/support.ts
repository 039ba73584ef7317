// What the benchmarks have in common.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const SCRATCH = mkdtempSync(join(tmpdir(), 'inkey-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true }));

const rounded = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
export const ms = (milliseconds: number) => `${rounded(milliseconds)} ms`;
export const times = (ratio: number) => `${rounded(ratio)}x`;
export const mb = (megabytes: number) => `${rounded(megabytes)} MB`;
export const kb = (bytes: number) => `${rounded(bytes / 1000)} KB`;
