// Text with a caret and a selection. It knows keys, and nothing of how it is drawn.

import { clamp } from '../core/geometry.ts';
import { type Key, typedCharacter } from '../core/keys.ts';

export interface EditRules {
  readonly maxLength: number;
  /** Which characters may be typed: usually those that the font has. */
  accepts(character: string): boolean;
}

/** `refused` is a character that is not allowed or does not fit: the machine may beep. */
export type EditOutcome = 'done' | 'refused' | 'not-for-me';

export class EditModel {
  readonly #rules: EditRules;
  #text = '';
  #caret = 0;
  #anchor = 0;

  /** Starts with all of the text selected, so that typing replaces it. */
  constructor(text: string, rules: EditRules) {
    this.#rules = rules;
    this.#text = text;
    this.selectAll();
  }

  get text(): string {
    return this.#text;
  }

  get caret(): number {
    return this.#caret;
  }

  /** Equal ends mean only a caret. */
  get selection(): { start: number; end: number } {
    return { start: Math.min(this.#caret, this.#anchor), end: Math.max(this.#caret, this.#anchor) };
  }

  get selectedText(): string {
    return this.#text.slice(this.selection.start, this.selection.end);
  }

  /** How many characters could take the selection's place. */
  get room(): number {
    return this.#rules.maxLength - this.#text.length + this.selectedText.length;
  }

  moveTo(offset: number, extend = false): void {
    this.#caret = clamp(offset, 0, this.#text.length);
    if (!extend) this.#anchor = this.#caret;
  }

  selectAll(): void {
    this.moveTo(0);
    this.moveTo(this.#text.length, true);
  }

  selectWordAt(offset: number): void {
    this.moveTo(offset - (/\S*$/.exec(this.#text.slice(0, offset))?.[0].length ?? 0));
    this.moveTo(offset + (/^\S*/.exec(this.#text.slice(offset))?.[0].length ?? 0), true);
  }

  /** Replaces the selection. False, with nothing changed, if the rules forbid it. */
  insert(text: string): boolean {
    const { start, end } = this.selection;
    const edited = this.#text.slice(0, start) + text + this.#text.slice(end);
    // Offsets are UTF-16 units, so a character that needs two is never let in.
    const allowed = [...text].every((character) => character.length === 1 && this.#rules.accepts(character));
    if (!allowed || (text !== '' && edited.length > this.#rules.maxLength)) return false;
    this.#text = edited;
    this.moveTo(start + text.length);
    return true;
  }

  key(key: Key): EditOutcome {
    const character = typedCharacter(key);
    if (character !== undefined) return this.insert(character) ? 'done' : 'refused';
    const extend = key.startsWith('Shift+');
    const { start, end } = this.selection;
    const collapses = !extend && start < end;
    const name = extend ? key.slice('Shift+'.length) : key;
    if (name === 'Backspace' || name === 'Delete') {
      if (start === end) this.moveTo(name === 'Delete' ? end + 1 : start - 1, true);
      this.insert('');
    } else if (name === 'Left') this.moveTo(collapses ? start : this.#caret - 1, extend);
    else if (name === 'Right') this.moveTo(collapses ? end : this.#caret + 1, extend);
    else if (name === 'Home') this.moveTo(0, extend);
    else if (name === 'End') this.moveTo(this.#text.length, extend);
    else return 'not-for-me';
    return 'done';
  }
}
