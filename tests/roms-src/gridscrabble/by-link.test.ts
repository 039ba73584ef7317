import { expect, it } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { readLink } from '../../../emulator/deck/link.ts';
import { shareLink } from '../../../emulator/deck/sharing.ts';
import { writeChain } from '../../../roms-src/gridscrabble/file/write.ts';
import { gridscrabble } from '../../../roms-src/gridscrabble/rom.ts';
import { selfPlay } from '../../bench/self-play.ts';
import { HEADER, lexicon, opened } from './support.ts';

const linkOf = (deck) => shareLink(gridscrabble, deck.shares()[0]);

async function follow(sender, lines) {
  const deck = await Deck.replay(readLink(linkOf(sender).fragment, [gridscrabble]));
  deck.goLive();
  deck.perform(lines);
  return deck;
}

it('goes from a starter to a joiner and back', async () => {
  const fox = await Deck.record(gridscrabble);
  fox.perform('type "\\nn2rs"\ntype "e8grid\\n\\n"\nexpect "Now send the chain on"');
  expect(fox.shares()).toMatchObject([{ label: 'The chain, 1 remix' }]);
  expect(fox.takeOffer()).toBeUndefined();
  fox.perform('press Enter');
  expect([fox.takeOffer()]).toEqual(fox.shares());
  expect(linkOf(fox).carries).toEqual(['Fox.txt']);

  const ada = await follow(fox, 'type "\\nAda\\n\\n"\nexpect "Fox: GRID +21"\ntype "\\ng6ski\\n\\n"');
  expect(ada.state()).toMatchObject({ screen: 'waiting', scores: { Fox: 5, Ada: 15 } });

  const back = await follow(ada, 'press Enter\nexpect "News 1/1. You lost 16 points"\npress Enter');
  expect(back.state()).toMatchObject({ screen: 'turn', turn: 'Fox' });
});

it('keeps a remix that has not been sent, and who made it, through a power cut', async () => {
  const { files } = await opened(HEADER, 'type "1e8grid\\n\\n"');
  const deck = await Deck.record(gridscrabble, { files });
  deck.perform('type "\\nc"');
  expect(deck.state()).toMatchObject({ screen: 'waiting', remix: 1 });
});

it('lets anyone claim the next remix but the last to play', async () => {
  const chain = `${HEADER}player Elk blue\nFox E8 across GRID\n`;
  expect((await opened(chain, 'press 3\npress Escape')).state().turn).toBe('Elk');
  expect((await opened(chain, 'press 1\npress P')).state().screen).toBe('waiting');
});

it('plays the computers that come next before the chain is sent, after which the player may go again', async () => {
  const chain = 'gridscrabble 1\nplayer Fox red\nplayer Bot green computer 1\nplayer Owl cyan\n';
  const deck = await opened(chain, 'type "1e8grid\\n\\n"\nuntil "Now send"');
  expect(deck.state().remix).toBe(2);
  deck.perform('click "Play"');
  expect(deck.state()).toMatchObject({ screen: 'turn', turn: 'Fox' });
});

it('keeps 100 remixes between six long names under 1,500 characters, address included', async () => {
  const names = ['Bartholomew', '"Anne-Sophie"', '"Grandma Jo"', 'Christopher', '"Zoë Müller"', 'Hippopotamus'];
  const { chain } = selfPlay({ strengths: [1, 2, 3, 1, 2, 3], limit: 100, seed: 2 }, lexicon);
  const colours = chain.position.players.map(({ name }) => name);
  const text = writeChain(chain).replace(/^(player )?(\w+) /gm, (line, player = '', name) =>
    colours.includes(name) ? `${player}${names[colours.indexOf(name)]} ` : line,
  );
  const deck = await opened(text, '');
  expect(deck.state().remix).toBe(100);
  expect(`https://inkey.example/games/inkey/#${linkOf(deck).fragment}`.length).toBeLessThan(1500);
  expect((await follow(deck, '')).state().scores).toEqual(deck.state().scores);
});
