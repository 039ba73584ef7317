// A modal dialog, and the rows that dialogs are made of. The machine stands still while one is open.

import { messageOf } from '../../emulator/host.ts';
import { button, type Child, div, h, iconButton } from '../page/dom.ts';
import { ICONS } from '../page/icons.ts';
import './dialog.css';

export class Dialog {
  readonly #element: HTMLDialogElement;
  readonly #body = div('dialog-body');
  readonly #status = h('p', { class: 'dialog-status', role: 'status' });
  readonly #life = new AbortController();

  constructor(title: string) {
    const heading = div(
      'dialog-head',
      h('h2', {}, title),
      iconButton('Close', ICONS.close, () => this.close()),
    );
    this.#element = h('dialog', { 'aria-label': title }, heading, this.#body, this.#status);
    this.#element.addEventListener('close', () => {
      this.#life.abort();
      this.#element.remove();
    });
    // Only the backdrop belongs to the dialog itself.
    this.#element.addEventListener('pointerdown', ({ target }) => target === this.#element && this.close());
  }

  /** Aborted when the dialog closes. */
  get signal(): AbortSignal {
    return this.#life.signal;
  }

  /** Opens it, or replaces what it shows. */
  show(...children: Child[]): void {
    if (this.signal.aborted) return;
    this.#body.replaceChildren(...children.filter((child) => child !== undefined && child !== false));
    if (this.#element.open) return;
    for (const other of document.querySelectorAll('dialog')) other.close();
    document.body.appendChild(this.#element).showModal();
  }

  close(): void {
    this.#element.close();
  }

  say(message: string): void {
    this.#status.textContent = message;
  }

  /** Notices lie behind a modal dialog, so a failure is told at its foot. */
  async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.say(messageOf(error));
    }
  }

  button(label: string, work: () => unknown, className?: string): HTMLButtonElement {
    return button(label, () => this.attempt(work), className);
  }
}

/** A name with a line of small print, and its buttons. */
export function row(name: string, detail: string, ...controls: Child[]): HTMLElement {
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

export function note(text: string): HTMLElement {
  return h('p', { class: 'note' }, text);
}
