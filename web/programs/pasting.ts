// Opens what is pasted onto the page itself, as the Open dialog would. The code for that loads on demand.

import { attempt } from '../page/notices.ts';
import type { Shell } from '../page/page.ts';

export function openPasted(text: string, shell: Shell): Promise<void> {
  return attempt('That was not opened.', async () => (await import('../opening/files.ts')).openText(text, shell));
}
