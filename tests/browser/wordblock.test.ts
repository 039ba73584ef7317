import { expect, test } from 'vitest';
import { readLink } from '../../emulator/deck/link.ts';
import { centreOf } from '../../emulator/index.ts';
import { readPuzzleFile } from '../../roms-src/wordblock/file/code.ts';
import { puzzleOf, termsOf } from '../../roms-src/wordblock/file/terms.ts';
import { wordblock } from '../../roms-src/wordblock/rom.ts';
import { begin, buy, letterOf } from '../../roms-src/wordblock/rules/attempt.ts';
import { cellOf, layOut } from '../../roms-src/wordblock/rules/layout.ts';
import { ANSWERS } from '../endurance/players/wordblock.ts';
import { inBrowser, play } from './support/index.ts';

const TEXT = ANSWERS.get('Puzzle 1');
const block = (at) => centreOf(cellOf(layOut(TEXT), at));
/** The guesses that are left after buying T, E and H. */
const GUESSES = [...'TEH'].reduce(buy, begin(TEXT)).shut.map((at) => [letterOf(TEXT[at]), at]);

const scoreIs = (game, score) => expect.poll(async () => (await game.state()).score).toBe(score);

inBrowser('WORDBLOCK', () => {
  test('a mouse buys, thinks better of a guess, and drags its way to the last block', async () => {
    const game = await play('wordblock');
    await game.click('WORDBLOCK', { count: 2 });
    await game.until('Welcome to');
    await game.click('File');
    await game.click('Open…');
    await game.click('Puzzle 1', { count: 2 });
    await scoreIs(game, 1000);
    for (const letter of 'TEH') await game.click(letter);
    await scoreIs(game, 600);
    await game.drag(['X', block(4), { x: 20, y: 40 }]);
    await game.until('nothing lost');
    for (const [letter, at] of GUESSES) await game.drag([letter, block(at)]);
    await game.until('Magnificent!');
    const end = { status: 'solved', shown: TEXT, score: 600 + 5 * GUESSES.length * (GUESSES.length + 1) };
    expect(await game.state()).toMatchObject(end);
    expect((await game.deck()).state()).toMatchObject(end);
  });

  test('one finger that misses by 10 pixels does the same, and no tap on the screen is a move', async () => {
    const game = await play('wordblock', { device: 'phone' });
    const tap = (target) => game.click(target, { miss: 10 });
    await tap('WORDBLOCK');
    await game.until('Welcome to');
    await tap('File');
    await tap('Open…');
    await tap('Puzzle 1');
    await game.action('Open');
    await tap('Z');
    await tap(block(30));
    await tap('T');
    await expect.poll(game.state).toMatchObject({ puzzle: 'Puzzle 1', score: 1000, selected: 'T' });
    for (const letter of 'TEH') {
      await tap(letter);
      await game.action('Buy');
    }
    await scoreIs(game, 600);
    await tap(block(4));
    if ((await game.state()).cursor !== 4) await game.action('Previous');
    for (const [letter] of GUESSES) {
      await tap(letter);
      await game.action('Guess');
    }
    await game.until('Magnificent!');
    expect((await game.deck()).state()).toMatchObject({ status: 'solved', shown: TEXT });
  });

  test('a puzzle leaves the Coder as a file, and as a challenge that holds it coded', async () => {
    const game = await play('wordblock');
    await game.click('Puzzle Coder', { count: 2 });
    await game.until('Type a text');
    await game.type('Hi there');
    await game.click('Send…');
    await game.dialog.getByLabel('Your name').fill('Ann');
    await game.use('OK');
    const file = await game.download('Save as file');
    // A replay would show the text being typed.
    expect(await game.dialog.innerText()).not.toMatch(/replay/i);
    expect(readPuzzleFile(file.bytes, file.name)).toBe('Hi there');

    const { challenge } = readLink(new URL(await game.link(/My Puzzle/)).hash, [wordblock]).header;
    expect(file.name).toMatch(/\.puzzle$/);
    expect(challenge.terms).toBe(termsOf(puzzleOf('My Puzzle', 'Hi there')));
  });
});
