import { toBytes } from '../../../emulator/core/disk.ts';
import { Deck } from '../../../emulator/deck/deck.ts';
import { encodePuzzle } from '../../../roms-src/wordblock/file/code.ts';
import { wordblock } from '../../../roms-src/wordblock/rom.ts';

export function switchOn(options = {}, files = {}) {
  const disk = new Map(Object.entries(files).map(([name, content]) => [name, toBytes(content)]));
  return Deck.record(wordblock, { options, files: disk });
}

/** Starts in a puzzle of this text, in a file called Test. */
export function puzzle(text, options = {}) {
  return switchOn({ open: 'Test', ...options }, { Test: encodePuzzle(text) });
}

export function powerCycle(deck, options = {}) {
  return Deck.record(wordblock, { options, files: deck.files });
}

export const screenOf = (deck) => deck.lines().join('\n');

/** Guesses each letter at the cursor. */
export const spell = (letters) => `type ${JSON.stringify([...letters].map((letter) => `${letter}\n`).join(''))}`;

export const LAUNCH = 'double-click "WORDBLOCK"\nuntil "Welcome to"';
