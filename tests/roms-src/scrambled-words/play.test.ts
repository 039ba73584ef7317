import { describe, expect, test } from 'vitest';
import { drive } from '../../../emulator/deck/driver.ts';
import { scrambledWords } from '../../../roms-src/scrambled-words/rom.ts';
import { unscramble } from '../../endurance/players/scrambled-words.ts';

async function atFirstWord(options = {}, names = 'Ada\nClive\n', files = {}) {
  const game = await drive(scrambledWords, { seed: 12, options, files });
  return game.press('Enter').type(names).play('until "TIME"');
}

const answer = (game) => game.type(unscramble(game.state().scramble));
const frameRow = (game) => game.lines()[10].slice(9);

function finishSolo(game) {
  for (let word = 1; word < 10; word++) answer(game).play('until "ROUND"\nuntil "TIME"');
  return answer(game).play('until "GAME OVER"');
}

test('the frame, the letters and the timer are where the listing put them', async () => {
  const game = (await atFirstWord()).type('ab');
  expect(game.lines().slice(9, 12)).toEqual(['         ***********', '         *A B      *', '         ***********']);
  expect(game.lines()[2].slice(27)).toBe('60');
});

test.each([
  ['ntsc', 56],
  ['pal', 31],
])('on %s the timer shows 60 down to 0, a tick every %i frames', async (region, tick) => {
  const game = await atFirstWord({ region });
  for (let timer = 60; timer > 0; timer--) {
    expect(game.wait(tick - 1).state().timer).toBe(timer);
    expect(game.wait(1).state().timer).toBe(timer - 1);
  }
  game.wait(tick).play('expect "THE WORD WAS"');
  expect(game.state()).toMatchObject({ scores: [0, 0], wordsPlayed: 1 });
});

test('a wrong answer keeps the scramble and the timer, and a right one scores what is left', async () => {
  const game = await atFirstWord();
  const { scramble } = game.state();
  game
    .wait(56 * 10)
    .type('zzzzz')
    .wait(56 * 2);
  expect(game.state()).toMatchObject({ scramble, timer: 48, typed: '' });
  expect(answer(game).state().scores).toEqual([48, 0]);
});

test('the word is neither on the screen nor in the state before it is guessed', async () => {
  const game = await atFirstWord();
  const word = unscramble(game.state().scramble);
  expect(word).not.toBe(game.state().scramble);
  expect(JSON.stringify([game.state(), game.lines()]).replaceAll(' ', '')).not.toContain(word);
});

test('turns draw different words, even when each takes just as long', async () => {
  const game = await atFirstWord();
  const words = new Set();
  for (let turn = 0; turn < 8; turn++) {
    words.add(unscramble(game.state().scramble));
    answer(game).play('until "ROUND"\nuntil "TIME"');
  }
  expect(words.size).toBeGreaterThan(5);
});

describe('the assisted keyboard', () => {
  test('five letters within 100 ms all arrive, once each, even when the keys overlap', async () => {
    const game = await atFirstWord();
    game.play('key-down h\nwait 1\nkey-down e\nkey-up h\nwait 1\nkey-down l\nkey-up l\nkey-down l\nwait 1\nkey-down o');
    expect(frameRow(game)).toBe('*H E L L O*');
  });

  test('a held key is one letter', async () => {
    expect((await atFirstWord()).play('key-down q\nwait 5s').state().typed).toBe('Q');
  });

  test('a letter straight after a wrong answer starts the next try', async () => {
    expect(frameRow((await atFirstWord()).type('zzzzzab'))).toBe('*A B      *');
  });

  test('other keys, and keys typed before the word appears, are dropped', async () => {
    const game = (await drive(scrambledWords)).type('\nAda\n\nearly').play('until "TIME"');
    expect(game.type('1 ?\n').press('Backspace', 'Left', 'Ctrl+A').state()).toMatchObject({
      screen: 'word',
      typed: '',
    });
  });

  test('typing does not slow the timer', async () => {
    const game = (await atFirstWord()).type('z'.repeat(14 * 5));
    expect(game.state().timer).toBe(55);
  });
});

describe('the raw keyboard', () => {
  test('a tap between two passes is not seen', async () => {
    expect((await atFirstWord({ keyboard: 'raw' })).wait(10).type('abc').wait(100).state().typed).toBe('');
  });

  test('only an empty read costs a tick, and a key held too long fills the next slot', async () => {
    const game = (await atFirstWord({ keyboard: 'raw' })).play('key-down a\nwait 120');
    expect(game.state()).toMatchObject({ typed: 'AAA', timer: 60 });
  });

  test('a word can be won by holding each key across a look', async () => {
    const game = await atFirstWord({ keyboard: 'raw' });
    game.wait(40);
    for (const letter of unscramble(game.state().scramble)) game.play(`key-down ${letter}\nwait 28\nkey-up ${letter}`);
    expect(game.state().scores).toEqual([60, 0]);
  });
});

test('a letter button that is held on the raw keyboard is one letter, and the timer goes on', async () => {
  const game = (await atFirstWord({ keyboard: 'raw' })).play('key-down 2\nwait 4s');
  expect(game.state()).toMatchObject({ typed: game.state().scramble[1], timer: 57 });
});

describe('a game in progress', () => {
  test('is resumed from the title after a power cut, at the same word, timer and pace', async () => {
    const game = answer(await atFirstWord({ region: 'pal' })).play('until "ROUND"\nuntil "TIME"\nwait 5s');
    const { scramble, timer, scores, names } = game.state();
    const resumed = (await drive(scrambledWords, { files: game.files() })).press('R').play('until "TIME"');
    expect(resumed.state()).toMatchObject({ scramble, timer: timer - 1, scores, names, wordsPlayed: 1 });
    expect(resumed.play('wait 5s').state().timer).toBe(timer - 9);
  });

  test('leaves the disk when it ends', async () => {
    expect(Object.keys(finishSolo(await atFirstWord({}, '\n\n')).files())).toEqual(['best-score']);
  });

  test.each([{ names: 'AB' }, { names: [] }, { scrambles: ['QQQQQ'] }, { ticks: [99] }, { ticks: [''] }, { timer: 0 }])(
    'is set aside if it has %j',
    async (fault) => {
      const sound = { region: 'pal', keyboard: 'raw', names: ['A'], scrambles: ['CIEEP'], ticks: [], timer: 9 };
      const files = { 'game-in-progress': JSON.stringify({ inkey: 1, data: { ...sound, ...fault } }) };
      const game = (await drive(scrambledWords, { files })).press('R').play('expect "THE GAME IS DAMAGED"');
      expect(Object.keys(game.files())).toEqual(['game-in-progress.aside']);
    },
  );
});

describe('the best score', () => {
  test('outlives a power cycle', async () => {
    const game = finishSolo(await atFirstWord({}, 'Zoë\n\n'));
    expect((await drive(scrambledWords, { files: game.files() })).lines().join()).toContain('BEST SCORE 600 BY ZOE');
  });

  test.each([
    ['{"inkey":1,"data":{"name":7,"score":1}}', 'DAMAGED'],
    ['{"inkey":2,"data":{}}', 'TOO NEW'],
  ])('in the file %s is set aside, and never overwritten', async (content, cause) => {
    const files = { 'best-score': content };
    (await drive(scrambledWords, { files })).play(`expect "${cause}"`);
    const disk = finishSolo(await atFirstWord({}, '\n\n', files)).files();
    expect(new TextDecoder().decode(disk['best-score.aside'])).toBe(content);
    expect(new TextDecoder().decode(disk['best-score'])).toContain('600');
  });
});
