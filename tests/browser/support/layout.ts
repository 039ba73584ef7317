// Looks over the compact layout as a player would, and lists what is wrong with it.

import type { Page } from 'playwright-core';

/** It runs in the page. */
function faultsOnPage(): string[] {
  const faults: string[] = [];
  const shown = (selector: string) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const nameOf = (one: Element) => one.ariaLabel ?? (one.matches('button') ? one.textContent : one.className);
  const parts = shown('.screen, .close-up, .actions button, .key, .bar button, .bar a, .notice, .side');
  const boxes = parts.map((part) => part.getBoundingClientRect());

  for (const [at, box] of boxes.entries()) {
    const [part, name] = [parts[at], nameOf(parts[at])];
    if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1)
      faults.push(`${name} is out of the window`);
    const inFront = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!part.contains(inFront)) faults.push(`${name} is hidden`);
    if (part.matches('button:not(.key)') && Math.min(box.width, box.height) < 40) faults.push(`${name} is too small`);
    if (part.matches('button') && part.scrollWidth > part.clientWidth + 1) faults.push(`${name} overflows`);
    for (const [other, { left, right, top, bottom }] of boxes.slice(0, at).entries()) {
      const across = Math.min(right, box.right) - Math.max(left, box.left);
      const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
      if (across > 1 && down > 1) faults.push(`${name} overlaps ${nameOf(parts[other])}`);
    }
  }
  for (const face of shown('.key .face')) {
    if (face.getBoundingClientRect().width > face.parentElement.getBoundingClientRect().width)
      faults.push(`${nameOf(face.closest('.key'))} does not fit its key`);
  }
  const { width } = shown('.screen')[0].getBoundingClientRect();
  if (width < 240) faults.push(`the display is ${width} px wide`);
  return faults;
}

/** The page lays itself out again before the second frame after a change. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
}

export async function faultsOf(page: Page): Promise<string[]> {
  await settle(page);
  return page.evaluate(faultsOnPage);
}
