// For tests of BASIC programs and their editor.

import type { Game } from './game.ts';

/** It suits both machines. */
export const ECHO = '# Echo\n10 INPUT A$\n20 PRINT "HI ";A$\n30 GOTO 10\n';

/** Waits until the program of this name is on show, and has had a moment to start. */
export async function opened(game: Game, title: string): Promise<void> {
  await game.page.getByRole('heading', { level: 1, name: title, exact: true }).waitFor();
  await (await game.ready()).wait(20);
}

/** As much of the editor's text as is near the top. */
export async function listingIn({ page }: Game): Promise<string> {
  return (await page.locator('.cm-line').allTextContents()).join('\n');
}

export function ownPrograms({ page }: Game): Promise<string[]> {
  return page.locator('.program:has(.tool):not(.deleted) .name').allTextContents();
}
