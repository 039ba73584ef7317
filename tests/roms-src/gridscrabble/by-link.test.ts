import { describe, expect, it } from 'vitest';
import { cardsAmong } from '../../../emulator/challenge/cards.ts';
import {
  invitationInFile,
  invitationOnTape,
  invitationTo,
  ownerOfFile,
} from '../../../emulator/challenge/invitation.ts';
import { Deck } from '../../../emulator/deck/deck.ts';
import { readLink } from '../../../emulator/deck/link.ts';
import { shareLink } from '../../../emulator/deck/sharing.ts';
import { encodeText } from '../../../emulator/index.ts';
import { CATALOGUE } from '../../../roms-src/catalogue.ts';
import { writeChain } from '../../../roms-src/gridscrabble/file/write.ts';
import { gridscrabble } from '../../../roms-src/gridscrabble/rom.ts';
import { selfPlay } from '../../bench/self-play.ts';
import { Friend } from '../../support/friend.ts';
import { copiesOn, founder, HEADER, joiner, lexicon, opened, SKIP } from './support.ts';

const cardOf = ({ deck }) => cardsAmong(deck.files)[0];
const chainOf = (text) => invitationTo(gridscrabble, { terms: text, results: [] });

/** Ann has sent GRID to Bob, who has answered SKI, and to Cy, who has answered with these keys. */
async function forked(keys = 'h8dog') {
  const ann = await founder();
  const first = await ann.send();
  return { ann, first, bob: await joiner('Bob', first, 'g6ski'), cy: await joiner('Cy', first, keys) };
}

it('gives a joiner a name that the Spectrum can show', async () => {
  const vera = await joiner('Вера', await (await founder()).send());
  expect(Object.keys(vera.deck.state().scores)).toEqual(['Ann', 'Vera']);
});

it('goes from a founder to a joiner and back, and Send leaves no box to close', async () => {
  const ann = await founder();
  expect(ann.deck.takeOffer()).toBeUndefined();
  ann.play('press Enter');
  expect([[ann.deck.takeOffer()], ann.deck.state().screen]).toEqual([ann.deck.shares(), 'waiting']);

  const bob = await joiner('Bob', await ann.send(), 'g6ski');
  expect(bob.invitation).toMatchObject({ title: 'Chain of Ann', note: 'Remix 1 of 20: Ann, GRID +21' });
  expect(cardOf(bob)).toMatchObject({
    id: bob.invitation.id,
    title: 'Chain of Ann and Bob',
    status: 'waiting',
    detail: 'Ann to move · Bob 15, Ann 5 · Remix 2 of 20: Bob, SKI +15',
    from: 'Ann',
  });

  await ann.open(await bob.send());
  ann.play('expect "News 1/1. You lost 16 points"\nexpect "It is your turn"\npress Enter');
  expect(ann.deck.state()).toMatchObject({ screen: 'turn', turn: 'Ann' });
  expect(cardsAmong(ann.deck.files)).toMatchObject([{ status: 'my-turn', people: ['Bob'] }]);
  expect(ann.deck.currentGame()).toEqual({
    title: 'Chain of Ann and Bob',
    isOnDisk: true,
    challenge: bob.invitation.id,
  });
});

it('is one game, which Continue opens at its newest, however many links have carried it', async () => {
  const ann = await founder();
  const first = await ann.send();
  const bob = await joiner('Bob', first, 'g6ski');
  for (const [to, from] of [
    [ann, bob],
    [bob, ann],
    [ann, bob],
  ])
    (await to.open(await from.send())).play(`press Escape\n${SKIP}`);
  (await ann.switchOn()).play('press Enter');
  expect(ann.deck.currentGame()).toMatchObject({ isOnDisk: true, challenge: bob.invitation.id });
  expect(ann.play('click "Continue"').deck.state()).toMatchObject({ screen: 'waiting', remix: 5 });

  (await ann.open(first)).play('expect "You have a newer copy"\nexpect "had 1 remix"\npress Enter');
  expect(ann.deck.state()).toMatchObject({ screen: 'waiting', remix: 5 });
  (await ann.open(await ann.send())).play('expect "Nothing new"');
  expect(copiesOn(ann.deck.files).flat()).toHaveLength(1);
});

it('grows by ten remixes with each player after the second', async () => {
  const bob = await joiner('Bob', await (await founder()).send(), 'g6ski');
  const cy = await joiner('Cy', await bob.send());
  await cy.play(SKIP).send();
  expect([bob.sent.note, cy.sent.note]).toEqual([
    expect.stringContaining('2 of 20'),
    expect.stringContaining('3 of 30'),
  ]);
});

