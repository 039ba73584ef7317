import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOARD, enter, fileOf, powerCycle, START, soundsOf, switchOn } from './support.ts';

/** Leaves all seven of its usual files on the disk, and a second game running. */
const EVERYTHING = [
  'press Ctrl+A\ntype "Zoë\\n"',
  'press Ctrl+K\npress Down\ntype "t\\n"',
  'press Shift+Ctrl+S\npress Tab\ntype "tw\\n\\n"',
  `${START}\n${enter('frequent')}\nwait 180s`,
  `${START}\npress Ctrl+R\nwait 62s`,
].join('\n');

describe('a power cycle', () => {
  test('keeps the roster, prefs, sounds, high scores and last game', async () => {
    const deck = await powerCycle(await switchOn(EVERYTHING));
    deck.perform(`press Ctrl+U\n${enter('zzzz')}`);
    expect(soundsOf(deck)).toEqual(['Tot']);
    deck.perform('press Ctrl+C\npress Up\npress Enter');
    deck.perform('press Ctrl+L\nexpect "Zoë"\npress Enter\npress Ctrl+K\nexpect "Thin Highlighted"\npress Enter');
    deck.perform('press Ctrl+H\nexpect "1. 8 Guest"\npress Ctrl+W\nexpect "FREQUENT 8"');
  });

  test('brings a running game back paused, at most five seconds the richer', async () => {
    const deck = await powerCycle(await switchOn(`${START}\n${enter('cares')}\npress Ctrl+R\nwait 64s`));
    expect(deck.state()).toMatchObject({
      screen: 'paused',
      board: BOARD,
      seconds: 60,
      rotation: 1,
      players: [{ words: ['CARES'] }],
    });
    deck.perform('click "Unpause"\nwait 120s\nexpect "HiScore!"');
    expect((await powerCycle(deck)).state().screen).toBe('welcome');
  });

  test('opens High Scores on the table last viewed, until another game is played', async () => {
    const deck = await powerCycle(await switchOn('press Ctrl+H\ntype "5eu"\npress Up'), 'press Ctrl+H');
    expect(deck.describe()[0]).toBe('5 minutes, Exponential, Unique Only, 3 players: 0 high scores.');
    deck.perform(`${START}\nwait 180s\npress Ctrl+H`);
    expect(deck.describe()[0]).toBe('3 minutes, Linear: 0 high scores.');
  });

  test('loses nothing whenever the game says that it is at rest', async () => {
    const deck = await switchOn();
    const rests = ['press Ctrl+N', 'click "AutoAccept"', 'press Ctrl+U', enter('cares'), 'wait 3s\nsuspend'].map(
      (lines) => {
        deck.perform(lines);
        return deck.atRest();
      },
    );
    expect(rests).toEqual([false, true, false, false, true]);
    expect((await powerCycle(deck)).state()).toEqual({ ...deck.state(), verdict: null });
  });
});

describe('a damaged file', async () => {
  const { files } = await switchOn(EVERYTHING);
  const names = [...files.keys()];

  test('of the last game is reported only when that is asked for', async () => {
    const others = [...files].filter(([name]) => name !== 'game.json');
    const deck = await switchOn('expect-no "damaged"\npress Ctrl+S\nexpect "last-game.json is damaged"\npress Enter', {
      files: new Map([...others, ['last-game.json', Uint8Array.of(1)]]),
    });
    expect([deck.state().screen, deck.files.get('last-game.json.aside')]).toEqual(['welcome', Uint8Array.of(1)]);
  });

  const readAtStart = names.filter((name) => !/^(played|last-game)/.test(name));
  test.each(readAtStart)('%s is reported and set aside, and the rest loads', async (name) => {
    const cut = files.get(name).slice(0, 30);
    const deck = await switchOn(`expect "${name} is damaged"\npress Enter`, {
      files: new Map([...files, [name, cut]]),
    });
    expect(new Map(deck.files)).toEqual(
      new Map([...[...files].filter(([other]) => other !== name), [`${name}.aside`, cut]]),
    );
    expect(deck.state().screen).toBe(name === 'game.json' ? 'welcome' : 'paused');
  });

  test('that is sound JSON with any one value changed never breaks a screen', async () => {
    const tour = [
      'Enter',
      'Ctrl+U',
      'Ctrl+K',
      'Enter',
      'Ctrl+C',
      'Up',
      'Enter',
      'Ctrl+S',
      'Ctrl+W',
      'Ctrl+M',
      'Ctrl+H',
      'Ctrl+N',
      'Enter',
      'Enter',
    ];
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.integer({ min: -1, max: 7 }),
      fc.constantFrom([], 'AAAA', 1e9),
    );
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...names), fc.nat(), junk, async (name, pick, value) => {
        const { data } = JSON.parse(new TextDecoder().decode(files.get(name)));
        const slots = (owner) =>
          Object.keys(owner).flatMap((key) => [
            [owner, key],
            ...(typeof owner[key] === 'object' ? slots(owner[key]) : []),
          ]);
        const [owner, key] = slots(data)[pick % slots(data).length];
        owner[key] = value;
        const deck = await switchOn('', { files: new Map([...files, [name, fileOf(data)]]) });
        for (const key of tour) {
          deck.perform(`press ${key}`);
          expect(deck.lines().join()).not.toMatch(/undefined|NaN/);
        }
      }),
    );
  });

  test('that is dropped in behind a dialog is not written over', async () => {
    const deck = await switchOn('press Ctrl+A');
    deck.dropFile('roster.json', Uint8Array.of(1));
    deck.perform('type "Ann\\n"');
    expect(deck.files.get('roster.json.aside')).toEqual(Uint8Array.of(1));
  });
});

test('a saved roster that is dropped in is taken up', async () => {
  const deck = await switchOn();
  deck.dropFile('roster.json', fileOf([{ name: 'Ada', hand: 'Left' }]));
  deck.perform('press Ctrl+L\nexpect "Ada Left handed"');
});

test('the 100th player is added, and the 101st is refused kindly', async () => {
  const roster = Array.from({ length: 99 }, (_, at) => ({ name: `P${at}`, hand: 'Right' }));
  const deck = await switchOn('press Ctrl+A\ntype "Last\\n"', { files: new Map([['roster.json', fileOf(roster)]]) });
  deck.perform('press Ctrl+A\nexpect "The roster is full"\npress Enter\npress Ctrl+L\nexpect "(100 of 100)"');
});

test("a deleted player's high score stays", async () => {
  const played = `${START}\n${enter('cares')}\nwait 180s\npress Ctrl+A\ntype "Ann\\n"`;
  await switchOn(`${played}\npress Ctrl+D\npress Enter\nexpect "Guest deleted"\npress Ctrl+H\nexpect "1. 2 Guest"`);
});
