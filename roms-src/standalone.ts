// A BASIC program as a game of its own, which is how `inkey build` publishes one. Its tapes name the game and do not
// carry the program, so its links are as short as any other game's.

import type { Boot, Game, InputEvent, Machine, Program, Rom, RomFor } from '../emulator/index.ts';

type Sinclair = 'zx81' | 'spectrum';

/** Plain data, so that a build can write it into a page. The revisions and options are those of its BASIC. */
export interface StandaloneProgram
  extends Pick<Rom, 'id' | 'title' | 'summary' | 'machine' | 'revision' | 'machineRevision' | 'options'> {
  readonly file: string;
  readonly bytes: readonly number[];
}

const RUN_AGAIN = { label: 'Run again', key: 'Enter' } as const;

/** A program that has stopped keeps its last screen, and takes no key but the one that loads it again. */
function standaloneGame(basic: Game, { disk }: Machine, { file, bytes }: StandaloneProgram): Game {
  const hasStopped = (): boolean => ['stopped', 'prompt'].includes(String(basic.state().status));

  function load(): Program {
    disk.write(file, Uint8Array.from(bytes));
    return basic.run();
  }

  function* repeating(first: Program): Program {
    let program = first;
    for (let step = program.next(); !step.done; ) {
      const event: InputEvent | undefined = yield step.value;
      if (event?.type !== 'key-down' || !hasStopped()) step = program.next(event);
      else if (event.key === RUN_AGAIN.key && !event.repeat) {
        program = load();
        step = program.next();
      }
    }
  }

  const { checkpoints } = basic;
  return {
    ...basic,
    run: () => repeating(load()),
    checkpoints: checkpoints && { ...checkpoints, resume: (saved) => repeating(checkpoints.resume(saved)) },
    // A large Break button just above the keys would end many a game by accident.
    actions: () => (hasStopped() ? [RUN_AGAIN] : (basic.actions?.() ?? []).filter(({ key }) => key !== 'Escape')),
  };
}

export function standaloneRom(program: StandaloneProgram): Rom {
  const { file, bytes, ...facts } = program;
  const rom: Omit<RomFor<Sinclair>, 'machine'> = {
    ...facts,
    options: {
      ...facts.options,
      open: { kind: 'setting', setByHost: true, description: 'the program', default: file },
    },
    howToPlay: [
      ...(facts.summary ? [facts.summary] : []),
      'Escape stops the program. Once it has stopped, Enter runs it again.',
    ],
    async load() {
      const { boot } = await (facts.machine === 'zx81'
        ? import('./basic/zx81/game.ts')
        : import('./basic/spectrum/game.ts'));
      return (zx) => standaloneGame((boot as Boot<Sinclair>)(zx), zx, program);
    },
  };
  return rom as Rom;
}