it('shows the end to the player who did not make the last remix', async () => {
  const text = `${HEADER}remixes 2\nFox E8 across GRID\n`;
  const fox = (await new Friend(gridscrabble, 'Fox').open(await chainOf(text))).play('press Enter');
  (await fox.open(await chainOf(`${text}Owl skip`))).play(
    'expect "That ended the game"\npress Enter\nexpect "Fox wins!"',
  );
  expect([fox.deck.currentGame().outcome, cardOf(fox).status]).toEqual(['won with 21', 'done']);
});

describe('who the player is', () => {
  it('is still asked when the link is opened again, or the game is', async () => {
    const link = await (await founder()).send();
    const bob = await new Friend(gridscrabble, 'Bob').open(link);
    expect((await bob.open(link)).play('wait 1').deck.state().screen).toBe('who');
    expect((await bob.switchOn()).play('type "\\nc"').deck.state().screen).toBe('who');
  });

  it('starts from their name, can be corrected in mid-turn, and is remembered', async () => {
    const invitation = await chainOf(`${HEADER}player Elk blue\nFox E8 across GRID`);
    const elk = (await new Friend(gridscrabble, 'elk').open(invitation)).play('press Enter\npress Escape');
    expect(elk.deck.state().turn).toBe('Elk');
    elk.play('click "Menu"\nexpect "You are Elk."\nclick "Who am I?"\nclick "2 Owl"\npress Escape');
    expect((await elk.open(invitation)).play('press Enter').deck.state()).toMatchObject({
      screen: 'turn',
      turn: 'Owl',
    });
  });

  it('is asked once a game at one screen turns out to have been played elsewhere', async () => {
    const text = `${HEADER}Fox E8 across GRID\n`;
    const deck = await opened(text, `press E\nfile "more" ${JSON.stringify(`${text}Owl skip`)}`);
    expect(deck.state()).toMatchObject({ screen: 'who', remix: 2 });
  });
});

describe('a fork', () => {
  it('says whose remixes differ, and plays the player’s own again on top', async () => {
    const { ann, bob, cy } = await forked();
    const [bobs, cys] = [await bob.send(), await cy.send()];
    (await cy.open(bobs)).play('expect "after remix 1"\nexpect "DOG +4"\nexpect "SKI +15"\nclick "Play mine on top"');
    expect(cy.deck.state()).toMatchObject({ screen: 'waiting', remix: 3, scores: { Ann: 5, Bob: 15, Cy: 4 } });

    (await ann.open(cys)).play('wait 1');
    (await ann.open(await cy.send())).play('expect "Nothing that you played is"\npress Enter\nexpect "News 1/2"');
    (await bob.open(await cy.send())).play('expect "News 1/1"');
    expect([ann, bob].map(({ deck }) => deck.state().scores)).toEqual([cy.deck.state().scores, cy.deck.state().scores]);
  });

  it('says why a word no longer fits, and keeps it under Backups, from where it can be taken up', async () => {
    const { bob, cy } = await forked('g8ink');
    const cys = await cy.send();
    (await cy.open(await bob.send())).play('expect "Your INK cannot go on top"\nclick "Take theirs"\npress Escape');
    expect(cy.deck.state()).toMatchObject({ screen: 'turn', turn: 'Cy', scores: { Bob: 15, Cy: 0 } });
    (await cy.open(cys)).play('expect "That is another branch"\npress Enter');
    cy.play('click "Menu"\nclick "Backups"\nclick "Cy: INK"\nclick "Use"\nclick "Take theirs"');
    expect(cy.deck.state()).toMatchObject({ screen: 'waiting', scores: { Ann: 21, Cy: 15 } });
    expect(copiesOn(cy.deck.files)).toEqual([[expect.stringContaining('INK'), expect.stringContaining('SKI')]]);
  });

  it('is asked about until it is settled', async () => {
    const { bob, cy } = await forked();
    (await cy.open(await bob.send())).play('wait 1');
    expect(cardOf(cy).detail).toMatch(/^A fork to settle/);
    expect((await cy.switchOn()).play('type "\\nc"').deck.state().screen).toBe('fork');
  });

  it('in who joined seats both, in different colours', async () => {
    const first = await (await founder()).send();
    const cy = await joiner('Cy', first);
    (await cy.open(await (await joiner('Bob', first, 'g6ski')).send())).play('press Escape');
    expect(cy.deck.state()).toMatchObject({ screen: 'turn', turn: 'Cy', remix: 2 });
    expect(copiesOn(cy.deck.files)).toEqual([[expect.stringMatching(/Bob yellow.*Cy cyan/s)]]);
  });

  it('is found in a file that is dropped in mid-game, too', async () => {
    const { bob, cy } = await forked();
    cy.play(`file "Ann-Bob.txt" ${JSON.stringify(bob.deck.shares()[0].files['Ann-Bob.txt'])}`);
    expect(cy.deck.state().screen).toBe('fork');
  });
});

