// BASIC's text is kept in JavaScript strings, with one of the machine's character codes in each character. Such
// strings join, slice and compare just as the machine's do.

export type Codes = string;

export const char: (...codes: number[]) => Codes = String.fromCharCode;

export function codesIn(bytes: ArrayLike<number>, start = 0, end = bytes.length): Codes {
  let codes = '';
  for (let at = start; at < end; at++) codes += char(bytes[at] ?? 0);
  return codes;
}

export function bytesOf(codes: Codes): Uint8Array {
  return new Uint8Array(codes.length).map((_, at) => codes.charCodeAt(at));
}

/** Two bytes, the low one first. */
export function word(value: number): Codes {
  return char(value & 255, (value >> 8) & 255);
}

export function wordIn(bytes: ArrayLike<number>, at: number): number {
  return (bytes[at] ?? 0) | ((bytes[at + 1] ?? 0) << 8);
}
