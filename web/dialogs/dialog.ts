// A modal dialog, and the rows that dialogs are made of. The machine stands still while one is open.

import { signal } from '@preact/signals-core';
import { messageOf } from '../../emulator/host.ts';
import { openDialogs } from '../page/browser.ts';
import { type Attributes, button, type Child, div, h, iconButton } from '../page/dom.ts';
import { ICONS } from '../page/icons.ts';
import { within } from '../page/parts.ts';
import './dialog.css';

export interface Dialog {
  /** Aborted when the dialog closes. */
  readonly end: AbortSignal;
  close(): void;
  /** Shows a message at the dialog's foot. */
  say(message: string): void;
  /** Does one piece of work at a time. A failure is told at the foot, since notices lie behind a modal dialog. */
  attempt(work: () => unknown): Promise<void>;
  /** A button whose work is done by `attempt`. */
  button(label: Child, work: () => unknown, attributes?: Attributes): HTMLButtonElement;
  /** Likewise for Enter in a field. */
  onEnter(field: HTMLElement, work: () => unknown): void;
}

/** Opens a dialog in place of any other. What `content` builds lasts until the dialog closes. */
export function openDialog(title: string, content: (dialog: Dialog) => Child[], attributes: Attributes = {}): Dialog {
  const life = new AbortController();
  const status = signal('');
  let isWorking = false;
  const dialog: Dialog = {
    end: life.signal,
    close: () => element.close(),
    say: (message) => (status.value = message),
    async attempt(work) {
      if (isWorking) return;
      isWorking = true;
      dialog.say('');
      try {
        await work();
      } catch (error) {
        dialog.say(messageOf(error));
      } finally {
        isWorking = false;
      }
    },
    button: (label, work, attributes) => button(label, () => dialog.attempt(work), attributes),
    onEnter: (field, work) =>
      field.addEventListener('keydown', (event) => {
        if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
        event.preventDefault();
        void dialog.attempt(work);
      }),
  };
  const element = within(life.signal, () =>
    h(
      'dialog',
      { 'aria-label': title, ...attributes },
      div('dialog-head', h('h2', {}, title), iconButton('Close', ICONS.close, dialog.close)),
      div('dialog-body', ...content(dialog)),
      h('p', { class: 'dialog-status', role: 'status' }, () => status.value),
    ),
  );
  element.addEventListener('close', () => {
    life.abort();
    element.remove();
    openDialogs.value--;
  });
  // The content fills the dialog, so a press whose target is the dialog itself is on the backdrop.
  element.addEventListener('pointerdown', ({ target }) => target === element && dialog.close());
  for (const other of document.querySelectorAll('dialog')) other.close();
  document.body.appendChild(element).showModal();
  openDialogs.value++;
  return dialog;
}

/** A name with a line of small print, and its buttons. */
export function row(name: string, detail: Child, ...controls: Child[]): HTMLElement {
  const words = div('words', h('h3', {}, name), h('p', { class: 'small' }, detail));
  return h('div', { class: 'dialog-row', role: 'group', 'aria-label': name }, words, div('buttons', ...controls));
}

export function choice(
  label: string,
  choices: readonly (readonly [value: string, name: string])[],
  chosen: string,
): HTMLSelectElement {
  const options = choices.map(([value, name]) => h('option', { value, selected: value === chosen }, name));
  return h('select', { class: 'field', 'aria-label': label }, ...options);
}

export function note(text: Child): HTMLElement {
  return h('p', { class: 'note' }, text);
}

export function warning(text: string): HTMLElement {
  return h('p', { class: 'warning' }, text);
}
