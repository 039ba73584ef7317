// Dialogs load when one is first asked for. Some of them replay the tape, which a new game has not yet needed to.

import { REPLAYING } from '../../emulator/host.ts';
import { attempt } from './notices.ts';

export function showDialog(open: (dialogs: typeof import('../dialogs/index.ts')) => unknown): Promise<void> {
  return attempt('That did not work.', async () => {
    const [dialogs] = await Promise.all([import('../dialogs/index.ts'), REPLAYING.load()]);
    return open(dialogs);
  });
}
