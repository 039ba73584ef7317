// Stops a game that never yields. No timer can fire while such a game runs, but Node's `vm` can interrupt it.

import { type Context, createContext, Script } from 'node:vm';
import { InputError, messageOf } from '../emulator/host.ts';
import { seconds as readSeconds } from './flags.ts';
import { codeOf } from './io/files.ts';

/** No step of any sound game comes near this, even on a slow and busy machine. */
const STUCK_SECONDS = 20;

/** How long a game may run without yielding. A user's may need longer, for a search. It may be infinite. */
export function stuckSeconds(): number {
  const given = process.env.INKEY_TIMEOUT;
  try {
    return given ? readSeconds(given) || Number.POSITIVE_INFINITY : STUCK_SECONDS;
  } catch (error) {
    throw new InputError(messageOf(error), { file: 'INKEY_TIMEOUT' });
  }
}

export class TimeUp extends Error {}

const CALL = new Script('work()');
let context: Context | undefined;

let isLimited = false;

/** Whether the work that is running has a limit of its own, which then is the only one. */
export const isWithinLimit = (): boolean => isLimited;

/** Throws TimeUp if the work takes longer. Whatever it was changing is then half done, and must not be used again. */
export function within<Result>(seconds: number, work: () => Result): Result {
  if (seconds === Number.POSITIVE_INFINITY) return work();
  context ??= createContext();
  context.work = work;
  isLimited = true;
  try {
    return CALL.runInContext(context, { timeout: Math.max(1, Math.ceil(seconds * 1000)), displayErrors: false });
  } catch (error) {
    throw codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? new TimeUp() : error;
  } finally {
    isLimited = false;
  }
}

/** The same for work that is waiting, and not running. */
export async function awaitWithin<Result>(seconds: number, work: Promise<Result>): Promise<Result> {
  if (seconds === Number.POSITIVE_INFINITY) return work;
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<never>((_, reject) => {
    // If the watchdog has just stopped a loop, its error comes first, since that names the line.
    timer = setTimeout(() => setImmediate(reject, new TimeUp()), seconds * 1000);
  });
  return Promise.race([work, timeUp]).finally(() => clearTimeout(timer));
}
