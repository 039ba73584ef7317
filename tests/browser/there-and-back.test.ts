// Each game goes from one browser to another and back, by link alone.

import { expect, test } from 'vitest';
import { player as scrambledWords } from '../endurance/players/scrambled-words.ts';
import { keysFor, winningMoves } from '../roms-src/sild/moves.ts';
import { GIVE_UP_SILD } from './support/challenges.ts';
import { type Game, inBrowser, newProfile, play } from './support/index.ts';
import { startSolo } from './support/scrambled-words.ts';
import { stored } from './support/storage.ts';

interface Script {
  /** Plays a game of one's own to its end, and gives what an invitation to it must not show. */
  own(game: Game): Promise<string>;
  /** Plays a challenge that has just been accepted to its end. */
  answer(game: Game): Promise<unknown>;
  /** Ann's result, and her friends'. */
  results: [RegExp, RegExp];
}

async function tenWords(game: Game) {
  await game.speed(4);
  await game.playOut(scrambledWords);
}

const SCRIPTS: Record<string, Script> = {
  'scrambled-words': {
    async own(game) {
      const word = await startSolo(game);
      const { scramble } = await game.state();
      await tenWords(game);
      return `${word}|${scramble}`;
    },
    async answer(game) {
      await game.perform('until "START THE CLOCK"\npress Enter');
      await game.speed(4);
      await game.playOut({ ...scrambledWords, isOver: (deck) => deck.currentGame()?.outcome !== undefined });
    },
    results: [/\d+/, /\d+/],
  },
  sild: {
    async own(game) {
      await game.perform('until "Walkthrough"\ntype "md636\\n"');
      const { pattern } = await game.state();
      for (const [move] of winningMoves('medium', 636)) await game.press(...keysFor(move));
      await game.until('MATCHED!');
      return pattern[0];
    },
    answer: (game) => game.perform(GIVE_UP_SILD),
    results: [/won with 122/, /gave up/],
  },
  wordbox: {
    async own(game) {
      await game.perform(
        'click "New Game"\ntype "u"\nclick "AutoAccept"\nclick "Start Game"\nuntil "D N F E E"\ntype "frequent\\n"',
      );
      await game.perform('until "FREQUENT scores"\npress Ctrl+T\nuntil "Game over"');
      return 'DNFEE|D N F E E|FREQUENT';
    },
    answer: (game) =>
      game.perform('click "Start Game"\ntype "cares\\n"\nuntil "CARES scores"\npress Ctrl+T\nuntil "Practise"'),
    results: [/ 8/, / 2/],
  },
  wordblock: {
    async own(game) {
      await game.perform('double-click "WORDBLOCK"\nuntil "Welcome to"\npress Cmd+O\ndouble-click "Puzzle 1"');
      await expect.poll(game.state).toMatchObject({ score: 1000 });
      await game.type('t ');
      await game.perform('type "a e i o u "\nuntil "WIPED OUT"');
      return 'cairn|CAIRN|TAEIOU';
    },
    answer: (game) => game.perform('click "Start"\ntype "a e i o u z "\nuntil "WIPED OUT"'),
    results: [/failed/, /failed, 44 blocks short/],
  },
};

/** The names on the challenge as the player would send it on. */
async function namesKnownTo(game: Game) {
  await game.show('Share');
  const names = await game.dialog.locator('.standings b').allTextContents();
  await game.use('Close');
  return names.sort();
}

/** A challenge that the player has already opens with no question. */
async function openAgain(game: Game, link: string) {
  await game.follow(link);
  expect([await game.dialog.count(), await game.mode()]).toEqual([0, 'own']);
}

