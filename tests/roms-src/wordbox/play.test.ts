import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { readTape } from '../../../emulator/tape/tape.ts';
import { LEXICONS } from '../../../roms-src/lexicon/loaded.ts';
import { OWN_SOUNDS } from '../../../roms-src/wordbox/art/sounds.ts';
import { wordBox } from '../../../roms-src/wordbox/rom.ts';
import { areAdjacent, findPath, parseBoard, spell } from '../../../roms-src/wordbox/rules/board.ts';
import { erase, NO_ENTRY, typeLetter } from '../../../roms-src/wordbox/rules/entry.ts';
import { startMatch } from '../../../roms-src/wordbox/rules/match.ts';
import { missedIn } from '../../../roms-src/wordbox/rules/missed.ts';
import { waveFile } from '../../emulator/psion5/support.ts';
import { BOARD, enter, START, soundsOf, switchOn } from './support.ts';

const GRID = 'L T E N P';

describe('sounds', () => {
  test('each fault has its own, and a good word has none', async () => {
    const deck = await switchOn(`${START}\n${enter('cares cat cares zzzz dnfe')}`);
    expect(soundsOf(deck)).toEqual(['Click', 'Twang', 'Dwop', 'Dwop']);
  });

  test('only misspellings make a Tot, and then a SuperTot', async () => {
    const deck = await switchOn(`${START}\n${enter('zzzz zzzz zzzz zzzz zzzz cat')}`);
    expect(soundsOf(deck)).not.toContain('Tot');
    deck.perform(`${enter(Array(10).fill('dnfe').join(' '))}\nexpect "DNFE? SuperTot!"`);
    expect(soundsOf(deck)).toEqual([...Array(4).fill('Dwop'), ...Array(5).fill('Tot'), 'SuperTot']);
  });

  test('the fanfare follows GameOver only for a high score', async () => {
    expect(soundsOf(await switchOn(`${START}\nwait 180s`))).toEqual(['GameOver']);
    expect(soundsOf(await switchOn(`${START}\n${enter('cares')}\nwait 180s`))).toEqual(['GameOver', 'Fanfare']);
  });

  test('OFF is silent', async () => {
    expect(soundsOf(await switchOn(`press Ctrl+K\ntype "o\\n"\n${START}\n${enter('cat')}\nwait 180s`))).toEqual([]);
  });

  test("a WAV file of the player's own can be chosen, and a broken one cannot", async () => {
    const files = new Map([
      ['bad.wav', Uint8Array.of(0)],
      ['own.wav', waveFile([0.5])],
    ]);
    const deck = await switchOn('press Shift+Ctrl+S\npress Tab\nclick "Folder"\npress Left\npress Enter', { files });
    deck.perform(`expect "bad.wav: not a WAV"\nclick "Name"\npress Right\ntype "\\n\\n"\n${START}\n${enter('zzzz')}`);
    expect(soundsOf(deck)).toEqual(['own.wav']);
  });

  test('all six that come with the program are audible, and under two seconds', () => {
    const recordings = Object.values(OWN_SOUNDS).map((render) => render());
    expect(recordings.map((samples) => samples.length < 16_000 && Math.max(...samples) > 0.3)).toEqual(
      Array(6).fill(true),
    );
  });
});

