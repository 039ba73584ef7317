import { describe, expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { readTape } from '../../../emulator/tape/tape.ts';
import { decodeText, encodeText } from '../../../emulator/text/encoding.ts';
import { sild } from '../../../roms-src/sild/rom.ts';
import { LAST_DEAL } from '../../../roms-src/sild/rules/deals.ts';
import { LEVELS, type Level } from '../../../roms-src/sild/rules/levels.ts';
import { SHAPES, widthOf } from '../../../roms-src/sild/rules/pieces.ts';
import { NO_RECORDS, placeOf, withBest } from '../../../roms-src/sild/rules/records.ts';
import { WALKTHROUGH } from '../../../roms-src/sild/screens/walkthrough.ts';
import { WAYS, winningMoves } from './moves.ts';

const start = (level: Level = 'medium', deal = 636) => Deck.record(sild, { options: { level, deal: `${deal}` } });
const powerCycle = (deck: Deck, options = {}) => Deck.record(sild, { files: deck.files, options });
const saved = (deck: Deck, name: string) => JSON.parse(decodeText(deck.files.get(name), name)).data;
const LOSE = `type "${'1t'.repeat(38)}2t3t"`;

function win(deck: Deck, way: keyof typeof WAYS = 'mouse') {
  const { level, deal, piecesLeft } = deck.state() as { level: Level; deal: number; piecesLeft: number };
  for (const [move, position] of winningMoves(level, deal).slice(40 - piecesLeft)) {
    deck.perform(WAYS[way](move, position).join('\n'));
  }
}

describe.each(['keys', 'mouse', 'taps'] as const)('by %s alone', (way) => {
  test.each(LEVELS)('a deal is won on %s', async (level) => {
    const deck = await start(level, 7);
    win(deck, way);
    expect(deck.state()).toMatchObject({ screen: 'result', status: 'won', columns: deck.state().pattern });
  });
});

describe('the hand', () => {
  test.each([
    ['a drop that misses the board', 'drag 20 124 to 90 40'],
    ['a drop off the screen', 'drag 20 124 to 300 100'],
    ['a drag that is suspended', 'move 20 124\nbutton-down left\nmove 160 100\nsuspend\nbutton-up left'],
    ['one tap on a column', 'click 20 124\nclick 160 100'],
    ['taps on two different columns', 'click 20 124\nclick 160 100\nclick 176 100'],
    ['an impossible removal', 'right-drag 20 124 to 160 100'],
    ['a click after a refused right drag', 'right-drag 20 124 to 160 100\nwait 1s\nclick 160 100'],
    ['Enter after a refused right drag', 'right-drag 20 124 to 160 100\npress Enter'],
    ['a key with no piece in hand', 'type "art"'],
  ])('%s costs nothing', async (_, lines) => {
    const deck = await start();
    const before = deck.state();
    deck.perform(lines);
    expect(deck.state()).toEqual(before);
  });

  test.each([
    ['a drop at the very top of it', 'drag 20 124 to 160 9'],
    ['a mouse that hovers and clicks', 'click 20 124\nmove 160 100\nwait 5\nclick 160 100'],
    ['a refused right drag, then the switch', 'right-drag 20 124 to 160 100\npress Up\npress Enter'],
    ['capital letters', 'type "1"\npress Right\ntype "A"'],
    ['the cursor keys of the Spectrum, and Enter', 'press 1\npress Shift+8\npress Enter'],
    ['the actions for fingers', 'type "pppp"\npress Right\npress a'],
    ['a second tap, as the screen asks', 'click 20 124\nclick 160 100\nexpect "Tap there again to add."\nclick 163 20'],
    ['a held A', 'press 1\npress Right\nkey-down a\nwait 2s'],
  ])('%s adds once to column 2', async (_, lines) => {
    const deck = await start();
    deck.perform(lines);
    expect(deck.state()).toMatchObject({ piecesLeft: 39, columns: expect.arrayContaining(['GGGLLLGG']) });
  });

  test('stops at the edges', async () => {
    const deck = await start('hard', 585);
    deck.perform('press 2\nkey-down Right\nwait 3s\nkey-up Right\nexpect "columns 6-7"');
    deck.perform('key-down Left\nwait 3s');
    expect(deck.lines()[22]).toBe('Add lime to columns 1-2.');
  });

  test('is not held up by animation or sound', async () => {
    const deck = await start();
    deck.perform(['1', 'a', '2', 't', '3', 'a'].map((key) => `key-down ${key}\nkey-up ${key}`).join('\n'));
    expect([deck.frame, deck.state().piecesLeft]).toEqual([0, 37]);
  });
});

describe('advice', () => {
  const LESSONS = 'press Space\ntype "w\\n1"\npress Right\ntype "a2"\npress Right\npress Right\ntype "r3t"';

  test('a refused right drag still offers to remove when the mouse moves on', async () => {
    const deck = await start();
    deck.perform('right-drag 20 124 to 160 100\nmove 176 100\nwait 2');
    expect(deck.lines()[22]).toMatch(/remove/i);
  });

  test('a removal warns if it would break a match', async () => {
    const saved = { level: 'easy', deal: 1, first: false, position: WALKTHROUGH };
    const deck = await Deck.record(sild);
    deck.dropFile('sild-game', encodeText(JSON.stringify({ inkey: 1, data: saved })));
    deck.perform('click "Continue"\npress Down\npress 1');
    expect(deck.lines().slice(22)).toEqual(['Remove grey from column 1.', 'That would break a match!']);
    deck.perform('press 2\npress Right\npress Right\npress Right\nexpect "Remove purple from column 4."');
    expect(deck.lines()[23]).not.toContain('break');
  });

  test.each([
    [192, 'That is too far left.'],
    [224, 'That is too far right.'],
  ])('the last lesson answers a drop at x = %i with a column that is right', async (x, answer) => {
    const deck = await Deck.record(sild);
    deck.perform(`${LESSONS}\ndrag 100 124 to ${x} 100`);
    expect(deck.lines().slice(22)).toEqual([answer, 'Put its middle on column 5.']);
    deck.perform('drag 100 124 to 208 100');
    expect(deck.state().status).toBe('won');
  });

  test('the rules list no combo wider than a piece', async () => {
    const deck = await start();
    deck.perform('type "mr"\npress Right\npress Right\nexpect "Three by one move"\nexpect-no "Four"');
    expect(Math.max(...SHAPES.map((shape) => widthOf({ shape, colour: 'G' })))).toBe(3);
  });
});

test('each kind of move has its own sound', async () => {
  const deck = await start();
  win(deck, 'keys');
  expect(deck.takeSounds().map(({ name }) => name)).toEqual(
    expect.arrayContaining(['pick', 'add', 'remove', 'trash', 'overflow+combo', 'overflow+match+win']),
  );
});

describe('the disk', () => {
  test('gives back a game in progress, which can still set a best score', async () => {
    const deck = await start();
    deck.perform('press 1\npress Right\npress A');
    expect(deck.atRest()).toBe(true);
    const again = await powerCycle(deck);
    expect(again.state()).toEqual(deck.state());
    win(again);
    expect(saved(again, 'sild-scores').medium).toEqual({ tried: [636], best: [{ score: 122, deal: 636 }] });
    expect((await powerCycle(again)).state()).toMatchObject({ screen: 'loading', level: 'medium', status: null });
  });

  test.each([
    ['a loss', `${LOSE}\nclick "Retry"`],
    ['giving up', 'type "1tmy"\nclick "Give it up"'],
  ])('counts no score after %s', async (_, lines) => {
    const deck = await start();
    deck.perform(lines);
    const again = await powerCycle(deck);
    win(again);
    again.perform('expect "Only a first attempt"');
    expect(saved(again, 'sild-scores').medium.best).toEqual([]);
  });

  test('keeps the three best scores, the earlier of a tie first', () => {
    const records = [50, 90, 0, 50, 70, 50].reduce((kept, score, deal) => {
      const place = placeOf(kept, 'hard', score);
      return place === undefined ? kept : withBest(kept, 'hard', place, { score, deal });
    }, NO_RECORDS);
    expect(records.hard.best.map(({ deal }) => deal)).toEqual([1, 4, 0]);
    expect(placeOf(NO_RECORDS, 'easy', 0)).toBeUndefined();
  });

  test('gives way to an explicit level, and keeps the game in progress', async () => {
    const deck = await powerCycle(await start(), { level: 'hard' });
    deck.perform('press Space\nexpect ">Hard<"\nclick "Continue"');
    expect(deck.state()).toMatchObject({ level: 'medium', deal: 636 });
  });

  test.each([
    ['is damaged', (text: string) => text.slice(0, 50)],
    ['is damaged', (text: string) => text.replace('"shape":"#"', '"shape":"####"')],
    ['is damaged', (text: string) => text.replace(/"box":\[.*?\]/, '"box":[null,null,null]')],
    ['newer', (text: string) => text.replace('"inkey":1', '"inkey":2')],
  ])('sets aside a game that %s, and loads the rest', async (fault, spoil) => {
    const { files } = await start();
    const spoilt = encodeText(spoil(decodeText(files.get('sild-game'), 'game')));
    const deck = await Deck.record(sild, { files: new Map([...files, ['sild-game', spoilt]]) });
    expect(
      deck
        .text()
        .map(({ text }) => text)
        .join(' '),
    ).toContain(fault);
    deck.perform('click "OK"\npress Space\nclick "Play"');
    expect(deck.state()).toMatchObject({ level: 'medium', piecesLeft: 40 });
    expect(deck.files.get('sild-game.aside')).toEqual(spoilt);
  });

  test('loses nothing to junk that is dropped over its files', async () => {
    const deck = await start();
    deck.perform('type "1t"');
    const before = new Map(deck.files);
    for (const name of ['sild-game', 'sild-scores']) {
      deck.perform(`file "${name}" "junk"\nclick "OK"`);
      expect(saved(deck, name)).toEqual(JSON.parse(decodeText(before.get(name), name)).data);
    }
  });

  test('takes up a saved game that is dropped in', async () => {
    const [from, into] = [await start('hard', 9), await start()];
    from.perform('type "1t"');
    into.dropFile('sild-game', from.files.get('sild-game'));
    expect(into.state()).toEqual(from.state());
  });

  test('sets aside one that is dropped on a result, before the next deal is saved over it', async () => {
    const [from, into] = [await start('hard', 9), await start()];
    into.perform(LOSE);
    into.dropFile('sild-game', from.files.get('sild-game'));
    into.perform('press n');
    expect(into.files.get('sild-game.aside')).toEqual(from.files.get('sild-game'));
  });
});

test('"Show me" can be paused and stepped, and leaves the result as it was', async () => {
  const deck = await start();
  deck.perform(LOSE);
  const lost = deck.state();
  deck.perform('click "Show me"\nclick "Pause"\nwait 10s\nexpect-state piecesLeft 40\nclick "Step"\nclick "Step"');
  deck.perform('wait 10s\nexpect-state piecesLeft 39\nclick "Play"\nwait 60s\nexpect-state status "won"\nclick "Done"');
  expect(deck.state()).toEqual(lost);
});

test('a screen reader is told the position and the move, and none of the graphics', async () => {
  const deck = await start();
  deck.perform('press 1\npress Right');
  expect(deck.describe()).toContain('Piece 1: grey upright three, chosen.');
  expect(deck.describe()[6]).toMatch(/^Column 6 has lime, grey\. It needs purple, grey, grey, lime/);
  const said = deck.text().map(({ text }) => text);
  expect(said).toEqual(expect.arrayContaining(['Add grey to column 2.', '1 block will go over the top.']));
  expect(said.join('')).toMatch(/^[ -~]+$/);
});

test('the entry offers the levels and the deals that there are', () => {
  expect([sild.options.level.values, sild.options.deal.range]).toEqual([LEVELS, [1, LAST_DEAL]]);
});

test('the demo wins its deal in 20 to 40 seconds', async () => {
  const deck = await Deck.replay(readTape(await sild.demo(), 'demo', [sild]));
  deck.seek();
  expect(deck.state().status).toBe('won');
  expect(Math.abs(deck.frame / deck.frameRate - 30)).toBeLessThanOrEqual(10);
});
