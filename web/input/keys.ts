// From a browser's key event to the key that a machine gets, whatever the keyboard's layout.

import type { Key } from '../../emulator/host.ts';

/** On Apple's keyboards Alt is called Option, and types accents and symbols. */
export function isApple(): boolean {
  return /Mac|iPhone|iPad/.test(navigator.platform);
}

/** The modifier of a machine's shortcuts. The Sinclairs have none. */
export type CommandKey = 'Ctrl' | 'Cmd';

/** What a machine wants of the keyboard beyond its characters. */
export interface KeyNeeds {
  readonly command?: CommandKey;
  /** Otherwise Tab goes on through the page. */
  readonly takesTab?: boolean;
}

export type KeyStroke = Pick<
  KeyboardEvent,
  'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey' | 'isComposing' | 'getModifierState'
>;

const SAME_NAME = ['Enter', 'Escape', 'Backspace', 'Tab', 'Delete', 'Home', 'End', 'PageUp', 'PageDown', 'Help'];

const NAMES: ReadonlyMap<string, Key> = new Map([
  ...SAME_NAME.map((name) => [name, name] as const),
  ...['Left', 'Right', 'Up', 'Down'].map((name) => [`Arrow${name}`, name] as const),
  [' ', 'Space'],
  ['F1', 'Help'],
  ['F10', 'Menu'],
  ['ContextMenu', 'Menu'],
]);

/** The key that types a character, if it is one. */
export function characterKey(text: string): Key | undefined {
  if (/^\p{Zs}$/u.test(text)) return 'Space';
  return /^[^\p{C}\p{Z}]$/u.test(text) ? text : undefined;
}

function shortcutLetter({ key, code, altKey }: KeyStroke): string | undefined {
  // With Alt held a Mac types symbols, and a Cyrillic layout has no Latin letters: go by the key's place.
  if (!altKey && /^[a-z.]$/i.test(key)) return key.toUpperCase();
  if (code === 'Period' && altKey) return '.';
  return altKey || /^\p{L}$/u.test(key) ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
}

/** Undefined for a stroke that is the browser's to handle. */
export function translateKey(stroke: KeyStroke, { command, takesTab }: KeyNeeds): Key | undefined {
  if (stroke.isComposing) return undefined;
  const shift = stroke.shiftKey ? 'Shift+' : '';
  // Windows reports AltGr as Ctrl with Alt.
  const altGr = stroke.getModifierState('AltGraph') || (stroke.ctrlKey && stroke.altKey);
  if (altGr) return characterKey(stroke.key);

  if (stroke.ctrlKey || stroke.metaKey || stroke.altKey) {
    const letter = shortcutLetter(stroke);
    return command && letter ? `${shift}${command}+${letter}` : undefined;
  }
  const name = NAMES.get(stroke.key);
  if (!name) return characterKey(stroke.key);
  if (name === 'Tab') return takesTab ? `${shift}Tab` : undefined;
  if (!command) return name === 'Menu' ? undefined : name;
  // Shift is often still down for the space after a capital, or the Enter after a name.
  return ['Space', 'Enter', 'Backspace'].includes(name) ? name : `${shift}${name}`;
}
