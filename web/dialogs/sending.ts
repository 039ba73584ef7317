// The ways to send something on: the clipboard, the system's share sheet, or a file.

import type { Link } from '../../emulator/host.ts';
import { type Attributes, h } from '../page/dom.ts';
import { PUBLISHED } from '../page/published.ts';
import { fullAddress } from '../page/routes.ts';
import type { Dialog } from './dialog.ts';

export const TOO_LONG = 'It is too long for a link, so send it as a file. Your friend opens that with Open.';

/** An address that can be sent to someone else. */
export function publicAddress(fragment: string, query = ''): string {
  return PUBLISHED?.url ? PUBLISHED.url + query + fragment : fullAddress(fragment, query);
}

export function addressOf({ fragment }: Link): string | undefined {
  return fragment && publicAddress(`#${fragment}`);
}

/** Shows text that is there to be copied. */
export function copyField(label: string, text: string): HTMLTextAreaElement {
  const field = h(
    'textarea',
    { class: 'field address', readonly: true, rows: 1, wrap: 'off', 'aria-label': label },
    text,
  );
  field.addEventListener('focus', () => field.select());
  return field;
}

/** If the browser will not copy the text, it is selected in `field` for the visitor to copy. */
export function copyButton(
  dialog: Dialog,
  label: string,
  text: string,
  field: HTMLTextAreaElement,
  attributes?: Attributes,
): HTMLElement {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      dialog.say('Copied.');
    } catch {
      field.value = text;
      field.focus();
      field.select();
      // The older way to copy also works in a frame whose page has not allowed it the clipboard.
      const isCopied = document.activeElement === field && document.execCommand('copy');
      dialog.say(isCopied ? 'Copied.' : 'This browser does not let the page copy. The text is selected for you.');
    }
  }
  return dialog.button(label, copy, attributes);
}

/** Nothing, where the system has no share sheet, or a frame is not allowed it. */
export function shareSheetButton(dialog: Dialog, data: ShareData): HTMLElement | false {
  // The promise is rejected when the visitor merely closes the sheet.
  return (
    navigator.canShare?.(data) === true &&
    dialog.button('Send…', () => void navigator.share(data).catch(() => undefined))
  );
}
