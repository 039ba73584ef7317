// Dialogs load when one is first asked for.

import { attempt } from './notices.ts';

export function showDialog(open: (dialogs: typeof import('../dialogs/index.ts')) => unknown): Promise<void> {
  return attempt('That did not work.', async () => open(await import('../dialogs/index.ts')));
}
