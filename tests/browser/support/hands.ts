// Real input: a mouse and a keyboard on the desktop, and on the phone one finger for everything.

import type { CDPSession, Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Button, Key, Point } from '../../../emulator/index.ts';

export interface Hands {
  /** Points are on the page, in CSS pixels. */
  down(point: Point, button: Button): Promise<void>;
  move(point: Point): Promise<void>;
  up(button: Button): Promise<void>;
  /** A key as a tape spells it. */
  press(key: Key): Promise<void>;
  use(control: Locator): Promise<void>;
}

export function mouseAndKeyboard(page: Page): Hands {
  return {
    async down({ x, y }, button) {
      await page.mouse.move(x, y);
      await page.mouse.down({ button });
    },
    move: ({ x, y }) => page.mouse.move(x, y),
    up: (button) => page.mouse.up({ button }),
    async press(key) {
      if (/^[^ -~]$/u.test(key)) return page.keyboard.insertText(key);
      const spelled = key
        .replace(/(Ctrl|Cmd)\+([A-Z])$/, 'Alt+Key$2')
        .replace(/Ctrl|Cmd/, 'Alt')
        .replace(/(^|\+)(Left|Right|Up|Down)$/, '$1Arrow$2');
      await page.keyboard.press({ Menu: 'F10', Help: 'F1' }[spelled] ?? spelled);
    },
    use: (control) => control.click(),
  };
}

/** The names of the caps to tap for a key, modifiers first. It runs in the page. */
function capsFor(key: string): string[] {
  const caps = [...document.querySelectorAll('.phone-keys .key')];
  const named = (...names: string[]) => caps.find((cap) => names.includes(cap.ariaLabel));
  const printed = (place: string) => caps.find((cap) => cap.querySelector(place)?.getAttribute('data-print') === key);
  const shift = named('Shift', 'Caps shift');
  const parts = key.split(/\+(?=.)/);
  const last = parts.pop() ?? '';
  const modifiers = parts.map((part) => (part === 'Shift' ? shift : named('Ctrl', 'Command')));
  if (/^[A-Z]$/.test(key)) modifiers.push(shift);
  let path = [...modifiers, named(last, last.toUpperCase())];
  // The ZX81 has only capitals.
  if (/^[A-Z]$/.test(key) && document.querySelector('.zx81')) path = [named(key)];
  if (!path.at(-1))
    path = printed('.corner') ? [named('Symbol shift') ?? shift, printed('.corner')] : [named('Fn'), printed('.foot')];
  if (path.includes(undefined)) throw new Error(`The keys on the screen cannot type ${key}`);
  return path.map((cap) => cap.ariaLabel);
}

/** Where to tap for a cap: on it, or else on the key that turns to its page. It runs in the page. */
function tapOrTurn(keys: Element, name: string): { point?: Point; isIt: boolean } {
  const shown = [...keys.querySelectorAll('.key')].filter((cap) => cap.checkVisibility());
  const wanted = shown.find((cap) => cap.ariaLabel === name);
  const box = (wanted ?? shown.find((cap) => /^(Other keys|Letters)$/.test(cap.ariaLabel)))?.getBoundingClientRect();
  return { point: box && { x: box.x + box.width / 2, y: box.y + box.height / 2 }, isIt: !!wanted };
}

export function finger(page: Page): Hands {
  let session: Promise<CDPSession> | undefined;
  async function touch(type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: Point[]) {
    session ??= page.context().newCDPSession(page);
    await (await session).send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  return {
    async down(point, button) {
      if (button === 'right') throw new Error('A finger has no right button');
      await touch('touchStart', point);
    },
    move: (point) => touch('touchMove', point),
    up: () => touch('touchEnd'),
    async press(key) {
      const keys = page.locator('.keys');
      for (const name of await page.evaluate(capsFor, key)) {
        // The keys come and go as the game asks, so a tap that finds them gone looks again.
        await expect
          .poll(async () => {
            if (!(await keys.isVisible())) await page.locator('.bar [aria-label="Keys"]').tap();
            const { point, isIt } = await keys.evaluate(tapOrTurn, name);
            if (point) await page.touchscreen.tap(point.x, point.y);
            return isIt;
          })
          .toBe(true);
      }
    },
    use: (control) => control.tap(),
  };
}
