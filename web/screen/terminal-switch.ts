// Switches a character screen between the canvas and the terminal view, which loads when it is first wanted.

import { signal, untracked } from '@preact/signals-core';
import type { Cell } from '../../emulator/host.ts';
import { attempt } from '../page/notices.ts';
import { watch } from '../page/parts.ts';
import { preference, setPreference } from '../page/preferences.ts';
import type { MachineView } from './machine-view.ts';

export interface TerminalSwitch {
  isShown(): boolean;
  toggle(): void;
  /** Shows it if the visitor last left it on. The screen must be in the document. */
  resume(): void;
  /** Where the terminal's cells lie on the page. Undefined while it is not shown. */
  place(): DOMRect | undefined;
}

export function terminalSwitch({ machine, screen }: MachineView, cells: () => Cell[][] | undefined): TerminalSwitch {
  const inUse = signal<typeof import('./terminal.ts')>();
  let place: (() => DOMRect) | undefined;
  watch(() => {
    const module = inUse.value;
    place = untracked(() => module?.terminalView(screen, cells));
  });

  function use(wanted: boolean): Promise<void> {
    return attempt('The terminal view did not load.', async () => {
      // xterm.js is larger than all the rest of a published site, so those go without it.
      inUse.value = wanted && !import.meta.env.KIT ? await import('./terminal.ts') : undefined;
      setPreference('view', wanted ? 'terminal' : 'canvas');
    });
  }

  const isShown = (): boolean => inUse.value !== undefined;
  return {
    isShown,
    toggle: () => use(!isShown()),
    place: () => place?.(),
    resume: () => preference('view') === 'terminal' && machine.characterScreen && use(true),
  };
}
