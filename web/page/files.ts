// Files in and out of the page.

import { InputError } from '../../emulator/host.ts';
import { h } from './dom.ts';

export function download(name: string, content: string | Uint8Array | Blob, type = 'application/octet-stream'): void {
  const address = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  h('a', { href: address, download: name.replace(/[\p{C}\\/:*?"<>|]/gu, '_') }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** A file that is too large is refused before it is read. `rule` says what the limit is. */
export async function bytesOf(file: File, limit: number, rule: string): Promise<Uint8Array> {
  if (file.size > limit) throw new InputError(`too big: ${rule}`, { file: file.name });
  return new Uint8Array(await file.arrayBuffer());
}

export function chooseFile(chosen: (file: File) => void): void {
  const input = h('input', { type: 'file' });
  input.addEventListener('change', () => input.files?.[0] && chosen(input.files[0]));
  input.click();
}
