// The visitor's own clipboard, as a machine's Copy and Paste commands reach it.

import type { ClipboardCall } from '../../emulator/host.ts';
import { notifyBriefly } from '../page/notices.ts';
import { listen } from '../page/parts.ts';

/** Returns what answers a machine's calls. Where the browser refuses, the machine's own clipboard serves. */
export function shareClipboard(paste: (text: string) => void): (call: ClipboardCall) => Promise<void> {
  /** Until the visitor has been to another window, a copy that the browser refused is the newer of the two. */
  let isMachineNewer = false;
  listen(window, 'blur', () => (isMachineNewer = false));

  return async ({ type, text }) => {
    try {
      if (type === 'paste') return paste(isMachineNewer ? text : await navigator.clipboard.readText());
      isMachineNewer = true;
      await navigator.clipboard.writeText(text);
      isMachineNewer = false;
    } catch {
      if (type === 'copy') return;
      notifyBriefly('The browser keeps your clipboard from this menu. Paste with the keyboard instead.');
      paste(text);
    }
  };
}
