import { toBytes } from '../../../emulator/core/disk.ts';
import { Deck } from '../../../emulator/deck/deck.ts';
import { readTape } from '../../../emulator/tape/tape.ts';
import { encodePuzzle } from '../../../roms-src/wordblock/file/code.ts';
import { wordblock } from '../../../roms-src/wordblock/rom.ts';

export function switchOn(options = {}, files = {}) {
  const disk = new Map(Object.entries(files).map(([name, content]) => [name, toBytes(content)]));
  return Deck.record(wordblock, { options, files: disk });
}

/** Starts in a puzzle of this text, in a file called Test. */
export function puzzle(text, options = {}) {
  return Deck.record(wordblock, startedOn(text, options));
}

export function startedOn(text, options = {}) {
  return { options: { open: 'Test', ...options }, files: new Map([['Test', toBytes(encodePuzzle(text))]]) };
}

export async function inFirstRelease(text) {
  const file = `file Test ${JSON.stringify(encodePuzzle(text))}`;
  const tape = `inkey-tape 1\nrom wordblock\nrevision 1\noption open Test\n${file}\n\nwait 1\n`;
  const deck = await Deck.replay(readTape(tape, 'old', [wordblock]));
  deck.seek();
  deck.goLive();
  return deck;
}

export function powerCycle(deck, options = {}) {
  return Deck.record(wordblock, { options, files: deck.files });
}

export const screenOf = (deck) => deck.lines().join('\n');

/** Guesses each letter at the cursor. */
export const spell = (letters) => `type ${JSON.stringify([...letters].map((letter) => `${letter}\n`).join(''))}`;

export const LAUNCH = 'double-click "WORDBLOCK"\nuntil "Welcome to"';
export const CODER = 'double-click "Puzzle Coder"\nuntil "Type a text"';

/** What the Open dialog says beside a file. */
export function noteOn(deck, name) {
  deck.perform(`press Cmd+O\ntype ${JSON.stringify(name)}`);
  const line = deck.lines().find((each) => each.startsWith(`${name}  `));
  deck.perform('press Escape');
  return line?.slice(name.length).trim();
}