describe('a chain of the first release', () => {
  const UNPLAYED = 'gridscrabble 1\nlexicon 1\nremixes 20\nplayer Fox red\n';
  const PLAYED = `${UNPLAYED}player Owl cyan\nOwl E8 across GRID\n`;
  const released = (options, files) =>
    invitationOnTape(readLink(shareLink(gridscrabble, { options, files }).fragment, [gridscrabble]));

  it('is known by its founder and first remix', async () => {
    const texts = [
      PLAYED,
      `${PLAYED}player Elk blue\nElk skip`,
      PLAYED.replace('GRID', 'GRIT'),
      PLAYED.replace('Fox', 'Cod'),
    ];
    const ids = await Promise.all(texts.map(async (text) => (await chainOf(text)).id));
    expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 3]);
  });

  it('stays one chain if it was sent before its first remix', async () => {
    const fox = (await new Friend(gridscrabble, 'Fox').open(await chainOf(UNPLAYED))).play('press Enter');
    const owl = (await new Friend(gridscrabble, 'Owl').open(await chainOf(UNPLAYED))).play(`type "\\n\\n\\n"\n${SKIP}`);
    (await fox.open(await owl.send())).play('expect "News 1/1"');
    (await fox.open(await chainOf(UNPLAYED))).play('expect "You have a newer copy"');
    expect(copiesOn(fox.deck.files).flat()).toHaveLength(1);
  });

  it('stays one chain if that remix was made in the first release, too', async () => {
    const fox = (await new Friend(gridscrabble, 'Fox').open(await chainOf(UNPLAYED))).play('press Enter');
    (await fox.open(await chainOf(PLAYED))).play('expect "News 1/1"');
    expect(copiesOn(fox.deck.files)).toEqual([[PLAYED]]);
  });

  it('keeps its word list, while a new chain has the second', async () => {
    const old = (await new Friend(gridscrabble, 'Fox').open(await chainOf(UNPLAYED))).play('type "\\nhims\\n\\n"');
    expect(old.deck.state().remix).toBe(1);
    expect((await founder('intro')).deck.state().remix).toBe(1);
    await expect(chainOf(`${UNPLAYED}Fox A1 across INTRO`)).rejects.toThrow('INTRO is not in the dictionary');
  });

  it('opens from a link only if that is exactly a share', async () => {
    expect((await released({ open: 'a' }, { a: PLAYED })).challenge.terms).toBe(PLAYED);
    for (const files of [
      { a: PLAYED, b: '' },
      { b: PLAYED },
      { a: `${PLAYED}# Mine` },
      { a: PLAYED.replace('lexicon 1', 'lexicon 2') },
    ]) {
      expect(await released({ open: 'a' }, files)).toBeUndefined();
    }
  });

  it('is recognised as a file by its content', async () => {
    const text = `# Our game\r\n\r\n  ${PLAYED.replace('grid', 'Grid')}`;
    expect([text, 'Gridscrabble is fun'].map((start) => ownerOfFile(CATALOGUE, start)?.id)).toEqual([
      'gridscrabble',
      undefined,
    ]);
    expect((await invitationInFile(gridscrabble, 'ours', encodeText(text))).challenge.terms).toBe(PLAYED);
  });
});

it('says what is wrong with a link whose chain is illegal, and stores nothing', async () => {
  const deck = await Deck.record(gridscrabble, { challenge: { terms: `${HEADER}Fox A1 down QQ`, results: [] } });
  deck.perform('expect "The link, line 4"\npress Enter\nexpect "New game"');
  expect([...deck.files]).toEqual([]);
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
  const sender = (await new Friend(gridscrabble, 'Bartholomew').open(await chainOf(text))).play('wait 1');
  const link = await sender.send();
  expect(`https://inkey.example/games/inkey/${link}`.length).toBeLessThan(1500);
  const { deck } = (await new Friend(gridscrabble, 'Zed').open(link)).play('wait 1');
  expect(deck.state()).toMatchObject({ remix: 100, scores: sender.deck.state().scores });
});
