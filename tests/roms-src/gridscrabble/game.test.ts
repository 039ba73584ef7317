import { describe, expect, it } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { drive } from '../../../emulator/deck/driver.ts';
import { readTape } from '../../../emulator/tape/tape.ts';
import { gridscrabble } from '../../../roms-src/gridscrabble/rom.ts';
import { copiesOn, HEADER, opened, referee, textOf, WORKED_EXAMPLE } from './support.ts';

const GRID = `${HEADER}Fox E8 across GRID\n`;
const START = 'type "\\n\\n\\n"';
const notice = (deck) => deck.lines().slice(22).join(' ').trim();

describe('a turn', () => {
  it('moves the word with the arrows, to the edge and no further', async () => {
    const deck = await opened(HEADER, 'type "ea1ox"\npress Left\npress Up\npress Right\npress Down\npress Space');
    expect(deck.state()).toMatchObject({ cursor: 'B2 down', word: 'OX' });
  });

  it('goes to a square that is typed, and refuses one that is not on the board', async () => {
    const deck = await opened(HEADER, 'type "eoxz18"');
    expect(deck.state()).toMatchObject({ cursor: 'Z18 across', word: 'OX' });
    deck.perform('type "a19"');
    expect([deck.state().cursor, notice(deck)]).toEqual(['A1 across', expect.stringContaining('from A1 to Z18')]);
  });

  it('follows a drag, and turns on a second click or the right button', async () => {
    const deck = await opened(HEADER, 'press E\ndrag 20 12 to 52 68 to 300 300');
    const cursorAfter = (lines) => deck.perform(lines) ?? deck.state().cursor;
    expect(['wait 1', 'click 52 68', 'right-click 20 12'].map(cursorAfter)).toEqual([
      'E8 across',
      'E8 down',
      'A1 across',
    ]);
  });

  it('does not turn for a press that a suspend cut short', async () => {
    const deck = await opened(HEADER, 'type "ee8"\nmove 52 68\nbutton-down left\nsuspend\nbutton-up left\nmove 20 12');
    expect(deck.state().cursor).toBe('E8 across');
  });

  it('snaps a word to every legal place, nearest first, and round again', async () => {
    const deck = await opened(GRID, 'type "eh9dig"');
    const tour = [1, 2, 3, 4].map(() => deck.perform('press Tab') ?? deck.state().cursor);
    expect(tour).toEqual(['H8 down', 'G7 down', 'E6 down', 'H8 down']);
    deck.perform('press Shift+Tab');
    expect(deck.state().cursor).toBe('E6 down');
  });

  it.each([
    ['zoo', 'ZOO fits nowhere.'],
    ['gdg', 'GDG is not in the dictionary.'],
    ['grid', 'GRID has been played before.'],
  ])('says why %s cannot be snapped', async (word, message) => {
    expect(notice(await opened(GRID, `type "e${word}\\t"`))).toBe(message);
  });

  it('refuses an illegal word with a beep, and keeps it to be mended', async () => {
    const deck = await opened(HEADER, 'type "enasa"');
    deck.takeSounds();
    deck.perform('press Enter');
    expect(deck.takeSounds().map(({ name }) => name)).toEqual(['refuse']);
    deck.perform('press L');
    expect([deck.state().word, notice(deck)]).toEqual(['NASAL', 'Earns 6']);
  });

  it.each([
    ['a held Enter', 'key-down Enter\nwait 3s\nkey-up Enter'],
    ['a double tap on Play', 'double-click 240 20'],
    ['a double tap on Skip', 'double-click 240 116'],
    ['No', 'press Enter\nclick "No"'],
  ])('commits nothing on %s', async (_, lines) => {
    expect((await opened(HEADER, `type "eox"\n${lines}`)).state()).toMatchObject({ remix: 0, word: 'OX' });
  });

  it('tells a screen reader the turn, the cursor, the scores and the words, and not every square', async () => {
    const deck = await opened(GRID, 'type "eg8"');
    expect(deck.describe()).toEqual([
      "It is Owl's turn.",
      "The cursor is at G8 down: Fox's I, triple word.",
      'Fox, red, has 21 points and 0 Charges.',
      'Owl, cyan, has 0 points and 0 Charges.',
      'GRID, E8 across, by Fox.',
      'Build from GRID.',
    ]);
    expect(deck.text().filter(({ box }) => box.y < 19 * 8 && box.x < 28 * 8)).toEqual([]);
  });
});

