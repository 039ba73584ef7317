// The title, and the list of the chains on the disk.

import type { Program } from '../../../emulator/index.ts';
import { area, type Spectrum } from '../../../emulator/spectrum/index.ts';
import { drawBackdrop } from '../art/poster.ts';
import { chainFiles } from '../saves.ts';
import { type GameState, onScreen } from '../state/game-state.ts';
import { RULES } from './help.ts';
import { droppedFile } from './table.ts';
import { clip } from './wording.ts';

export type TitleChoice = 'continue' | 'new' | { readonly file: string };

const FILES_A_PAGE = 5;

function* chooseFile(zx: Spectrum): Program<TitleChoice | undefined> {
  const files = chainFiles(zx.disk);
  if (files.length === 0) yield* zx.tell('Load', 'There are no chains on the disk. Drop a chain file here to open it.');
  for (let first = 0; files.length > 0; first = first + FILES_A_PAGE < files.length ? first + FILES_A_PAGE : 0) {
    const page = files.slice(first, first + FILES_A_PAGE);
    const choices = [
      ...page.map((file, at) => ({ label: `${at + 1} ${clip(file, 22)}`, key: `${at + 1}` })),
      ...(files.length > FILES_A_PAGE ? [{ label: 'More', key: 'M' }] : []),
      { label: 'Cancel', key: 'Escape' },
    ];
    const key = yield* zx.ask({ title: 'Load', choices });
    const file = page[Number(key) - 1];
    if (key !== 'M') return file === undefined ? undefined : { file };
  }
  return undefined;
}

export function title(state: GameState): Program<TitleChoice> {
  const { zx } = state;
  const choices = [
    ...(state.memory.value.current ? [{ label: 'Continue', key: 'C' }] : []),
    { label: 'New game', key: 'N' },
    { label: 'Load', key: 'L' },
    { label: 'Rules', key: 'R' },
  ];
  const buttons = choices.map((choice, at) => ({ ...choice, ...area(10 + 3 * at, 15, 14, 3) }));
  function* rules(): Program<undefined> {
    yield* zx.read('Rules', RULES);
  }
  const scene = zx.show<TitleChoice>({
    draw: drawBackdrop,
    buttons: () => buttons,
    focus: choices[0]?.key,
    describe: () => ['Gridscrabble.'],
    key(key) {
      if (key === 'R') return onScreen(state, 'dialog', rules());
      if (key === 'L') return onScreen(state, 'dialog', chooseFile(zx));
      if (key === 'C' && state.memory.value.current) return 'continue';
      return key === 'N' ? 'new' : undefined;
    },
    other: droppedFile,
  });
  return onScreen(state, 'title', scene);
}
