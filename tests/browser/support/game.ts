// A game in the browser, played with real input and read through the player's test hooks.

import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import type { Press } from '../../../emulator/deck/stray-presses.ts';
import {
  type Action,
  type Box,
  type Button,
  centreOf,
  type JsonObject,
  type Point,
  Random,
} from '../../../emulator/index.ts';
import { framesOf } from '../../../emulator/tape/arguments.ts';
import { LineReader } from '../../../emulator/tape/line-reader.ts';
import { readTape } from '../../../emulator/tape/tape.ts';
import { ROMS } from '../../../roms-src/catalogue.ts';
import type { Player } from '../../endurance/player.ts';
import type { Device } from './devices.ts';
import { finger, type Hands, mouseAndKeyboard } from './hands.ts';

/** A machine pixel, or a label and which of its matches is meant, from 1. */
export type Target = Point | string | { readonly label: string; readonly match?: number };

export interface Aim {
  readonly button?: Button;
  /** Land this many CSS pixels from the target, in a different direction each time. */
  readonly miss?: number;
}

declare global {
  interface Window {
    inkeyProbe: { busy(): boolean; frame(): number; isStray(press: Press): boolean };
  }
}

/** A little over the time within which the page takes a second tap for part of a double tap. */
const DOUBLE_TAP_MS = 550;
const GOLDEN_ANGLE = 2.39996;

export class Game {
  readonly page: Page;
  readonly device: Device;
  readonly hands: Hands;
  #misses = 0;
  #usedAt = 0;

  constructor(page: Page, device: Device) {
    this.page = page;
    this.device = device;
    this.hands = device === 'phone' ? finger(page) : mouseAndKeyboard(page);
  }

  /** Waits until a game is on the page and its deck is not winding. */
  async ready(): Promise<this> {
    await this.page.waitForFunction(() => window.inkeyProbe?.busy() === false && !document.body.matches('.busy'));
    return this;
  }

  /** Asks web/player/test-hooks.ts. */
  ask<Answer>(question: string, argument?: string): Promise<Answer> {
    return this.page.evaluate(`inkeyProbe.${question}(${JSON.stringify(argument) ?? ''})`);
  }

  state = () => this.ask<JsonObject>('state');
  frame = () => this.ask<number>('frame');
  mode = () => this.ask<'own' | 'watching' | 'side'>('mode');
  /** The text layer, as a screen reader finds it. */
  text = async () => (await this.page.locator('.text-layer > *').allTextContents()).join('\n');
  notices = async () => (await this.page.locator('.notice p').allTextContents()).join('\n');
  ribbon = async () => (await this.page.locator('.ribbon:not([hidden]) p').allTextContents()).join();
  /** The results on the ticket in the open dialog. */
  standings = () => this.page.locator('dialog .standings li').allTextContents();
  address = () => new URL(this.page.url()).hash;

  get dialog(): Locator {
    return this.page.locator('dialog[open]');
  }

  /** Goes to an address in this tab, and waits until the page has dealt with it. */
  async follow(address: string): Promise<this> {
    const { hash } = new URL(address, this.page.url());
    await this.page.evaluate(async (hash) => {
      if (location.hash === hash) return;
      location.hash = hash;
      await new Promise((heard) => addEventListener('hashchange', heard, { once: true }));
    }, hash);
    await this.page.waitForFunction(() => !document.body.matches('.busy'));
    return this;
  }

  async reload(): Promise<this> {
    await this.page.reload();
    return this.ready();
  }

  /** Accepts the invitation on show, giving a name if one is passed. */
  async accept(name?: string): Promise<this> {
    await this.dialog.locator('.ticket').waitFor();
    if (name) await this.dialog.getByLabel('Your name').fill(name);
    await this.use(this.dialog.getByRole('button', { name: /^(Accept|See the results)$/ }));
    await this.dialog.waitFor({ state: 'detached' });
    return this.ready();
  }

  /** Presses a button of the page that opens a dialog, and waits for that. */
  async show(name: string): Promise<Locator> {
    await this.use(name);
    await this.dialog.waitFor();
    return this.dialog;
  }

