// What a machine gets for a key stroke, as each layout and browser reports it.

import { expect, test } from 'vitest';
import { translateKey } from '../../web/input/keys.ts';

const PSION = { command: 'Ctrl', takesTab: true };
const ZX81 = {};

/** `held` names the modifiers, as `getModifierState` does, and also Apple and Editing. */
function translate(needs, held, key, code, keyCode = 0) {
  const has = (name) => held.split(' ').includes(name);
  const modifiers = { shiftKey: has('Shift'), ctrlKey: has('Control'), altKey: has('Alt'), metaKey: has('Meta') };
  const stroke = { key, code, keyCode, ...modifiers, isComposing: false, getModifierState: has };
  return translateKey(stroke, needs, { isApple: has('Apple'), isEditing: has('Editing') });
}

test.each([
  ['AZERTY Alt+A', 'Alt', 'a', 'KeyQ', 65, 'Ctrl+A'],
  ['AZERTY Alt+M', 'Alt', 'm', 'Semicolon', 77, 'Ctrl+M'],
  ['AZERTY Alt with the comma in the place of M', 'Alt', ',', 'KeyM', 188, undefined],
  ['AZERTY Alt with a full stop', 'Alt Shift', '.', 'Comma', 190, 'Ctrl+.'],
  ['AZERTY µ', 'Shift', 'µ', 'Backslash', 220, 'µ'],
  ['AZERTY AltGr+0 on Windows', 'Control Alt AltGraph', '@', 'Digit0', 48, '@'],
  ['Polish AltGr+L on Linux', 'AltGraph', 'ł', 'KeyL', 76, 'ł'],
  ['Turkish Alt+ı', 'Alt', 'ı', 'KeyI', 73, 'Ctrl+I'],
  ['Option+A on a French Mac', 'Apple Alt', 'æ', 'KeyQ', 65, 'Ctrl+A'],
  ['Option+N, a dead key', 'Apple Alt', 'Dead', 'KeyN', 229, 'Ctrl+N'],
  ['Option with a full stop', 'Apple Alt', '≥', 'Period', 190, 'Ctrl+.'],
  ['Option+P in Firefox', 'Apple Alt AltGraph', 'π', 'KeyP', 80, 'Ctrl+P'],
  ['Option+E in a text field', 'Apple Alt Editing', 'Dead', 'KeyE', 229, undefined],
  ['Option+C in a text field', 'Apple Alt Editing', 'ç', 'KeyC', 67, 'ç'],
  ['Option+P in a text field', 'Apple Alt AltGraph Editing', 'π', 'KeyP', 80, 'π'],
  ["a Mac's Ctrl+E in a text field", 'Apple Control Editing', 'e', 'KeyE', 69, 'Ctrl+E'],
  ["a PC's Alt+E in a text field", 'Alt Editing', 'e', 'KeyE', 69, 'Ctrl+E'],
  ['Russian ф', '', 'ф', 'KeyA', 65, 'a'],
  ['Russian Ф', 'Shift', 'Ф', 'KeyA', 65, 'A'],
  ['Russian Ф by Caps Lock', 'CapsLock', 'Ф', 'KeyA', 65, 'A'],
  ['Russian ю', '', 'ю', 'Period', 190, '.'],
  ['Russian Alt+т', 'Alt', 'т', 'KeyN', 78, 'Ctrl+N'],
  ['Greek λ', '', 'λ', 'KeyL', 76, 'l'],
  ['Hebrew ש', '', 'ש', 'KeyA', 65, 'a'],
  ['a Thai vowel sign', '', 'ั', 'KeyY', 89, 'y'],
])('%s', (_, held, key, code, keyCode, expected) => {
  expect(translate(PSION, held, key, code, keyCode)).toBe(expected);
});

test('on a machine with no shortcuts, Option types and Alt is left to the browser', () => {
  expect(translate(ZX81, 'Apple Alt', '£', 'Digit3', 51)).toBe('£');
  expect(translate(ZX81, 'Alt', 'd', 'KeyD', 68)).toBeUndefined();
});
