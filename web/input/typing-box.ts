// A real text box, for typing into a machine's text field with a phone's own keyboard. Such a keyboard sends no
// keys: it rewrites the box, a word at a time when it corrects one. So the box is compared with what it held before,
// and the difference goes to the machine as Backspaces and characters.

import { type Deck, retyping } from '../../emulator/host.ts';
import { h } from '../page/dom.ts';
import { notifyBriefly } from '../page/notices.ts';
import { listen, watch } from '../page/parts.ts';
import { type Controls, tap } from './controls.ts';
import { characterKey, isApple, type KeyNeeds, translateKey } from './keys.ts';
import './typing-box.css';

/** In CSS pixels. A finger that goes further is scrolling the text, and wants to see it. */
const TAP_SLIDE = 12;

export interface TypingBoxSetup {
  readonly label: string;
  readonly needs: KeyNeeds;
  readonly controls: Pick<Controls, 'key' | 'paste'>;
  /** A tap on this may have opened a text field, or landed on one. */
  readonly display: HTMLElement;
  isShown(): boolean;
  ask<Answer>(question: (deck: Deck) => Answer): Answer | undefined;
}

export function typingBox({ label, needs, controls, display, isShown, ask }: TypingBoxSetup): HTMLElement {
  const box = h('textarea', {
    class: 'field typing-box',
    rows: 1,
    placeholder: label,
    'aria-label': label,
    autocomplete: 'off',
    hidden: () => !isShown(),
  });
  /** What the machine has been told of the box. It stands just before the machine's caret. */
  let sent = '';

  function clear(): void {
    box.value = sent = '';
  }

  function follow(): void {
    const { keys = [], notice } = ask((deck) => retyping(deck, sent, box.value)) ?? {};
    sent = box.value;
    for (const key of keys) tap(controls, key);
    if (keys.includes('Enter')) clear();
    if (notice) notifyBriefly(notice);
  }

  function bringUpKeyboard(): void {
    if (!isShown() || !ask((deck) => deck.wantsKeys())) return;
    // The page may not have been drawn since the tap, and a hidden box cannot have the focus.
    box.hidden = false;
    box.focus({ preventScroll: true });
  }

  box.addEventListener('input', follow);
  box.addEventListener('blur', clear);
  box.addEventListener('paste', (event) => {
    event.preventDefault();
    clear();
    controls.paste(event.clipboardData?.getData('text/plain') ?? '');
  });
  box.addEventListener('keydown', (event) => {
    const key = translateKey(event, needs, { isApple: isApple(), isEditing: true });
    const editsBox = key === 'Space' || (key === 'Backspace' && box.value !== '') || key?.endsWith('+V');
    if (!key || editsBox || characterKey(key)) return;
    event.preventDefault();
    // After this key, the machine's caret may be somewhere else.
    clear();
    tap(controls, key);
  });
  // The machine around the box would take the focus back.
  for (const type of ['pointerdown', 'mousedown']) box.addEventListener(type, (event) => event.stopPropagation());
  let landedAt = 0;
  listen(display, 'pointerdown', ({ clientY }: PointerEvent) => (landedAt = clientY));
  listen(display, 'touchend', ({ target, changedTouches: [touch] }: TouchEvent) => {
    const isTap = Math.abs((touch?.clientY ?? 0) - landedAt) <= TAP_SLIDE;
    // The machine's own keys must not bring up a second keyboard.
    if (isTap && !(target as Element).closest('.keys')) bringUpKeyboard();
  });
  // A menu's command runs a moment after the touch. Android still allows the keyboard then.
  let wasShown = isShown();
  watch(() => {
    const shown = isShown();
    if (shown && !wasShown && navigator.userActivation?.isActive) queueMicrotask(bringUpKeyboard);
    if (!shown) box.blur();
    wasShown = shown;
  });
  return box;
}
