// Ways to damage a file, for the monkeys and the fuzzers.

import type { Random } from '../../emulator/index.ts';

const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  1,
  0.5,
  7,
  255,
  1e9,
  1e300,
  '',
  'Q',
  '__proto__',
  '\x1b[2J',
  'é😀',
  'A'.repeat(300),
  [],
  {},
  [[]],
  [null],
];
const ODD_TEXT = ['"', '\\', '#', ' ', '\n', '\r', '\0', '-', '9'.repeat(30), '[', '{', '\ufeff', '“', '😀', 'e\u0301'];

/** A few flipped, dropped, repeated or inserted runs of bytes. */
export function spoilBytes(original: Uint8Array, random: Random): Uint8Array {
  let bytes = Buffer.from(original);
  for (let edits = 1 + random.int(3); edits > 0; edits--) {
    const at = random.int(bytes.length + 1);
    const length = 1 + random.int(random.int(4) ? 2 : 40);
    const from = random.int(bytes.length + 1);
    const [replacement, dropped] = random.pick([
      [Buffer.of(random.int(256)), 1],
      [Buffer.of(32 + random.int(95)), 1],
      [Buffer.of(48 + random.int(10)), random.int(2)],
      [Buffer.from(random.pick(ODD_TEXT)), 0],
      [bytes.subarray(from, from + length), 0],
      [Buffer.of(), length],
      [Buffer.of(), random.int(8) ? 1 : bytes.length],
    ]);
    bytes = Buffer.concat([bytes.subarray(0, at), replacement, bytes.subarray(at + dropped)]);
  }
  return new Uint8Array(bytes);
}

/** One change somewhere inside, which usually keeps the shape: the kind that a lax parser lets through. */
export function spoilValue(value, random: Random) {
  if (random.int(12) === 0 || value === null) return structuredClone(random.pick(ODD_VALUES));
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'number') return value + random.pick([-1, 1, -10, 10, 1000, -1000]);
  if (typeof value === 'string') return Buffer.from(spoilBytes(Buffer.from(value), random)).toString();
  const entries = Object.entries(value);
  if (entries.length === 0) return structuredClone(random.pick(ODD_VALUES));
  const at = random.int(entries.length);
  const [field, inner] = entries[at];
  const kind = random.int(8);
  entries.splice(
    at,
    kind === 1 ? 0 : 1,
    ...(kind === 0 ? [] : [[field, kind === 1 ? inner : spoilValue(inner, random)]]),
  );
  return Array.isArray(value) ? entries.map(([, element]) => element) : Object.fromEntries(entries);
}

export function spoilFile(bytes: Uint8Array, random: Random): Uint8Array {
  const text = Buffer.from(bytes).toString();
  if (!text.startsWith('{"inkey":') || random.int(5) === 0) return spoilBytes(bytes, random);
  try {
    const file = JSON.parse(text);
    return new Uint8Array(Buffer.from(JSON.stringify({ ...file, data: spoilValue(file.data, random) })));
  } catch {
    return spoilBytes(bytes, random);
  }
}