describe('what the game says', () => {
  it('warns of the skip that ends the game', async () => {
    const deck = await opened(HEADER + 'Fox skip\nOwl skip\n'.repeat(3), 'type "e+"');
    expect(notice(deck)).toContain('may have 26 letters');
    deck.perform('type "\\n+"');
    expect(notice(deck)).toBe('This skip ends the game.');
  });

  it('gives the news of an attack, and still says whose turn it is and what to do', async () => {
    const deck = await opened(`${GRID}Owl G6 down SKI`, 'press E');
    expect(
      deck
        .lines()
        .slice(22)
        .map((line) => line.trim()),
    ).toEqual(['Owl: SKI +15, Fox -16', 'Fox, cross your own word']);
  });

  it('tells a player who only extends their word that it is not crossing it', async () => {
    const deck = await opened(`${GRID}Owl skip`, 'type "ee8"');
    deck.perform(`${deck.state().cursor.endsWith('down') ? 'press Space\n' : ''}type "grids\\n"`);
    expect(notice(deck)).toMatch(/^Extending a word is not crossing/);
  });

  it('does not start a computer on its own', async () => {
    const game = (await drive(gridscrabble)).play('type "\\nn1rs"\nexpect "Nobody to play"\npress Enter');
    expect(game.state().screen).toBe('setup');
  });
});

describe('fast typing', () => {
  const afterGrid = async (keys) => (await drive(gridscrabble)).play(`${START}\ntype "e8grid\\n\\n"\n${keys}\nwait 5s`);

  it('loses nothing while the computer thinks', async () => {
    const game = await afterGrid(
      'type "pocx"\npress Backspace\ntype "k"\nexpect "Your word: POCK"\nwait 45\ntype "et"',
    );
    expect(game.state()).toMatchObject({ remix: 2, word: 'POCKET' });
  });

  it('takes no notice of one Enter too many', async () => {
    expect(notice(await afterGrid('press Enter'))).toMatch(/^Owl: /);
  });

  it('plays a hint that is accepted before it has been found', async () => {
    expect((await afterGrid('wait 3s\ntype "?\\n\\n"')).state().remix).toBe(4);
  });
});

describe('joining from the menu', () => {
  const JOIN = 'press Escape\ntype "jDee\\n\\n"';
  const turns = (deck, count) =>
    Array.from({ length: count }, () => [deck.state().turn, deck.perform('type "+\\n"')][0]).join(' ');

  it.each([
    ['Fox first', 'Fox Owl Dee Fox'],
    ['Dee plays now', 'Dee Fox Owl Dee'],
  ])('takes nobody’s turn at one screen, with "%s"', async (answer, order) => {
    expect(turns(await opened(`${GRID}Owl skip`, `press E\n${JOIN}\nclick "${answer}"`), 4)).toBe(order);
  });

  it('gives a turn on "Now send"', async () => {
    const deck = await opened('gridscrabble 1\nplayer Fox red\nFox skip', `press 1\n${JOIN}\npress Enter`);
    expect(turns(deck, 3)).toBe('Dee Fox Dee');
  });

  it('leaves the player who they were, if others play by link', async () => {
    const deck = await opened(GRID, `press 1\n${JOIN}\npress Enter`);
    expect(turns(deck, 2)).toBe('Dee Fox');
    expect(deck.state().screen).toBe('waiting');
  });
});

