// A 32-bit hash for sync marks and check values: FNV-1a over whole numbers and UTF-16 units, with
// MurmurHash3's finish. It catches accidents, not forgery. Its test vectors are frozen.

export const HASH_START = 0x811c9dc5;

export function hashNumber(hash: number, value: number): number {
  return Math.imul(hash ^ value, 0x01000193);
}

export function hashText(hash: number, text: string): number {
  let mixed = hashNumber(hash, text.length);
  for (let at = 0; at < text.length; at++) mixed = hashNumber(mixed, text.charCodeAt(at));
  return mixed;
}

/** The same whole number for the same text, in every release. */
export function hashOfText(text: string): number {
  return hashText(HASH_START, text);
}

/** Spreads every bit over the whole word. No two inputs give one output. */
export function avalanche(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** Eight hex digits. */
export function digest(hash: number): string {
  return avalanche(hash).toString(16).padStart(8, '0');
}

export function digestOfText(text: string): string {
  return digest(hashOfText(text));
}

/** Sixteen hex digits, for naming something by its content. The names of challenges and recordings depend on it. */
export function longDigestOfText(text: string): string {
  return digestOfText(text) + digest(hashText(avalanche(hashText(HASH_START, text)), text));
}
