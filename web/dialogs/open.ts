// Open: a file from the visitor's device, or a pasted link or listing. A phone can do both, and cannot drop a file.

import { signal } from '@preact/signals-core';
import { openFile, openText, WHAT_OPENS } from '../opening/files.ts';
import { type Child, div, h, PRIMARY } from '../page/dom.ts';
import { chooseFile } from '../page/files.ts';
import type { Shell } from '../page/page.ts';
import { ONLY_BASIC } from '../programs/kinds.ts';
import { type Dialog, openDialog, row } from './dialog.ts';

const OPENS_LISTINGS = !import.meta.env.KIT;

function content(dialog: Dialog, shell: Shell): Child[] {
  const choose = (): void => chooseFile((file) => dialog.attempt(() => openFile(file, shell)));
  const field = h('textarea', {
    class: 'field pasted',
    rows: 2,
    'aria-label': 'A link, or a message that holds one',
    placeholder: 'Paste it here',
    autocapitalize: 'off',
    spellcheck: 'false',
    enterkeyhint: 'go',
  });
  const pasted = signal('');
  field.addEventListener('input', () => (pasted.value = field.value));
  const openPasted = (): Promise<void> => openText(field.value, shell);
  dialog.onEnter(field, openPasted);
  return [
    row(
      'A file',
      `It can be ${WHAT_OPENS}. You can also drop one anywhere on the page.${OPENS_LISTINGS ? ` ${ONLY_BASIC}` : ''}`,
      dialog.button('Choose a file…', choose, { ...PRIMARY, autofocus: true }),
    ),
    row(
      OPENS_LISTINGS ? 'A link or a listing' : 'A link',
      'Or a whole message that holds a link. Use this when a chat app opens links in a browser of its own.',
    ),
    field,
    div(
      'buttons',
      dialog.button(
        () => (OPENS_LISTINGS && /^\s*(?:\d|#\s)/.test(pasted.value) ? 'Run the listing' : 'Open the link'),
        openPasted,
      ),
    ),
  ];
}

export function open(shell: Shell): void {
  openDialog('Open', (dialog) => content(dialog, shell), { class: 'narrow' });
}
