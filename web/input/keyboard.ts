// The visitor's own keyboard. It types into an unseen text field, because only there do dead keys compose.

import type { Key } from '../../emulator/host.ts';
import { h } from '../page/dom.ts';
import { listen } from '../page/parts.ts';
import { type Controls, tap } from './controls.ts';
import { characterKey, type KeyNeeds, translateKey } from './keys.ts';

export const LEAVE_KEY = 'F6';

export interface KeyboardSetup {
  readonly label: string;
  readonly needs: KeyNeeds;
  readonly controls: Pick<Controls, 'key' | 'paste'>;
  leave(): void;
  /** Whether the machine has a text editor open. */
  isEditing(): boolean;
}

/** The element that has the focus while the machine has the keyboard. */
export function listenToKeyboard({ label, needs, controls, leave, isEditing }: KeyboardSetup): HTMLTextAreaElement {
  const field = h('textarea', {
    class: 'typing',
    'aria-label': `${label}. ${LEAVE_KEY} leaves it.`,
    'aria-roledescription': 'game screen',
    inputmode: 'none',
    autocapitalize: 'off',
    autocomplete: 'off',
    spellcheck: 'false',
  });
  /** By `code`, since the character may have changed by the time that the key comes up. */
  const held = new Map<string, Key>();

  /** Until the visitor has been to another window, what they copied on the machine is the newer clipboard. */
  let copiedOnMachine = false;

  function release(code: string): void {
    const key = held.get(code);
    if (held.delete(code) && key) controls.key(key, false);
  }

  function releaseAll(): void {
    for (const code of held.keys()) release(code);
  }

  function takeText(): void {
    const text = field.value.normalize('NFC');
    field.value = '';
    const key = characterKey(text);
    if (key) tap(controls, key);
    else if (text) controls.paste(text);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const onScreen = event.target === field;
    if (event.key === LEAVE_KEY && !document.querySelector('dialog[open]')) {
      event.preventDefault();
      if (onScreen) leave();
      else field.focus();
      return;
    }
    // After a click on nothing in particular, or on a list that was closed again, typing still means the machine.
    const isIdle = (event.target as Element).matches?.('body, .player select.clicked');
    if (!onScreen && (!isIdle || event.key === 'Tab')) return;
    const key = translateKey(event, needs);
    if (!key) return;
    // Left to the browser, this pastes into the field, from where the text is taken.
    if (/^\w+\+V$/.test(key) && !event.altKey && !copiedOnMachine && isEditing()) return;
    copiedOnMachine ||= /^\w+\+[CX]$/.test(key) && isEditing();
    event.preventDefault();
    if (!onScreen) field.focus({ preventScroll: true });
    if (event.repeat) return;
    release(event.code);
    held.set(event.code, key);
    controls.key(key, true);
  }

  listen(window, 'keydown', onKeyDown);
  // A Mac sends no key-up for a key that came up while Cmd was down.
  listen(window, 'keyup', (event: KeyboardEvent) => (event.key === 'Meta' ? releaseAll() : release(event.code)));
  listen(window, 'blur', () => (copiedOnMachine = false));
  field.addEventListener('blur', releaseAll);
  field.addEventListener('compositionend', takeText);
  field.addEventListener('input', (event) => (event as InputEvent).isComposing || takeText());
  return field;
}
