// The file of saves: `{"inkeySaves": 1, "saves": {key: record}}`.

import { decodeText, InputError } from '../../emulator/host.ts';

export type Records = readonly (readonly [key: string, record: unknown])[];

const VERSION = 1;
/** The largest file that is imported. */
export const LARGEST_BYTES = 256 * 1024 * 1024;
/** An export starts another file at this size, which is well short of the longest string of a 32-bit engine too. */
const FILE_BYTES = LARGEST_BYTES / 2;

/**
 * Shares records out among as few files as will hold them. Each file has the pieces of its own tapes, even those that
 * another file has too, so that it can be imported by itself.
 */
export function splitBackup(records: Records, fileBytes = FILE_BYTES): Records[] {
  const all = new Map(records);
  const sizes = new Map(records.map((entry) => [entry[0], new Blob([writeBackup([entry])]).size]));
  const sizeOf = (keys: readonly string[]): number => keys.reduce((sum, key) => sum + (sizes.get(key) ?? 0), 0);
  const pieces = [...all.keys()].filter((key) => key.includes('/piece/'));
  const piecesNamed = new Map<string, string[]>();
  for (const key of pieces) piecesNamed.set(key.slice(-16), [...(piecesNamed.get(key.slice(-16)) ?? []), key]);
  // Any mention counts, so that a record that was set aside, or is from a newer Inkey, keeps its pieces.
  const piecesOf = (key: string): string[] =>
    (JSON.stringify(all.get(key))?.match(/(?<=")[0-9a-f]{16}(?=")/g) ?? []).flatMap(
      (name) => piecesNamed.get(name) ?? [],
    );
  const groups = [...all.keys()]
    .filter((key) => !key.includes('/piece/'))
    .map((key) => [key, ...new Set(piecesOf(key))]);
  const mentioned = new Set(groups.flat());
  for (const key of pieces) if (!mentioned.has(key)) groups.push([key]);

  let file = { keys: new Set<string>(), bytes: 0 };
  const files = [file];
  for (const group of groups) {
    const lacking = (): string[] => group.filter((key) => !file.keys.has(key));
    if (file.bytes > 0 && file.bytes + sizeOf(lacking()) > fileBytes) {
      file = { keys: new Set(), bytes: 0 };
      files.push(file);
    }
    file.bytes += sizeOf(lacking());
    for (const key of group) file.keys.add(key);
  }
  return files.map(({ keys }) => records.filter(([key]) => keys.has(key)));
}

export function writeBackup(records: Records): string {
  // Reading tidies these marks away, and JSON would leave them bare inside a string.
  const json = JSON.stringify({ inkeySaves: VERSION, saves: Object.fromEntries(records) }, null, 1);
  return `${json.replace(/[\u0085\u200B\u2028\u2029\uFEFF]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;
}

export function parseBackup(bytes: Uint8Array, file: string): Records {
  const refuse = (reason: string): never => {
    throw new InputError(reason, { file });
  };
  const text = decodeText(bytes, file);
  let parsed: { inkeySaves?: unknown; saves?: unknown } | null = null;
  try {
    parsed = JSON.parse(text);
  } catch {
    if (text.includes('"inkeySaves"')) refuse('this file of saves is cut off or damaged');
  }
  const { inkeySaves: version, saves } = parsed ?? {};
  if (typeof version !== 'number') return refuse('this is not a file of saves; "Export saves" makes one');
  if (version > VERSION)
    refuse(`these saves are version ${version}, and this Inkey reads version ${VERSION}; they need a newer Inkey`);
  if (typeof saves !== 'object' || saves === null || Array.isArray(saves))
    return refuse('this file of saves is damaged');
  return Object.entries(saves);
}
