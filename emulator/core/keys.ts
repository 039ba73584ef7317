// Keys have one spelling each, so that a program can compare them as strings:
// "a", "A", "?", "Space", "Enter", "Shift+Tab", "Ctrl+N", "Shift+Ctrl+S", "Cmd+O".
// A lone character keeps its case; after a modifier, a letter is a capital.

import { InputError, type Place } from '../errors.ts';
import { composed, unknownWord } from '../text/words.ts';

export type Key = string;

const MODIFIERS = ['Shift', 'Ctrl', 'Cmd'] as const;

export const NAMED_KEYS: readonly string[] = [
  ...['Enter', 'Space', 'Escape', 'Backspace', 'Tab', 'Left', 'Right', 'Up', 'Down', 'Menu'],
  ...['Delete', 'Home', 'End', 'PageUp', 'PageDown', 'Help'],
];

const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  [' ', 'Space'],
  ['\n', 'Enter'],
  ['\t', 'Tab'],
  ['esc', 'Escape'],
  ['return', 'Enter'],
]);

function sameWord(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

function isCharacter(text: string): boolean {
  return /^[^\p{Cc}\p{Cs}]$/u.test(text);
}

/** The one spelling of a key, from any letter case and any order of modifiers. */
export function parseKey(spelling: string, place?: Place): Key {
  if (spelling !== ' ' && isCharacter(spelling)) return spelling;
  // The last character is never a separator: "Ctrl++" is Ctrl with the plus key.
  const split = spelling.slice(0, -1).lastIndexOf('+');
  const held = split < 0 ? [] : spelling.slice(0, split).split('+');
  const stray = held.find((word) => !MODIFIERS.some((modifier) => sameWord(modifier, word)));
  if (stray !== undefined) throw new InputError(unknownWord('modifier', stray, MODIFIERS), place);

  const name = composed(spelling.slice(split + 1));
  const named = OTHER_NAMES.get(name.toLowerCase()) ?? NAMED_KEYS.find((known) => sameWord(known, name));
  if (!named && !isCharacter(name)) throw new InputError(unknownWord('key', name, NAMED_KEYS), place);

  const modifiers = MODIFIERS.filter((modifier) => held.some((word) => sameWord(modifier, word)));
  const capital = modifiers.length > 0 && /^[a-z]$/.test(name);
  return [...modifiers, named ?? (capital ? name.toUpperCase() : name)].join('+');
}

/**
 * Text with each shortcut in it, such as "Ctrl+N", spelt as the setting `shortcuts` asks: "Alt+N" or "Option+N".
 * In a text field Option types accents, so there it is Ctrl, which no browser keeps on a computer that has Option.
 */
export function spellShortcuts(text: string, setting: string | undefined, isEditing = false): string {
  if (setting !== 'alt' && setting !== 'option') return text;
  return text.replace(/\b(?:Ctrl|Cmd)\+/g, setting === 'alt' ? 'Alt+' : isEditing ? 'Ctrl+' : 'Option+');
}

/** The character that a key types, if it types one. */
export function typedCharacter(key: Key): string | undefined {
  const plain = key.startsWith('Shift+') ? key.slice('Shift+'.length) : key;
  if (plain === 'Space') return ' ';
  return isCharacter(plain) ? plain : undefined;
}

/** The capital A to Z that a key stands for, in either case and with any accent. */
export function typedLetter(key: Key): string | undefined {
  const letter = typedCharacter(key)?.normalize('NFD').charAt(0);
  return letter && /^[a-z]$/i.test(letter) ? letter.toUpperCase() : undefined;
}
