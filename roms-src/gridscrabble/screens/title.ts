// The title.

import type { Program } from '../../../emulator/index.ts';
import { area, type ScreenButton } from '../../../emulator/spectrum/index.ts';
import { drawBackdrop } from '../art/poster.ts';
import { FIRST_FOOTER } from '../revisions.ts';
import { type GameState, onScreen } from '../state/game-state.ts';
import { rulePages } from './help.ts';
import { load } from './load.ts';
import { droppedFile } from './table.ts';

export type TitleChoice = 'continue' | 'new' | { readonly file: string };

export function footerOf({ changes }: GameState): string {
  return changes.clearerWords ? '   From an idea by GC_Collabs   ' : FIRST_FOOTER;
}

function buttonsFor({ memory }: GameState): ScreenButton[] {
  const choices = [
    ...(memory.value.current ? [{ label: 'Continue', key: 'C' }] : []),
    { label: 'New game', key: 'N' },
    { label: 'Load', key: 'L' },
    { label: 'Rules', key: 'R' },
  ];
  return choices.map((choice, at) => ({ ...choice, ...area(10 + 3 * at, 15, 14, 3) }));
}

export function title(state: GameState): Program<TitleChoice> {
  const { zx } = state;
  function* rules(): Program<undefined> {
    yield* zx.read('Rules', rulePages(state.changes));
  }
  const scene = zx.show<TitleChoice>({
    draw: (canvas) => drawBackdrop(canvas, footerOf(state)),
    // Load can delete the chain that was to be continued.
    buttons: () => buttonsFor(state),
    focus: buttonsFor(state)[0]?.key,
    describe: () => ['Gridscrabble.'],
    key(key) {
      if (key === 'R') return onScreen(state, 'dialog', rules());
      if (key === 'L') return load(state);
      if (key === 'C' && state.memory.value.current) return 'continue';
      return key === 'N' ? 'new' : undefined;
    },
    other: droppedFile,
  });
  return onScreen(state, 'title', scene);
}
