// Stops a user's game that is stuck in a loop, in any command. `within` cannot do that for code that runs after an
// `await`, as the top of a module does. So a second thread listens for a pulse, and if there is none, it interrupts
// this one through Node's inspector, which opens no port for that. Inkey's own games never start the thread.

import { Worker } from 'node:worker_threads';
import { type Cartridge, clamp, RomError } from '../../emulator/host.ts';
import { isWithinLimit, stuckSeconds } from '../time-limit.ts';
import { whereThrown } from './where.ts';

const TICK_MS = 100;
/** The places in the memory that the threads share. */
const [SILENT_TICKS, MOST_TICKS] = [0, 1];
const NEVER = 2 ** 31 - 1;
const DEEPEST_STACK = 100;
const QUESTION = 'inkey.isStuck';

/** It counts ticks and not the time, so that a process that was suspended is not taken to be stuck. */
const WATCHER = `
  const { parentPort, workerData: shared } = require('node:worker_threads');
  setInterval(() => {
    if (Atomics.add(shared, ${SILENT_TICKS}, 1) < shared[${MOST_TICKS}]) return;
    shared[${SILENT_TICKS}] = 0;
    const session = new (require('node:inspector').Session)();
    session.connectToMainThread();
    session.post('Runtime.evaluate', { expression: 'globalThis[Symbol.for("${QUESTION}")]()' }, (_, answer) => {
      if (answer?.result.value !== true) return session.disconnect();
      session.post('Runtime.terminateExecution', () => {
        session.disconnect();
        parentPort.postMessage('stopped');
      });
    });
  }, ${TICK_MS});`;

const shared = new Int32Array(new SharedArrayBuffer(8));
/** Hears of a game that was stopped as it loaded. At any other time, that ends the command. */
const loading = new Set<(error: RomError) => void>();
/** Undefined until the thread has been started. */
let limitSeconds: number | undefined;

function pulse(): void {
  shared[SILENT_TICKS] = 0;
}

/** It is called on top of whatever is running, so its own stack shows where that is. Undefined outside a game's code. */
function errorIfStuck(): RomError | undefined {
  // Under a debugger, the game may only be standing at a breakpoint.
  if (isWithinLimit() || process.getBuiltinModule('node:inspector').url() !== undefined) return undefined;
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = DEEPEST_STACK;
  const place = whereThrown(new Error());
  Error.stackTraceLimit = stackTraceLimit;
  const reason = `the game ran for ${limitSeconds} s without yielding, and was stopped here`;
  return place && new RomError(`${reason}. Look for a loop that never ends, or never reaches a yield*`, place);
}

function startWatcher(): void {
  const thread = new Worker(WATCHER, { eval: true, workerData: shared, execArgv: [] });
  Reflect.set(globalThis, Symbol.for(QUESTION), () => {
    const error = errorIfStuck();
    if (!error) return false;
    const waiting = [...loading];
    loading.clear();
    for (const reject of waiting) setImmediate(reject, error);
    // The process must not end before the thread has let go of the inspector, or Node would say so.
    thread.ref();
    thread.once('message', () => {
      thread.unref();
      if (waiting.length === 0) throw error;
    });
    return true;
  });
  // A Node that was built without the inspector runs games all the same.
  thread.on('error', () => {}).unref();
  setInterval(pulse, TICK_MS).unref();
}

/** From now on a game is stopped after so many seconds without a yield. With 0, it never is. */
export function watchForLoops(seconds = stuckSeconds()): void {
  shared[MOST_TICKS] = seconds === 0 ? NEVER : clamp(Math.ceil((seconds * 1000) / TICK_MS), 2, NEVER);
  if (limitSeconds === undefined) startWatcher();
  limitSeconds = seconds;
}

/** Work that is stopped never settles by itself, so this rejects for it. */
export function unlessStuck<Result>(work: () => Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    // Stopping it drops every promise callback that is waiting to run, so it gets a turn of its own.
    setImmediate(() => {
      loading.add(reject);
      work()
        .finally(() => loading.delete(reject))
        .then(resolve, reject);
    });
  });
}

/** A long replay gives no timer a turn, so each yield of the game counts as a pulse too. */
export function withPulse(boot: Cartridge['boot']): Cartridge['boot'] {
  const listenTo = (owner: object | undefined, name: 'run' | 'resume'): void => {
    const start: unknown = owner && Reflect.get(owner, name);
    if (!owner || typeof start !== 'function') return;
    Reflect.set(owner, name, (...given: unknown[]) => {
      const program: Generator = start.apply(owner, given);
      const next = program?.next?.bind(program);
      if (!next) return program;
      program.next = (event) => {
        pulse();
        return next(event);
      };
      return program;
    });
  };
  return (face) => {
    const game = boot(face);
    listenTo(game, 'run');
    listenTo(game?.checkpoints, 'resume');
    return game;
  };
}
