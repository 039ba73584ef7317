// Scrambled Words in ZX81 BASIC, against the analysis of the original and against the TypeScript port.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { scrambledWords } from '../../../roms-src/scrambled-words/rom.ts';
import { entriesOf, unscramble, wordsAt } from '../../../roms-src/scrambled-words/rules/words.ts';
import { amount } from '../../support/amount.ts';
import { ROM_OF, switchOn } from './support.ts';

const LISTING = readFileSync('listings/zx81/scrambled-words.bas', 'utf8');
const { source } = (await ROM_OF.zx81.language.load()).read(LISTING);
const SCRAMBLE_ROW = 6;
/** Frames between two looks at the screen. */
const GLANCE = 6;

const timerOf = (deck) => deck.lines()[2].slice(27).trim();
const wordOf = (deck) => unscramble(deck.lines()[SCRAMBLE_ROW].replaceAll(' ', ''));

function waitFor(deck, isReady) {
  for (let frames = 0; !isReady(); frames += GLANCE) {
    if (frames > 5000) throw new Error(`It never came. The screen says:\n${deck.lines().join('\n')}`);
    deck.advance(GLANCE);
  }
}

/** The screen, with the scramble's letters hidden, since the two programs draw different words. */
function layoutOf(deck) {
  const hidden = (row) => row.replace(/\w/g, '?');
  // BASIC's text layer has an inverse space as a block, and the port's as a space.
  const rows = deck.lines().map((row) => row.replaceAll('█', ' ').trimEnd());
  return rows.map((row, at) => (at === SCRAMBLE_ROW ? hidden(row) : row.replace(/(?<=WAS )\w+/, hidden)));
}

function giveNames(deck) {
  deck.perform('until "START"\npress Enter\nuntil "PLAYER 1"\nwait 1s\ntype "Ada\\n"');
  deck.perform('until "PLAYER 2"\nwait 1s\ntype "Clive\\n"');
  return deck;
}

const start = (program, region = 'ntsc') => switchOn('zx81', { program, options: { region } });

test('it fits 16K, and says what it is in a REM and on its title', async () => {
  expect(source.write('.p', 'game').length).toBeLessThan(15 * 1024);
  expect(source.listing()).toMatch(/^ *10 REM A RECONSTRUCTION/m);
  (await start(LISTING)).perform('until "THIS IS A RECONSTRUCTION"');
});

test("it has the port's words, with the repeats on the lines where the original had them", () => {
  const lines = Array.from(LISTING.matchAll(/^(\d+) LET A\$=.*"(\w+)"/gm), ([, line, words]) => ({ line, words }));
  expect(lines.map(({ words }) => words).join('')).toBe(wordsAt(2));
  const linesWith = (word) => lines.filter(({ words }) => entriesOf(words).includes(word)).map(({ line }) => line);
  for (const word of ['FRONT', 'OTHER', 'LOWER', 'ORDER', 'CARRY']) expect(linesWith(word)).toEqual(['780', '820']);
  for (const word of ['SWEET', 'FLOAT']) expect(linesWith(word)).toEqual(['810', '820']);
});

/** From the word's appearing until the time is up. */
function secondsOfCountdown(deck) {
  deck.perform('until "TIME"');
  const first = deck.frame;
  waitFor(deck, () => deck.lines()[14].includes('TIME IS UP'));
  expect(timerOf(deck)).toBe('0');
  return (deck.frame - first) / deck.frameRate;
}

// On the real ROM, a loop of this shape took 53.0 s in a program of 17 lines, and 57.1 s in a longer one.
test('the countdown, cut out of the listing, takes as long as on a real TS1000, within 5%', async () => {
  const loop = LISTING.match(/^(375|376|390|400|410|730|750|755|760|770) .*/gm);
  const seconds = secondsOfCountdown(await start([...loop, '735 STOP'].join('\n')));
  expect(Math.abs(seconds / 53 - 1)).toBeLessThan(0.05);
});

test('the countdown in the whole listing takes 57 s on a TS1000, within 5%', async () => {
  const deck = giveNames(await start(LISTING));
  const first = secondsOfCountdown(deck);
  // Typing makes four more variables, which slows every later word a little.
  deck.perform('until "ROUND 1"\nuntil "TIME"\nwait 1s');
  deck.perform(`type "${wordOf(deck)}"\nuntil "ROUND 1"`);
  for (const seconds of [first, secondsOfCountdown(deck)]) expect(Math.abs(seconds / 57 - 1)).toBeLessThan(0.05);
});

const FORMS = [
  { kind: '.P file', program: source.write('.p', 'game') },
  { kind: 'listing', program: LISTING },
].slice(0, amount(1, 2));

test.for(FORMS)("the $kind plays a whole game on the port's screens", async ({ program }) => {
  const [listing, port] = [await start(program), await Deck.record(scrambledWords, { seed: 1 })];

  /** The port prints a screen at once, and the listing bit by bit. */
  function expectSameScreen(text, isCompared = (_row) => true) {
    port.perform(`until "${text}"`);
    const rowsOf = (deck) => layoutOf(deck).filter((_, row) => isCompared(row));
    const wanted = rowsOf(port);
    waitFor(listing, () => layoutOf(listing).some((row) => row.includes(text)));
    for (let frames = 0; frames < 200 && `${rowsOf(listing)}` !== `${wanted}`; frames += GLANCE)
      listing.advance(GLANCE);
    expect(rowsOf(listing)).toEqual(wanted);
  }

  // The rows that are left out have the port's menus and best score, and the listing's notice.
  expectSameScreen('START AGAIN', (row) => row < 16 || row === 21);
  for (const deck of [listing, port]) giveNames(deck);
  for (let turn = 0; turn < 20; turn++) {
    expectSameScreen('GET READY');
    for (const deck of [listing, port]) deck.perform('until "TIME"');
    expectSameScreen('60');
    if (turn === 2) {
      const scramble = listing.lines()[SCRAMBLE_ROW];
      for (const deck of [listing, port]) deck.perform('type "zzzzz"');
      expectSameScreen('WRONG', (row) => row !== 2);
      waitFor(listing, () => !listing.lines()[14].includes('WRONG'));
      expect(listing.lines()[SCRAMBLE_ROW]).toBe(scramble);
      waitFor(port, () => !port.lines()[10].includes('Z'));
    }
    if (turn === 3) {
      for (const deck of [listing, port]) deck.perform('wait 30s');
      const word = wordOf(listing);
      expectSameScreen('THE WORD WAS');
      listing.perform(`expect "THE WORD WAS ${word}"`);
    } else {
      // The port answers at the time that the listing did, so that their scores can be compared.
      listing.perform(`wait ${turn === 5 ? 52 : turn}s\ntype "${wordOf(listing)}"\nuntil "RIGHT"`);
      waitFor(port, () => timerOf(port) === timerOf(listing));
      port.perform(`type "${wordOf(port)}"`);
      expectSameScreen('YOU SCORE', (row) => row !== 10);
    }
    if (turn < 19) expectSameScreen(`ROUND ${(turn >> 1) + 1}`);
  }
  expectSameScreen('ADA WINS', (row) => row < 14 || row === 19);
  listing.perform('press N\nuntil "9/725"');
});
