// Files in and out of the page.

import { h } from './dom.ts';

export function download(name: string, content: string | Uint8Array | Blob, type = 'application/octet-stream'): void {
  const address = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  h('a', { href: address, download: name.replace(/[\p{C}\\/:*?"<>|]/gu, '_') }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

export function chooseFile(chosen: (file: File) => void): void {
  const input = h('input', { type: 'file' });
  input.addEventListener('change', () => input.files?.[0] && chosen(input.files[0]));
  input.click();
}

export function onDrop(dropped: (files: File[]) => void): void {
  const showing = (shown: boolean): boolean => document.body.classList.toggle('dropping', shown);
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    showing(true);
  });
  addEventListener('dragleave', (event) => event.relatedTarget || showing(false));
  addEventListener('drop', (event) => {
    showing(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    dropped([...event.dataTransfer.files]);
  });
}
