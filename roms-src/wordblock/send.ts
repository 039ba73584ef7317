// Sending a puzzle. The Mac has no network: while this alert shows, the host offers the link and the file.

import type { Program } from '../../emulator/index.ts';
import { type Mac, quoted } from '../../emulator/mac/index.ts';

export function* askToSend(mac: Mac, name: string): Program {
  const text = `${quoted(name)} is ready to send. Share, outside the Mac’s screen, has it for you. Your friend will see only blocks.`;
  yield* mac.alert({ kind: 'note', text, buttons: ['Done'] });
}
