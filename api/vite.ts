// `inkey/vite`: a plugin for vitest's configuration, so that a game's imports mean there what they do everywhere else.

import { importedText, TEXT_FILE } from '../cli/user-roms/text-files.ts';

/** The part of Vite's `Plugin` that this uses. A project need not have Vite's types. */
export interface VitePlugin {
  readonly name: string;
  readonly enforce: 'pre';
  load(id: string): string | undefined;
}

/** Importing a `.txt` file gives its text. Left alone, Vite gives its path. */
export function textFiles(): VitePlugin {
  return {
    name: 'inkey-text-files',
    enforce: 'pre',
    load(id) {
      const path = id.replace(/\?raw$/, '');
      return TEXT_FILE.test(path) ? `export default ${JSON.stringify(importedText(path))};` : undefined;
    },
  };
}
