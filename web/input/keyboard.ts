// The visitor's own keyboard. It types into an unseen text field, because only there do dead keys compose.

import type { Key } from '../../emulator/host.ts';
import { h } from '../page/dom.ts';
import { notify } from '../page/notices.ts';
import { listen } from '../page/parts.ts';
import { type Controls, tap } from './controls.ts';
import { characterKey, isApple, isOtherScript, type KeyNeeds, translateKey } from './keys.ts';

export const LEAVE_KEY = 'F6';
const LATIN_ONLY = 'This machine has only Latin letters, so each key types the letter in its place on a US keyboard.';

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

  /** The visitor is going through the page by Tab, so Tab goes on past the screen until they do something there. */
  let isPassing = false;
  /** A shortcut such as Option+N is also a dead key, and a Mac starts its accent even if the key is refused. */
  let isAccentUnwanted = false;
  let hasExplainedLayout = false;

  function release(code: string): void {
    const key = held.get(code);
    if (held.delete(code) && key) controls.key(key, false);
  }

  function releaseAll(): void {
    for (const code of held.keys()) release(code);
  }

  function takeText(): void {
    const text = isAccentUnwanted ? '' : field.value.normalize('NFC');
    field.value = '';
    const key = characterKey(text);
    if (key) tap(controls, key);
    else if (text) controls.paste(text);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const onScreen = event.target === field;
    if (event.key !== 'Shift') isPassing = event.key === 'Tab' && (isPassing || !onScreen);
    if (isPassing) return;
    if (event.key === LEAVE_KEY && !document.querySelector('dialog[open]')) {
      event.preventDefault();
      if (onScreen) leave();
      else field.focus();
      return;
    }
    // After a click on nothing in particular, or on a list that was closed again, typing still means the machine.
    const isIdle = (event.target as Element).matches?.('body, .player select.clicked');
    if (!onScreen && !isIdle) return;
    const key = translateKey(event, needs, { isApple: isApple(), isEditing: isEditing() });
    isAccentUnwanted = key !== undefined && event.key === 'Dead';
    if (!key) return;
    // Left to the browser, this pastes into the field, from where the text is taken.
    const isBrowsersPaste = /^\w+\+V$/.test(key) && (isApple() ? event.metaKey : event.ctrlKey);
    if (!onScreen) field.focus({ preventScroll: true });
    if (isBrowsersPaste && !copiedOnMachine && isEditing()) return;
    if (key.length === 1 && isOtherScript(event.key) && !hasExplainedLayout) {
      hasExplainedLayout = true;
      notify(LATIN_ONLY);
    }
    copiedOnMachine ||= /^\w+\+[CX]$/.test(key) && isEditing();
    event.preventDefault();
    if (event.repeat) return;
    release(event.code);
    held.set(event.code, key);
    controls.key(key, true);
  }

  listen(window, 'keydown', onKeyDown);
  // A Mac sends no key-up for a key that came up while Cmd was down.
  listen(window, 'keyup', (event: KeyboardEvent) => (event.key === 'Meta' ? releaseAll() : release(event.code)));
  listen(window, 'blur', () => (copiedOnMachine = false));
  listen(window, 'pointerdown', () => (isPassing = false));
  field.addEventListener('blur', releaseAll);
  field.addEventListener('compositionend', takeText);
  field.addEventListener('input', (event) => (!(event as InputEvent).isComposing || isAccentUnwanted) && takeText());
  return field;
}