inBrowser('there and back', () => {
  test.each(Object.keys(SCRIPTS))(
    '%s goes round three friends, with every link opened twice and out of order',
    async (id) => {
      const { own, answer, results } = SCRIPTS[id];
      const ann = await play(id, { seed: 124 });
      const spoiler = new RegExp(await own(ann));
      const anns = await ann.link(/./, 'Ann');
      expect(anns).toMatch(/#challenge1=[\w-]+[a-z\d]$/i);

      const bob = await (await newProfile({ seed: 2 })).open(anns);
      await bob.page.getByRole('dialog', { name: 'Ann challenges you' }).waitFor();
      expect(await bob.standings()).toEqual([expect.stringMatching(results[0])]);
      expect(await bob.page.content()).not.toMatch(spoiler);
      expect(await stored(bob.page)).toEqual({});
      await bob.accept('Bob');
      await expect.poll(bob.address).toBe(`#/${id}`);
      expect(await bob.page.content()).not.toMatch(spoiler);
      await answer(bob);
      const bobs = await bob.link();
      await openAgain(bob, anns);
      expect(await namesKnownTo(bob)).toEqual(['Ann', 'Bob']);

      // Cy gets the later link first, and only then the one that he answers.
      const cy = await (await newProfile({ seed: 3 })).open(bobs);
      await cy.accept('Cy');
      await openAgain(cy, anns);
      await answer(cy);
      const cys = await cy.link();

      await ann.follow(cys);
      await ann.page.getByRole('dialog', { name: 'Cy has answered' }).waitFor();
      expect(await ann.dialog.innerText()).not.toMatch(/to beat|Accept/i);
      await ann.accept();
      for (const link of [bobs, anns, cys, bobs]) await openAgain(ann, link);
      await ann.show('Share');
      const lines = await ann.standings();
      expect(lines).toHaveLength(3);
      expect(lines.find((line) => line.includes('Ann'))).toMatch(results[0]);
      expect(lines.find((line) => line.includes('Bob'))).toMatch(results[1]);
      await ann.use('Close');
      await expect.poll(async () => (await ann.text()).toUpperCase()).toMatch(/BOB.*CY|CY.*BOB/s);

      for (const link of [cys, bobs]) await openAgain(bob, link);
      expect(await namesKnownTo(bob)).toEqual(['Ann', 'Bob', 'Cy']);
    },
    600_000,
  );

  test('a chain forks when two answer one link, and comes together with no remix lost', async () => {
    const ann = await play('gridscrabble', { seed: 1 });
    await ann.perform('press Enter\nuntil "New game"\ntype "n2r1nAnn\\n\\ns"\ntype "e8grid\\n\\n"\nuntil "Now send"');
    await ann.press('Enter');
    await ann.dialog.waitFor();
    const first = await ann.link(/./, 'Ann');

    async function joiner(name: string, seed: number, keys: string) {
      const profile = await newProfile({ seed });
      const earlier = await (await profile.open(first)).accept(name);
      await earlier.perform(`click "Join"\nuntil "for ${name}"\ntype "\\n\\n"\nuntil "It is your turn"\npress Escape`);
      await earlier.perform(`type "${keys}\\n\\n"\nuntil "Now send"`);
      // A remix that has not been sent survives a closed tab, and the older link.
      await earlier.page.close({ runBeforeUnload: true });
      const game = await profile.open(first);
      await game.perform('until "You have a newer copy"\npress Enter');
      await expect.poll(game.state).toMatchObject({ screen: 'waiting', remix: 2 });
      return [game, await game.link()] as const;
    }
    const [bob, bobs] = await joiner('Bob', 2, 'g6ski');
    const [cy, cys] = await joiner('Cy', 3, 'h8dog');

    await openAgain(cy, bobs);
    await cy.perform('until "DOG +4"\nuntil "SKI +15"\nclick "Play mine on top"');
    const joined = { remix: 3, scores: { Ann: 5, Bob: 15, Cy: 4 } };
    await expect.poll(cy.state).toMatchObject(joined);
    const latest = await cy.link();

    for (const link of [latest, bobs, first, latest]) await openAgain(ann, link);
    await openAgain(bob, latest);
    for (const game of [ann, bob]) await expect.poll(game.state).toMatchObject(joined);
    await openAgain(bob, cys);
    await bob.until('DOG');

    await ann.follow('#/');
    await ann.page.getByRole('link', { name: /Your turn.*Chain of Ann, Bob and Cy/ }).click();
    await expect.poll((await ann.ready()).state).toMatchObject(joined);
  }, 600_000);
});