describe('the clock', () => {
  test('gives exactly the time limit, and drops a word in progress', async () => {
    const deck = await switchOn('press Ctrl+N\nclick "AutoAccept"\nkey-down Ctrl+U\nkey-up Ctrl+U');
    const start = deck.frame;
    deck.perform('type "cares"');
    deck.advance(start + 180 * 64 - 1 - deck.frame);
    expect(deck.state()).toMatchObject({ screen: 'playing', entry: 'CARES' });
    deck.advance(1);
    expect(deck.state()).toMatchObject({ screen: 'scores', players: [{ words: [] }] });
  });

  test.each([
    'press Ctrl+P',
    'press Menu',
    'press Ctrl+K',
    'press Ctrl+I',
    'press Shift+Ctrl+H',
    'click -30 260',
    'suspend',
  ])('stops, with the grid hidden from eyes and readers, after %s', async (line) => {
    const deck = await switchOn(`${START}\nexpect "${GRID}"\n${line}\nwait 600s\nexpect-state seconds 0`);
    expect([
      ...deck.text().filter(({ text }) => /^[A-Z]$/.test(text)),
      ...deck.describe().filter((said) => /Row/.test(said)),
    ]).toEqual([]);
  });

  test.each([
    ['pressed just after', 'wait 180s\nwait 40\nclick 605 42'],
    ['held down while', 'wait 179s\nmove 605 42\nbutton-down left\nwait 3s\nbutton-up left'],
  ])('does not start for the next player if Pause is %s time runs out', async (_, lines) => {
    const deck = await switchOn(`press Ctrl+N\npress Up\ntype "2\\n"\npress Ctrl+N\ntype "Ann\\n\\n\\n\\n"\n${lines}`);
    expect(deck.state()).toMatchObject({ screen: 'paused', turn: 1 });
    deck.perform('wait 1s\nclick 605 42\nexpect-state screen "playing"');
  });

  test('a stroke that is cut off by leaving enters nothing', async () => {
    const stroke = 'move 493 132\nbutton-down left\nmove 493 96\nmove 529 96\nmove 529 60\nexpect-state entry "CARE"';
    const deck = await switchOn(`${START}\n${stroke}\nsuspend\npress Ctrl+U\nbutton-up left`);
    expect(deck.state()).toMatchObject({ entry: '', players: [{ words: [] }] });
  });
});

test('rotation turns the pen with the grid, and is reset for the next player', async () => {
  const twoPlayers = 'press Ctrl+N\npress Up\ntype "2\\n"\npress Ctrl+N\ntype "Ann\\n\\n\\n\\n"';
  const deck = await switchOn(`${twoPlayers}\npress Ctrl+R\ndrag 457 168 to 493 168 to 493 204 to 529 204`);
  expect(deck.state().players[0].words).toEqual(['CARE']);
  deck.perform('wait 180s\nexpect-state rotation 0\nexpect-state turn 1');
});

describe('typing', () => {
  test('Del takes back a cube, Esc clears, and accents are letters', async () => {
    await switchOn(
      `${START}\ntype "réqu"\npress Backspace\nexpect-state entry "RE"\npress Escape\nexpect-state entry ""`,
    );
  });

  test('always lights a true path, if there is one', () => {
    const board = parseBoard(BOARD);
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...'EERSQUTN<'), { maxLength: 8 }), (keys) => {
        const { letters, path } = keys.reduce(
          (entry, key) => (key === '<' ? erase(board, entry) : typeLetter(board, entry, key)),
          NO_ENTRY,
        );
        const word = letters.replace(/Q$/, 'QU');
        expect(spell(board, path)).toBe(findPath(board, word) ? word : '');
        expect(
          path.every((cube, at) => path.indexOf(cube) === at && (at === 0 || areAdjacent(path[at - 1], cube))),
        ).toBe(true);
      }),
      { numRuns: 1000 },
    );
  });
});

describe('shortcuts', () => {
  test.each([
    ['the title', ''],
    ['QuickHelp', 'press Ctrl+I'],
    ['the help', 'press Shift+Ctrl+H\ntype "Keyboard ShortCuts\\n"'],
  ])('are named in %s by the keys that work in a browser', async (_, lines) => {
    const deck = await switchOn(lines, { options: { shortcuts: 'alt' } });
    const said = [...deck.lines(), ...deck.describe()].join('\n');
    expect([/Alt\+N/.test(said), /Ctrl|Control/.test(said)]).toEqual([true, false]);
  });

  test.each([
    ['between games', '', 'C P Q R U T S W M B'],
    ['in play', START, 'N D H S W M U T'],
    ['while paused', `${START}\npress Ctrl+P`, 'N D H S W M P R T'],
  ])('that make no sense %s are refused', async (_, lines, keys) => {
    const deck = await switchOn(lines);
    const { screen } = deck.state();
    for (const key of keys.split(' ')) deck.perform(`press Ctrl+${key}\nexpect "not available"\nwait 2s`);
    expect(deck.state().screen).toBe(screen);
  });
});