describe('a game', () => {
  it('can be finished against the computer by hints and the keyboard alone', async () => {
    const game = (await drive(gridscrabble)).play(START);
    for (let turn = 0; turn < 10; turn++) game.type('?').wait(50).type('\n\n').wait(50);
    game.play('until "wins!"');
    expect(referee(copiesOn(game.files())[0][0]).remixes.filter(({ word }) => word)).toHaveLength(20);
  });

  it('lets the menu stop two computers', async () => {
    const deck = await opened('gridscrabble 1\nplayer A red computer 1\nplayer B cyan computer 2', 'press E\nwait 100');
    deck.perform('press Escape\nwait 10s');
    expect(deck.state().remix).toBe(2);
    deck.perform('press Q');
    expect(deck.state()).toMatchObject({ screen: 'title', scores: {}, remix: 0 });
  });

  it('steps through its backups', async () => {
    const deck = await opened(WORKED_EXAMPLE, 'press E\npress Escape\npress B');
    const after = (key) => deck.perform(`press ${key}`) ?? deck.lines()[21].trim();
    expect(['Left', 'Up', 'Right', 'End'].map(after)).toEqual([7, 0, 1, 8].map((remix) => `Remix ${remix} of 8`));
    deck.perform('type "g9\\n"\nexpect "run from 0 to 8"');
  });

  it('has a demo of 20 to 40 seconds, with a still', async () => {
    const deck = await Deck.replay(readTape(await gridscrabble.demo(), 'demo', [gridscrabble]));
    deck.seek();
    expect(deck.frame / deck.frameRate).toSatisfy((seconds) => seconds >= 20 && seconds <= 40);
    expect(deck.chapters.map(({ name }) => name)).toContain('still');
    expect(deck.state().remix).toBeGreaterThan(15);
  });
});

describe('the disk', () => {
  it('holds the game, which Continue opens after a power cut', async () => {
    const game = (await drive(gridscrabble)).play(`${START}\ntype "e8grid\\n\\n"`);
    expect(copiesOn(game.files())[0][0]).toMatch(
      /^gridscrabble 2\nid \w{12}\nlexicon 2\nremixes 10 each\nplayer Fox red\nplayer Owl cyan computer 1\nFox E8 across GRID\n$/,
    );
    const again = (await drive(gridscrabble, { files: game.files() })).press('Enter').click('Continue');
    expect(again.state()).toMatchObject({ remix: 1, turn: 'Owl', scores: { Fox: 21, Owl: 0 } });
  });

  it('keeps an old game when a new one starts, and the players for next time', async () => {
    const game = (await drive(gridscrabble)).play('type "\\nn1n../A:b\\n\\nrs"\npress Escape\ntype "qns"');
    expect(copiesOn(game.files())).toHaveLength(2);
    expect(Object.keys(game.shares()[0].files)).toEqual(['Ab-Owl.txt']);
    game.play('expect "Remix 1 of 40"');
  });

  it('sets aside a memory that is nonsense', async () => {
    const twins = [0, 1].map(() => ({ name: 'Fox', colour: 'red' }));
    const files = { 'gridscrabble.json': JSON.stringify({ inkey: 1, data: { setup: { entrants: twins, each: 10 } } }) };
    const game = (await drive(gridscrabble, { files })).play(`press Enter\nexpect "damaged"\n${START}`);
    expect(game.state().scores).toEqual({ Fox: 0, Owl: 0 });
  });

  it.each([
    ['the loading screen', 'wait 5'],
    ['the title', 'press Enter'],
    ['New Game', 'type "\\n\\n"'],
    ['a turn', START],
    ['a question', `${START}\npress +`],
    ["a computer's turn", `${START}\ntype "+\\n"`],
    ['the backups', `${START}\npress Escape\npress B`],
  ])('opens a chain that is dropped on %s', async (_, lines) => {
    const game = (await drive(gridscrabble)).play(`${lines}\nfile "new.txt" ${JSON.stringify(WORKED_EXAMPLE)}`);
    if (game.state().screen !== 'who') game.press('Escape');
    expect(game.state()).toMatchObject({ screen: 'who', remix: 8 });
  });

  it('leaves a file that is no chain as it is', async () => {
    const game = await drive(gridscrabble, { options: { open: 'letter' }, files: { letter: 'Dear Owl' } });
    game.play('expect "letter, line 1: this is not"\npress Enter\nexpect "New game"');
    expect(textOf(game.files().letter)).toBe('Dear Owl');
  });

  it('refuses to open a file that is not there', async () => {
    const launch = { options: { open: 'chian' }, files: { chain: GRID } };
    await expect(drive(gridscrabble, launch)).rejects.toThrow('unknown file "chian"; did you mean "chain"?');
  });
});
