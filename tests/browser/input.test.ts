// Keys and pointers, judged by what reaches the tape.

import { expect, test } from 'vitest';
import { centreOf } from '../../emulator/index.ts';
import { type Game, inBrowser, newProfile, play } from './support/index.ts';
import { ID, startSolo } from './support/scrambled-words.ts';

/** Gives a function that gives the input recorded since it was last called. */
function listen(game: Game) {
  let heard = 0;
  return async () => {
    const edges = (await game.ask<string>('tape')).match(/^(key-|button-|move |suspend).*/gm) ?? [];
    const fresh = edges.slice(heard);
    heard = edges.length;
    return fresh;
  };
}

const tapped = (...keys: string[]) => keys.flatMap((key) => [`key-down ${key}`, `key-up ${key}`]);
const [ALT, CTRL, META, SHIFT] = [1, 2, 4, 8];

async function keyboardOf({ page }: Game) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type: 'keyDown' | 'keyUp', key: string, code: string, modifiers = 0) =>
    cdp.send('Input.dispatchKeyEvent', { type, key, code, modifiers });
  async function tap(key: string, code: string, modifiers = 0) {
    await send('keyDown', key, code, modifiers);
    await send('keyUp', key, code, modifiers);
  }
  return { cdp, send, tap };
}

inBrowser('the keyboard', () => {
  test('French, German and Hungarian layouts type what is on their keys', async () => {
    const game = await play(ID);
    const heard = listen(game);
    const { cdp, send, tap } = await keyboardOf(game);
    await tap('a', 'KeyQ');
    await tap('z', 'KeyY');
    await tap('ő', 'BracketLeft');
    expect(await heard()).toEqual(tapped('a', 'z', '"ő"'));

    // A shifted digit, with Shift let go first.
    await send('keyDown', '1', 'Digit1', SHIFT);
    await send('keyUp', '&', 'Digit1');
    expect(await heard()).toEqual(tapped('1'));

    await tap('Dead', 'BracketLeft');
    await cdp.send('Input.imeSetComposition', { text: '^', selectionStart: 1, selectionEnd: 1 });
    await tap('e', 'KeyE');
    await cdp.send('Input.insertText', { text: 'ê' });
    expect(await heard()).toEqual(tapped('"ê"'));
  });

  test('five letters at once all arrive, once each, and the host’s auto-repeat is ignored', async () => {
    const game = await play(ID);
    const word = await startSolo(game);
    const { send } = await keyboardOf(game);
    await game.page.keyboard.down('x');
    for (let repeat = 0; repeat < 3; repeat++) await game.page.keyboard.down('x');
    await game.page.keyboard.up('x');
    await game.wait(5);
    expect(await game.state()).toMatchObject({ typed: 'X' });
    await game.type('xxxx');
    await expect.poll(game.state).toMatchObject({ screen: 'word', typed: '' });
    await Promise.all([...word].flatMap((key) => [send('keyDown', key, `Key${key}`), send('keyUp', key, `Key${key}`)]));
    await expect.poll(game.state).toMatchObject({ wordsPlayed: 1 });
  });

  test('several keys can be held at once, and come up one at a time', async () => {
    const game = await play(ID);
    const heard = listen(game);
    for (const key of ['ArrowUp', 'ArrowRight', 'q']) await game.page.keyboard.down(key);
    await game.page.keyboard.up('ArrowRight');
    expect(await heard()).toEqual(['key-down Up', 'key-down Right', 'key-down q', 'key-up Right']);
  });

  test('two fingers hold two of the keys on the screen', async () => {
    const game = await play(ID, { device: 'phone' });
    const heard = listen(game);
    const { cdp } = await keyboardOf(game);
    if (!(await game.page.locator('.keys').isVisible())) await game.use('Keys');
    const fingerOn = async (name: string, id: number) => ({
      id,
      ...centreOf(await game.page.locator(`.phone-keys [aria-label="${name}"]`).boundingBox()),
    });
    const [q, p] = [await fingerOn('Q', 1), await fingerOn('P', 2)];
    const touch = (type, ...touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', q);
    await touch('touchStart', q, p);
    // Fingers that slide apart must not become a pinch, which would cancel both.
    await touch('touchMove', { ...q, x: q.x - 8 }, { ...p, y: p.y + 40 });
    await expect.poll(heard).toEqual(['key-down Q', 'key-down P']);
    await touch('touchEnd', q);
    await expect.poll(heard).toEqual(['key-up Q']);
    await touch('touchEnd');
    await expect.poll(heard).toEqual(['key-up P']);
  });

  test('shortcuts are on Alt by the key’s letter, F10 is Menu, AltGr types, and nothing sticks', async () => {
    const game = await play('wordbox');
    const heard = listen(game);
    const { send, tap } = await keyboardOf(game);
    expect(await game.page.locator('.how-to-play').textContent()).toMatch(/F10 is Menu.*Alt/);
    await tap('n', 'KeyL', ALT);
    await tap('F10', 'F10');
    await tap('@', 'KeyQ', CTRL | ALT);
    expect(await heard()).toEqual(tapped('Ctrl+N', 'Menu', '@'));

    await send('keyDown', 'y', 'KeyY', META);
    await send('keyUp', 'Meta', 'MetaLeft');
    expect(await heard()).toEqual(tapped('Ctrl+Y'));

    await send('keyDown', 'ArrowLeft', 'ArrowLeft');
    await game.page.evaluate(() => dispatchEvent(new Event('blur')));
    expect(await heard()).toEqual(tapped('Left'));
    expect(await game.page.locator('.key.down').count()).toBe(0);
  });

  test('on a Mac, Option is a shortcut that leaves no accent behind, and types one in a text field', async () => {
    const profile = await newProfile();
    await profile.context.addInitScript("Object.defineProperty(navigator, 'platform', { value: 'MacIntel' })");
    const game = await profile.open('#/wordbox');
    const heard = listen(game);
    const { cdp, tap } = await keyboardOf(game);
    const deadKey = async (code, text) => {
      await tap('Dead', code, ALT);
      await cdp.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
    };
    await game.until('Option+I is QuickHelp');
    await deadKey('KeyN', '˜');
    await game.press('Enter', 'Ctrl+N');
    await game.until('Add Player');
    await deadKey('KeyE', '´');
    await cdp.send('Input.insertText', { text: 'é' });
    expect(await heard()).toEqual(tapped('Ctrl+N', 'Enter', 'Ctrl+N', '"é"'));
  });

  test('a Russian layout types by the key’s place, and the page says why', async () => {
    const game = await play(ID);
    await (await keyboardOf(game)).tap('ф', 'KeyA');
    expect(await listen(game)()).toEqual(tapped('a'));
    expect(await game.notices()).toContain('only Latin letters');
  });

  test('after F6, Shift+Tab goes on past the screen', async () => {
    const game = await play('wordbox');
    const isOnScreen = () => game.page.evaluate(() => document.activeElement.matches('.typing'));
    await game.page.keyboard.press('F6');
    for (let presses = 0; presses < 10 && !(await isOnScreen()); presses++) await game.page.keyboard.press('Shift+Tab');
    expect(await isOnScreen()).toBe(true);
    await game.page.keyboard.press('Shift+Tab');
    expect([await isOnScreen(), await listen(game)()]).toEqual([false, []]);
  });

  test('the Psion’s Paste and Copy reach the visitor’s clipboard', async () => {
    const game = await play('wordbox', { context: { permissions: ['clipboard-read', 'clipboard-write'] } });
    await game.page.evaluate(() => navigator.clipboard.writeText('Łucja\r\n'));
    await game.press('Ctrl+A', 'Ctrl+V');
    await game.until('Lucja');
    await game.press('Shift+Home', 'Ctrl+C');
    await expect.poll(() => game.page.evaluate(() => navigator.clipboard.readText())).toBe('Lucja');
  });

  test('where the browser refuses its clipboard, the machine’s own serves', async () => {
    const profile = await newProfile();
    await profile.context.addInitScript("Object.defineProperty(navigator, 'clipboard', { value: undefined })");
    const game = await profile.open('#/wordbox');
    await game.press('Ctrl+A', 'Ctrl+V');
    await game.until('Nothing to paste');
    expect(await game.notices()).toContain('Paste with the keyboard');
    await game.press('B', 'o', 'Shift+Home', 'Ctrl+C', 'End', 'Ctrl+V');
    await game.until('BoBo');
  });

  test('a text field brings up a phone’s keyboard, and follows its corrections', async () => {
    const game = await play('wordbox', { device: 'phone' });
    const { cdp } = await keyboardOf(game);
    const box = game.page.getByRole('textbox', { name: 'Type or paste' });
    await game.action('New Game');
    await game.action('OK');
    await game.action('New Player');
    await expect.poll(() => box.evaluate((element) => element === document.activeElement)).toBe(true);
    for (const text of ['Z', 'Zp', 'Zpe'])
      await cdp.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    await game.until('Zpe');
    await cdp.send('Input.insertText', { text: 'Zoë ' });
    await cdp.send('Input.insertText', { text: 'Łx' });
    await game.page.keyboard.press('Backspace');
    await game.page.keyboard.press('Enter');
    await box.waitFor({ state: 'hidden' });
    expect((await game.deck()).find('Zoë L')).toHaveLength(1);
  });

  test('Tab is the game’s where its machine has a use for it, and otherwise the page’s', async () => {
    for (const [id, keys] of [
      ['gridscrabble', ['Tab', 'Shift+Tab']],
      [ID, []],
    ] as const) {
      const game = await play(id);
      await game.press('Tab', 'Shift+Tab');
      expect(await listen(game)()).toEqual(tapped(...keys));
    }
  });

  test('Ctrl+V pastes the visitor’s clipboard into a text field, and nowhere else', async () => {
    const game = await play('wordblock', { context: { permissions: ['clipboard-read', 'clipboard-write'] } });
    await game.page.evaluate(() => navigator.clipboard.writeText('From afar'));
    const heard = listen(game);
    await game.page.keyboard.press('Control+v');
    expect(await heard()).toEqual(tapped('Cmd+V'));
    await game.click('Puzzle Coder', { count: 2 });
    await game.until('Type a text');
    await game.page.keyboard.press('Control+v');
    await game.until('From afar');
    // What was copied on the machine since then comes first.
    await game.type('!');
    for (const key of 'axvv') await game.page.keyboard.press(`Control+${key}`);
    await game.until('From afar!From afar!');
  });

  test('a list that was opened with the mouse and closed again does not keep the keys', async () => {
    const game = await play('sild');
    await (await game.control('Speed', 'combobox')).click();
    await game.page.keyboard.press('Escape');
    await game.press('1');
    expect(await listen(game)()).toEqual(expect.arrayContaining(tapped('1')));
  });

  test('the keys on the screen have sticky modifiers, and are big enough for a thumb', async () => {
    const game = await play('wordbox', { device: 'phone' });
    const heard = listen(game);
    await game.press('Ctrl+N', 'n', 'N', 'Menu', '?', 'Shift+Tab');
    expect(await heard()).toEqual(tapped('Ctrl+N', 'n', 'N', 'Menu', '?', 'Shift+Tab'));
    const sizes = await game.page
      .locator('.key:visible')
      .evaluateAll((keys) => keys.map((key) => [key.clientWidth, key.clientHeight]));
    expect(sizes.filter(([width, height]) => width < 28 || height < 44)).toEqual([]);
  });
});

inBrowser('a gamepad', () => {
  /** Stands in for a gamepad. `hold` gives it a position, and waits until the page has had a frame to read it. */
  async function gamepadOf({ page }: Game) {
    await page.evaluate(`window.polls = 0; navigator.getGamepads = () => (polls++, [null, window.pad ?? null])`);
    const twoFrames = () =>
      page.evaluate('new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))');
    async function hold(pressed: number[], axes = [0, 0]) {
      const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: pressed.includes(at) }));
      await page.evaluate(`pad = ${JSON.stringify({ connected: true, mapping: 'standard', buttons, axes })}`);
      await twoFrames();
    }
    async function connect() {
      await hold([]);
      await page.evaluate(`polls = 0; dispatchEvent(new Event('gamepadconnected'))`);
    }
    async function isPolled() {
      await page.evaluate('polls = 0');
      await twoFrames();
      return page.evaluate('polls > 0');
    }
    return { hold, connect, isPolled };
  }

  test('is the arrows and Enter, and costs nothing unless it is connected', async () => {
    const game = await play('sild');
    const heard = listen(game);
    const { hold, connect, isPolled } = await gamepadOf(game);
    const isLoaded = () => game.page.evaluate(`performance.getEntries().some(({ name }) => /gamepad/.test(name))`);
    expect([await isLoaded(), await isPolled()]).toEqual([false, false]);
    await connect();
    await expect.poll(isPolled).toBe(true);
    expect(await isLoaded()).toBe(true);

    await hold([12, 0], [0.9, 0.2]);
    expect(await heard()).toEqual(['key-down Up', 'key-down Right', 'key-down Enter']);
    // The stick has eased a little, and has taken over Up from the d-pad.
    await hold([], [0.45, -1]);
    expect(await heard()).toEqual(['key-up Enter']);

    await game.page.evaluate('pad = null');
    await expect.poll(isPolled).toBe(false);
    expect(await heard()).toEqual(['key-up Up', 'key-up Right']);
    await connect();
    await hold([14]);
    expect(await heard()).toEqual(['key-down Left']);
  });

  test('works if it was connected on the shelf, but not behind a dialog or from another window', async () => {
    const game = await (await newProfile()).visit('#/');
    const { hold, connect, isPolled } = await gamepadOf(game);
    await connect();
    await (await game.follow('#/sild')).ready();
    await expect.poll(isPolled).toBe(true);
    const heard = listen(game);
    await hold([13]);
    await game.page.evaluate(`document.hasFocus = () => false; dispatchEvent(new Event('blur'))`);
    await hold([13, 15]);
    expect(await heard()).toEqual(tapped('Down'));

    await hold([]);
    await game.page.evaluate('delete document.hasFocus');
    await game.show('Share');
    await hold([0]);
    expect(await heard()).toEqual([]);
  });
});