describe('New Game', () => {
  test.each([0, 1, 2])('is cancelled whole from dialog %i', async (passed) => {
    const deck = await switchOn(`press Ctrl+N\ntype "5${'\\n'.repeat(passed)}"\npress Escape`);
    expect([deck.state().board, deck.files.size]).toEqual([null, 0]);
  });

  test.each([
    ['one seat', '', 1],
    ['three seats', '', 3],
    ['three seats that others have', 'press Ctrl+A\ntype "Ann\\n"\npress Ctrl+A\ntype "Bob\\n"', 3],
  ])('seats Dee, Eve and Flo when they are added in turn to %s', async (_, before, seats) => {
    const add = ['Dee', 'Eve', 'Flo'].map((name) => `click "New Player"\ntype "${name}\\n"`).join('\n');
    const deck = await switchOn(`${before}\npress Ctrl+N\npress Up\ntype "${seats}\\n"\n${add}\ntype "\\n\\n"`);
    expect(
      deck
        .state()
        .players.map(({ name }) => name)
        .sort(),
    ).toEqual(['Dee', 'Eve', 'Flo']);
  });

  test('says so when a seventh newcomer finds no seat', async () => {
    const add = [...'ABCDEFG'].map((name) => `press Ctrl+N\ntype "${name}\\n"`).join('\n');
    const deck = await switchOn(`press Ctrl+N\npress Enter\n${add}\nexpect "all 6 seats are taken"\ntype "\\n\\n"`);
    expect(deck.state().players.map(({ name }) => name)).toEqual([...'ABCDEF']);
  });

  test("AutoAccept keeps each player's hand", async () => {
    const deck = await switchOn(`press Ctrl+N\ntype "\\n\\nl\\n\\n"\nwait 181s\n${START}`);
    expect(deck.zoom().x).toBe(6);
  });
});

describe('a shared board', () => {
  test('that is given as an option is played with its terms, and sets no high score', async () => {
    const friend = await switchOn('', { seed: 1, options: { board: BOARD, minutes: '1', scoring: 'exponential' } });
    expect(friend.atRest()).toBe(false);
    friend.perform(`${START}\n${enter('frequent')}\nwait 60s`);
    expect(friend.state()).toMatchObject({ screen: 'scores', board: BOARD, players: [{ score: 16 }] });
    expect(friend.files.has('high-scores.json')).toBe(false);
    friend.perform('press Ctrl+N\npress Up\npress Right\nclick "AutoAccept"');
    expect(friend.state().board).not.toBe(BOARD);
  });

  test('is offered by the Infrared icon, once', async () => {
    const deck = await switchOn(`${START}\nclick -30 120`);
    expect([deck.takeOffer()]).toEqual(deck.shares());
    deck.perform('wait 2s');
    expect(deck.takeOffer()).toBeUndefined();
  });

  test('that is no board is refused, with the reason', async () => {
    await expect(switchOn('', { options: { board: 'ABC/DEF' } })).rejects.toThrow('the board has 2 rows, and needs 5');
  });
});

test('missed words leave out what was found, and put common ones first', () => {
  const match = startMatch({ board: parseBoard(BOARD), terms: { minutes: 1, scoring: 'Linear', unique: false } }, [
    { name: 'A', hand: 'Left' },
  ]);
  const { words, all } = missedIn({ ...match, seats: [{ ...match.seats[0], words: ['FREQUENTS'] }] }, LEXICONS.at(1));
  const common = words.map((word) => LEXICONS.at(1).isCommon(word));
  expect([words[0], words.includes('FREQUENTS'), all]).toEqual([
    'INCREASED',
    false,
    { found: 1, total: words.length + 1 },
  ]);
  expect(common.lastIndexOf(true) + 1).toBe(common.indexOf(false));
});

test('a screen reader is told the rows, as they are turned', async () => {
  const deck = await switchOn(`${START}\npress Ctrl+R`);
  expect(deck.describe().slice(0, 2)).toEqual(['Row 1: E, L, E, O, D.', 'Row 2: N, T, Qu, R, N.']);
});

test('the demo finds its words in under 40 seconds', async () => {
  const deck = await Deck.replay(readTape(await wordBox.demo(), 'demo', [wordBox]));
  deck.seek();
  expect(deck.state()).toMatchObject({ screen: 'missed', board: BOARD, players: [{ score: 31 }] });
  expect(deck.frame / 64).toSatisfy((seconds) => seconds > 20 && seconds < 40);
});
