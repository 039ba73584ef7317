// What the page knows of programs without loading a language: which ROMs run them, and where they are kept.

import { ownKey, Programs, programIn, type Rom } from '../../emulator/host.ts';
import { preference, setPreference } from '../page/preferences.ts';
import { HOST } from '../saves/host.ts';

export const ONLY_BASIC = 'Inkey runs BASIC, and not machine code.';

export function machineCodeWarning(line: number): string {
  return `Line ${line} calls machine code, so the program will stop if it gets there. ${ONLY_BASIC}`;
}

/** Whether the player can give this ROM programs of their own. A published site has no editor, and takes none. */
export function takesPrograms(rom: Rom): boolean {
  return !import.meta.env.KIT && rom.language !== undefined && rom.options?.open !== undefined;
}

/** The ROM without the program that is in it, if one is. */
function baseOf(rom: Rom): Rom {
  return programIn(rom)?.base ?? rom;
}

export function programsOf(rom: Rom): Programs {
  return new Programs(baseOf(rom), HOST);
}

/** Each program remembers whether its editor is open. */
export function isEditorOpen(rom: Rom): boolean {
  return preference(`editor.${ownKey(rom)}`) === 'open';
}

export function setEditorOpen(rom: Rom, isOpen: boolean): void {
  setPreference(`editor.${ownKey(rom)}`, isOpen ? 'open' : 'closed');
}
