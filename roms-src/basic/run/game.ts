// What hosts can ask of either BASIC.

import { type Action, errorOfFaults, type Game, InputError, unknownWord } from '../../../emulator/index.ts';
import type { SavedProgram } from '../files/formats.ts';
import { readProgram } from '../files/language.ts';
import type { Core, System } from './core.ts';
import { inspect, lineOf } from './inspection.ts';
import { Interpreter } from './interpreter.ts';
import type { State, Status } from './state.ts';

interface Checkpoint {
  readonly memory: Uint8Array;
  readonly state: State;
  readonly system: object;
}

const ENTER: Action = { label: 'Enter', key: 'Enter' };
const BREAK: Action = { label: 'Break', key: 'Escape' };
const ACTIONS: Readonly<Record<Status, readonly Action[]>> = {
  prompt: [ENTER],
  stopped: [ENTER],
  running: [BREAK],
  paused: [BREAK],
  input: [ENTER, BREAK],
  scroll: [{ label: 'Scroll', key: 'y' }, BREAK],
};

function programToOpen({ machine, formats }: Core): SavedProgram | undefined {
  const { open } = machine.options;
  if (open === undefined) return undefined;
  const bytes = machine.disk.read(open);
  if (!bytes) {
    const reason = `option open names an ${unknownWord('file', open, machine.disk.list())}`;
    throw new InputError(reason, undefined, { code: 'bad-option', subject: 'open' });
  }
  const { program, faults } = readProgram(formats, bytes);
  if (faults) throw errorOfFaults(open, faults);
  return program;
}

export function gameOf(core: Core, system: System): Game {
  const { state, memory } = core;
  const interpreter = new Interpreter(core, system);
  return {
    run() {
      interpreter.start(programToOpen(core));
      return interpreter.run();
    },
    checkpoints: {
      state: (): Checkpoint => ({ memory: memory.bytes, state, system: system.state }),
      resume(saved: Checkpoint) {
        memory.bytes.set(saved.memory);
        Object.assign(state, saved.state);
        Object.assign(system.state, saved.system);
        return interpreter.run();
      },
    },
    state: () => ({
      status: state.status,
      report: state.report,
      line: lineOf(core),
      seed: memory.word(core.dialect.layout.seed),
    }),
    syncFields: ['status', 'report', 'line', 'seed'],
    atRest: () => state.status === 'prompt' && state.entry.text === '' && core.program.lines.length === 0,
    wantsKeys: () => true,
    actions: () => ACTIONS[state.status],
    inspect: () => inspect(core),
  };
}
