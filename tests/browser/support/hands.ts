// Real input: a mouse and a keyboard on the desktop, and on the phone one finger for everything.

import type { CDPSession, Locator, Page } from 'playwright-core';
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

/** The centres of the caps to tap for a key, modifiers first. It runs in the page. */
function capsFor(key: string): Point[] {
  const caps = [...document.querySelectorAll('.key')].filter((cap) => cap.checkVisibility());
  const named = (...names: string[]) => caps.find((cap) => names.includes(cap.getAttribute('aria-label') ?? ''));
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
  return path.map((cap) => {
    if (!cap) throw new Error(`The keys on the screen cannot type ${key}`);
    const { x, y, width, height } = cap.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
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
      if (!(await page.locator('.keys').isVisible())) await page.getByRole('button', { name: 'Keys' }).tap();
      for (const { x, y } of await page.evaluate(capsFor, key)) await page.touchscreen.tap(x, y);
    },
    use: (control) => control.tap(),
  };
}
