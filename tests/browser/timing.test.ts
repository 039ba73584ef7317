// Time, by a browser whose animation frames, timers and clock the test hands out itself. No real time is measured.

import { expect, test } from 'vitest';
import { type Game, inBrowser, newProfile } from './support/index.ts';

const BY_HAND = `{
  let waiting = [];
  let time = performance.now() + 1e6;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const timers = new Map();
  let timersSet = 0;
  performance.now = () => time;
  window.setTimeout = (callback, delay = 0) => (timers.set(++timersSet, { callback, due: time + delay }), timersSet);
  window.clearTimeout = (timer) => timers.delete(timer);
  window.draw = (count, hertz) => {
    for (; count > 0; count--) {
      time += 1000 / hertz;
      for (const [timer, { callback, due }] of [...timers]) if (due <= time && timers.delete(timer)) callback();
      counts.asked += Math.sign(waiting.length);
      for (const callback of waiting.splice(0)) callback(time);
    }
  };
  window.counts = { asked: 0, drawn: 0, sounds: 0 };
  const count = (owner, method, name) => {
    const original = owner.prototype[method];
    owner.prototype[method] = function (...args) { counts[name]++; return original.apply(this, args); };
  };
  count(CanvasRenderingContext2D, 'putImageData', 'drawn');
  count(CanvasRenderingContext2D, 'drawImage', 'drawn');
  count(AudioBufferSourceNode, 'start', 'sounds');
  const Context = AudioContext;
  window.AudioContext = function () { return (window.audio = new Context()); };
}`;

async function byHand(address: string): Promise<Game> {
  const profile = await newProfile();
  await profile.context.addInitScript(BY_HAND);
  const game = await profile.visit(address);
  await settle(game);
  return game;
}

async function settle(game: Game) {
  await expect.poll(() => game.page.evaluate('window.inkeyProbe?.busy()')).toBe(false);
  await game.page.evaluate('draw(60, 60)');
}

/** How many machine frames pass while the browser draws so many times. */
async function framesIn(game: Game, count: number, hertz: number) {
  const before = await game.frame();
  await game.page.evaluate(`draw(${count}, ${hertz})`);
  return (await game.frame()) - before;
}

const setHidden = (game: Game, hidden: boolean) =>
  game.page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

const count = (game: Game, name: string) => game.page.evaluate<number>(`counts.${name}`);

inBrowser('timing', () => {
  test('ten seconds are 599 frames at any refresh rate, times the speed; a stall is not caught up', async () => {
    const game = await byHand('#/scrambled-words');
    for (const hertz of [144, 60, 30, 10]) expect([599, 600]).toContain(await framesIn(game, 10 * hertz, hertz));
    expect(await framesIn(game, 1, 1 / 60)).toBeLessThanOrEqual(15);
    await game.speed(0.25);
    expect([149, 150]).toContain(await framesIn(game, 600, 60));
    await game.speed(8);
    expect([4794, 4795]).toContain(await framesIn(game, 600, 60));
  });

  test('a hidden tab stands still, lets go of its keys on tape, and drops the backlog', async () => {
    const game = await byHand('#/scrambled-words');
    await game.page.keyboard.down('a');
    await setHidden(game, true);
    expect(await framesIn(game, 300, 60)).toBe(0);
    await setHidden(game, false);
    expect(await framesIn(game, 1, 1 / 600)).toBe(0);
    expect(await game.ask('tape')).toMatch(/key-down a\n(#.*\nsync \w+\n)?suspend\n/);
    expect(await framesIn(game, 60, 60)).toBeGreaterThanOrEqual(59);
  });

  test('an unchanged screen is not redrawn', async () => {
    const game = await byHand('#/scrambled-words');
    await game.press('Enter');
    await framesIn(game, 120, 60);
    await game.until('NAME');
    const drawn = await count(game, 'drawn');
    await game.press('Left', 'Up');
    await framesIn(game, 600, 60);
    expect(await count(game, 'drawn')).toBe(drawn);
    await game.press('a');
    await framesIn(game, 600, 60);
    expect(await count(game, 'drawn')).toBe(drawn + 2);
  });

  test('a still screen sleeps, and a key that wakes it goes on the tape at the time that has passed', async () => {
    const game = await byHand('#/scrambled-words');
    await game.press('Enter');
    await framesIn(game, 120, 60);
    await game.page.keyboard.press('a');
    await game.page.evaluate('counts.asked = 0, draw(630, 60)');
    expect(await count(game, 'asked')).toBeLessThan(30);
    await game.page.keyboard.press('b');
    expect(await game.ask('tape')).toMatch(/key-up a\n(sync \w+\n)?wait (629|630)\nkey-down b/);
  });

  test('a paused deck, or one behind a dialog, asks for no animation frames', async () => {
    const game = await byHand('#/scrambled-words');
    const click = (name: string) => game.page.getByRole('button', { name, exact: true }).dispatchEvent('click');
    const askedFor = () => game.page.evaluate('draw(2, 60), counts.asked = 0, draw(300, 60), counts.asked');
    expect(await askedFor()).toBeGreaterThan(0);
    await click('Pause');
    await expect.poll(askedFor).toBe(0);
    await click('Play');
    expect(await framesIn(game, 61, 60)).toBeGreaterThanOrEqual(59);
    await click('Options');
    await expect.poll(askedFor).toBe(0);
    await click('Close');
    await expect.poll(() => framesIn(game, 60, 60)).toBeGreaterThanOrEqual(59);
  });

  test('sound starts with the first key, and mute is shown and remembered', async () => {
    const game = await byHand('#/sild');
    const makeNoise = async () => {
      for (const key of ['Space', 'Enter', 'Enter', '1', 'a', '2', 't']) {
        await game.page.keyboard.press(key);
        await framesIn(game, 120, 60);
      }
      return count(game, 'sounds');
    };
    expect(await makeNoise()).toBeGreaterThan(0);
    await expect.poll(() => game.page.evaluate('audio.state')).toBe('running');
    await game.page.getByRole('button', { name: 'Mute' }).dispatchEvent('click');
    await game.page.reload();
    await settle(game);
    expect(await game.page.getByRole('button', { name: 'Mute' }).getAttribute('aria-pressed')).toBe('true');
    expect(await makeNoise()).toBe(0);
    await game.page.getByRole('button', { name: 'Mute' }).dispatchEvent('click');
    expect(await makeNoise()).toBeGreaterThan(0);
  });
});
