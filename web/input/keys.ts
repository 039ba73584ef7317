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
  'key' | 'code' | 'keyCode' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey' | 'isComposing' | 'getModifierState'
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

/** What the keys beside the letters type on a US keyboard. Russian has letters on all of them. */
const PUNCTUATION: Readonly<Record<string, string>> = {
  Comma: ',',
  Period: '.',
  Semicolon: ';',
  Quote: "'",
  BracketLeft: '[',
  BracketRight: ']',
};

/** Whether a key types a letter of a script that no machine has, such as Cyrillic, Greek or Hebrew. */
export function isOtherScript(key: string): boolean {
  return /^(?![\p{sc=Latin}\p{sc=Common}])[\p{L}\p{M}]/u.test(key);
}

/** What the key in the same place types on a US keyboard. Letters are capitals. */
function inPlaceOf({ code }: KeyStroke): string | undefined {
  return /^Key([A-Z])$/.exec(code)?.[1] ?? PUNCTUATION[code];
}

function shortcutLetter(stroke: KeyStroke, isOption: boolean): string | undefined {
  const { key, keyCode } = stroke;
  if (/^[a-z.]$/i.test(key)) return key.toUpperCase();
  if (!isOption && !/^\p{L}$/u.test(key) && !isOtherScript(key)) return undefined;
  // Option turns a letter into a symbol. Then only `keyCode` tells which letter it was, except for a dead key.
  if (keyCode >= 65 && keyCode <= 90) return String.fromCharCode(keyCode);
  const isPlaced = isOtherScript(key) || key === 'Dead' || key === '≥' || !keyCode;
  return isPlaced ? inPlaceOf(stroke)?.match(/[A-Z.]/)?.[0] : undefined;
}

export interface Situation {
  readonly isApple: boolean;
  /** The machine has a text editor open. */
  readonly isEditing: boolean;
}

/** Undefined for a stroke that is the browser's to handle. */
export function translateKey(
  stroke: KeyStroke,
  { command, takesTab }: KeyNeeds,
  { isApple, isEditing }: Situation,
): Key | undefined {
  const { key, shiftKey, ctrlKey, altKey, metaKey } = stroke;
  if (stroke.isComposing) return undefined;
  const shift = shiftKey ? 'Shift+' : '';
  const isOption = isApple && altKey && !ctrlKey && !metaKey;
  // Windows reports AltGr as Ctrl with Alt, and Firefox reports every Option as AltGr.
  const isAltGr = !isApple && (stroke.getModifierState('AltGraph') || (ctrlKey && altKey));
  if (isAltGr || (isOption && (isEditing || !command))) return characterKey(key);

  if (ctrlKey || metaKey || altKey) {
    const letter = shortcutLetter(stroke, isOption);
    // A French keyboard needs Shift for its full stop.
    return command && letter ? `${letter === '.' ? '' : shift}${command}+${letter}` : undefined;
  }
  const placed = isOtherScript(key) && inPlaceOf(stroke);
  if (placed) return shiftKey === stroke.getModifierState('CapsLock') ? placed.toLowerCase() : placed;
  const name = NAMES.get(key);
  if (!name) return characterKey(key);
  if (name === 'Tab') return takesTab ? `${shift}Tab` : undefined;
  if (!command) return name === 'Menu' ? undefined : name;
  // Shift is often still down for the space after a capital, or the Enter after a name.
  return ['Space', 'Enter', 'Backspace'].includes(name) ? name : `${shift}${name}`;
}