inBrowser('the pointer', () => {
  test('a mouse hovers, has two buttons, and is followed off the screen while one is down', async () => {
    const game = await play('sild');
    const heard = listen(game);
    const [inside, outside] = await game.pagePoints([
      { x: 10, y: 20 },
      { x: 330, y: 20 },
    ]);
    await game.hands.move(inside);
    expect(await heard()).toEqual(['move 10 20']);
    await game.hands.down(inside, 'right');
    await game.hands.move(outside);
    await game.hands.up('right');
    expect(await heard()).toEqual(['button-down right', 'move 330 20', 'button-up right']);
    const menu = () =>
      document.querySelector('.screen').dispatchEvent(new Event('contextmenu', { bubbles: true, cancelable: true }));
    expect(await game.page.evaluate(menu)).toBe(false);
  });

  test('a pen is felt only when it is down, and reaches the silkscreen', async () => {
    const game = await play('wordbox');
    const heard = listen(game);
    await game.hands.move((await game.pagePoints([{ x: 300, y: 100 }]))[0]);
    expect(await heard()).toEqual([]);
    await game.page.locator('.printed[title="Menu"]').click();
    expect(await heard()).toEqual([expect.stringMatching(/^move -2\d 2\d$/), 'button-down left', 'button-up left']);
  });

  test('the wheel and a swipe scroll a list, and press nothing', async () => {
    const from = { x: 150, y: 150 };
    for (const device of ['desktop', 'phone'] as const) {
      const game = await play('wordbox', { device });
      await game.page.keyboard.press('Shift+Alt+H');
      await game.page.keyboard.press('Alt+M');
      await game.until('Find:');
      const heard = listen(game);
      await heard();
      if (device === 'phone') await game.drag([from, { x: 150, y: 110 }, { x: 150, y: 60 }]);
      else {
        await game.hands.move((await game.pagePoints([from]))[0]);
        await game.page.mouse.wheel(0, 200);
      }
      await expect.poll(() => game.ask('tape')).toMatch(/^scroll 1\d\d 1\d\d [1-9]/m);
      expect(await heard()).toEqual([]);
    }
  });

  test('the tap that follows a quick stroke is not lost', async () => {
    const game = await play('sild', { device: 'phone', options: { deal: '7' } });
    await game.drag([
      { x: 20, y: 124 },
      { x: 208, y: 104 },
    ]);
    await game.use('Tape');
    await game.page.locator('.deck').waitFor();
  });

  test('a finger drags, and one that is cancelled commits nothing', async () => {
    const game = await play('wordbox', { device: 'phone' });
    const heard = listen(game);
    const cdp = await game.page.context().newCDPSession(game.page);
    const [from, to] = await game.pagePoints([
      { x: 20, y: 30 },
      { x: 400, y: 200 },
    ]);
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
    await expect.poll(() => game.ask('tape')).toContain('suspend');
    expect(await heard()).toEqual(['move 20 30', 'button-down left', 'move 400 200', 'suspend']);
  });
});