  /** Chooses a file in the Open dialog. */
  async openFile(name: string, content: string | Uint8Array): Promise<void> {
    if ((await this.dialog.count()) === 0) await this.show('Open');
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.use('Choose a file…')]);
    await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
  }

  async until(text: string): Promise<void> {
    const squeezed = (words: string) => words.replace(/\s+/g, ' ');
    await expect.poll(async () => squeezed(await this.text())).toContain(squeezed(text));
  }

  /** Lets machine frames pass. */
  async wait(frames: number): Promise<void> {
    await this.page.waitForFunction((frame) => window.inkeyProbe.frame() >= frame, (await this.frame()) + frames);
  }

  /** Keys as a tape spells them. On the phone they are tapped on the machine's own keyboard. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.#untilHeeded({ key });
      await this.hands.press(key);
    }
  }

  type(text: string): Promise<void> {
    return this.press(...Array.from(text, (character) => ({ ' ': 'Space', '\n': 'Enter' })[character] ?? character));
  }

  async click(target: Target, { button = 'left', miss, count = 1 }: Aim & { count?: number } = {}): Promise<void> {
    const [point] = (await this.pagePoints([target], miss)) as [Point];
    await this.#untilHeeded({ at: await this.#locate(target) });
    for (let click = 0; click < count; click++) {
      await this.hands.down(point, button);
      await this.hands.up(button);
    }
  }

  /** As fast as events can be sent, with nothing between the points. */
  async drag(path: readonly Target[], { button = 'left', miss }: Aim = {}): Promise<void> {
    const [first, ...rest] = (await this.pagePoints(path, miss)) as [Point, ...Point[]];
    await this.#untilHeeded({ at: await this.#locate(path[0]) });
    await this.hands.down(first, button);
    for (const point of rest) await this.hands.move(point);
    await this.hands.up(button);
  }

  /** One of the game's actions, which only a finger is shown. */
  async action(label: string): Promise<void> {
    const button = this.page.locator('.actions').getByRole('button', { name: label, exact: true });
    await button.waitFor();
    await this.#untilHeeded((await this.ask<Action[]>('actions')).find((action) => action.label === label));
    await this.hands.use(button);
  }

  /** A control of the page, or of the dialog that is open, by its name. Its panel is opened if need be. */
  async control(name: string, role: 'button' | 'combobox' | 'slider' = 'button'): Promise<Locator> {
    const dialog = this.page.locator('dialog[open]');
    const scope = (await dialog.count()) > 0 ? dialog : this.page;
    const inDeck = this.page.locator('.deck').getByRole(role, { name, exact: true, includeHidden: true });
    if (scope === this.page && (await inDeck.count()) > 0 && !(await inDeck.isVisible())) await this.use('Tape');
    const inBar = this.page.locator(`.bar .tools [aria-label="${name}"]:not([hidden])`);
    if (scope === this.page && (await inBar.count()) > 0 && !(await inBar.isVisible())) await this.use('More');
    return scope.getByRole(role, { name, exact: true }).first();
  }

  /** Presses a button of the page: 'Share', 'Play from here', 'Terminal view'. */
  async use(name: string | Locator): Promise<void> {
    const control = typeof name === 'string' ? await this.control(name) : name;
    if (this.device === 'phone') await this.#outlastDoubleTap();
    await this.hands.use(control);
    this.#usedAt = Date.now();
  }

  async speed(times: number): Promise<void> {
    await this.page.locator('[aria-label="Speed"]').selectOption(String(times), { force: true });
  }

  /** Presses a button, and gives the file that it downloads. */
  async download(button: string | Locator): Promise<{ name: string; bytes: Buffer }> {
    const control = typeof button === 'string' ? await this.control(button) : button;
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.use(control)]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  /** Drops a file on the page. */
  async drop(name: string, content: string | Uint8Array): Promise<void> {
    await this.page.evaluate(
      ([name, base64]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, Buffer.from(content).toString('base64')] as const,
    );
  }

  /**
   * The link whose part of the Share dialog is so named; by default the first. A challenge is signed with `signature`
   * if the dialog asks for a name. The dialog is closed again.
   */
  async link(name: string | RegExp = /./, signature = 'Ann'): Promise<string> {
    if ((await this.dialog.count()) === 0) await this.show('Share');
    const asked = this.dialog.getByLabel('Your name');
    if ((await asked.count()) > 0) {
      await asked.fill(signature);
      await asked.press('Enter');
    }
    const link = await this.page
      .getByRole('dialog')
      .getByRole('group', { name })
      .first()
      .locator('.address')
      .inputValue();
    await this.use('Close');
    return link;
  }

  /** The browser's tape so far, replayed in Node with every sync checked. */
  async deck(): Promise<Deck> {
    const deck = await Deck.replay(readTape(await this.ask<string>('tape'), 'browser.tape', ROMS));
    deck.seek();
    return deck;
  }

  /** Acts out `press`, `type`, `click`, `drag`, `wait` and `until` lines of a tape with real input. */
  async perform(lines: string, { miss }: Aim = {}): Promise<void> {
    const reader = new LineReader(lines, 'perform');
    for (let line = reader.next(); line; line = reader.next()) {
      if (line.type === 'taps') await this.press(...line.keys);
      else if (line.type === 'click') await this.click(line.target, { ...line, miss });
      else if (line.type === 'drag') await this.drag(line.path, { ...line, miss });
      else if (line.type === 'wait') await this.wait(framesOf(line.duration, 60));
      else if (line.type === 'until') await this.until(line.text);
      else throw new Error(`A browser test cannot perform "${line.type}"`);
    }
  }

  /** Lets one of the endurance players play, with real input, until its game is over. */
  async playOut(player: Player, aim: Aim = {}): Promise<Deck> {
    const random = new Random(1);
    for (;;) {
      const deck = await this.deck();
      if (player.isOver(deck)) return deck;
      await this.perform(player.act(deck, random), aim);
    }
  }

  /** Where targets lie on the page: in the close-up if it shows them all, or else on the whole display. */
  async pagePoints(targets: readonly Target[], miss = 0): Promise<Point[]> {
    const points: Point[] = [];
    for (const target of targets) points.push(await this.#locate(target));
    await this.page.evaluate('new Promise(requestAnimationFrame)');
    let views = await this.#views(points);
    if (!views[0] && (await this.page.locator('.glass.magnified').count()) > 0) {
      // A player would zoom out, too.
      await this.use('Close-up');
      await this.page.locator('.glass:not(.magnified)').waitFor();
      views = await this.#views(points);
    }
    return (views[0] ?? views[1]).map(({ x, y }) => {
      const angle = this.#misses++ * GOLDEN_ANGLE;
      return { x: x + miss * Math.cos(angle), y: y + miss * Math.sin(angle) };
    });
  }

  async #outlastDoubleTap(): Promise<void> {
    const left = this.#usedAt + DOUBLE_TAP_MS - Date.now();
    if (left > 0) await this.page.waitForTimeout(left);
  }

  /** A test is quicker than any hand, so the page might take its next press for a stray one. */
  async #untilHeeded(press?: Press): Promise<void> {
    if (this.device === 'phone' || (press && 'at' in press)) await this.#outlastDoubleTap();
    if (press) await this.page.waitForFunction((meant) => !window.inkeyProbe?.isStray(meant), press);
  }

  async #views(points: readonly Point[]): Promise<[magnified: Point[] | undefined, whole: Point[]]> {
    const { size, whole, magnified, window } = await this.ask<Record<string, Box>>('places');
    const on = (place: Box) =>
      points.map(({ x, y }) => ({
        x: place.x + ((x + 0.5) * place.width) / size.width,
        y: place.y + ((y + 0.5) * place.height) / size.height,
      }));
    const shows = ({ x, y }: Point) =>
      x >= window.x && y >= window.y && x < window.x + window.width && y < window.y + window.height;
    return [magnified && on(magnified).every(shows) ? on(magnified) : undefined, on(whole)];
  }

  async #locate(target: Target): Promise<Point> {
    if (typeof target !== 'string' && !('label' in target)) return target;
    const { label, match } = typeof target === 'string' ? { label: target, match: undefined } : target;
    let boxes: Box[] = [];
    const look = async () => {
      boxes = await this.ask<Box[]>('find', label);
      return boxes.length;
    };
    await expect.poll(look, { message: `the label "${label}"` }).toBeGreaterThanOrEqual(match ?? 1);
    if (match === undefined) expect(boxes, `the label "${label}"`).toHaveLength(1);
    return centreOf(boxes[(match ?? 1) - 1]);
  }
}
