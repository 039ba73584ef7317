// The file of saves: `{"inkeySaves": 1, "saves": {key: record}}`.

import { decodeText, InputError } from '../../emulator/host.ts';

export type Records = readonly (readonly [key: string, record: unknown])[];

const VERSION = 1;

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
