// Shares tapes out among the cores. This process plays tapes itself. Once there looks to be enough work to pay for
// them, it starts *workers*: copies of the same command, which play the tapes that it sends them.

import type { ChildProcess } from 'node:child_process';
import { availableParallelism } from 'node:os';
import type { TapeResult } from './run-tape.ts';

type Run = (tape: string) => Promise<TapeResult>;
type Job = { readonly index: number; readonly tape: string };
type Reply = 'ready' | { readonly index: number; readonly result: TapeResult };

export const WORKER_FLAG = '--worker';
/** The first tapes also pay for loading, so the pace is not judged before this long. */
const WARM_UP_SECONDS = 0.3;
/** A worker takes a good part of a second to get up to speed. One is started for each so much work that is left. */
const SECONDS_A_WORKER = 1;
/** This process hands out tapes only between two of its own, so each worker is given some in advance. */
const JOBS_IN_HAND = 3;

/** The life of a worker. It ends when the process that started it does. */
export function work(run: Run): void {
  let last = Promise.resolve();
  const reply = (message: Reply): void => void process.send?.(message, () => {});
  process.on('message', ({ index, tape }: Job) => {
    last = last.then(async () => reply({ index, result: await run(tape) }));
  });
  process.on('disconnect', () => process.exit());
  reply('ready');
}

/** Calls `done` for each tape in the order given, whoever played it. `jobs` is how many processes to use, if fixed. */
export async function runAll(
  tapes: readonly string[],
  run: Run,
  jobs: number | undefined,
  done: (result: TapeResult) => void,
): Promise<void> {
  const waiting: Job[] = tapes.map((tape, index) => ({ index, tape }));
  const results = new Map<number, TapeResult>();
  const workers: ChildProcess[] = [];
  const started = process.uptime();
  let told = 0;
  let wake = (): void => {};

  function finish(index: number, result: TapeResult): void {
    results.set(index, result);
    for (; results.has(told); told++) done(results.get(told) as TapeResult);
    wake();
  }

  async function startWorker(): Promise<void> {
    const { fork } = await import('node:child_process');
    const [script = '', command = '', ...words] = process.argv.slice(1);
    const worker = fork(script, [command, WORKER_FLAG, ...words], {
      serialization: 'advanced',
      stdio: ['ignore', 2, 2, 'ipc'],
    });
    workers.push(worker);
    const inHand = new Map<number, Job>();
    const topUp = (): void => {
      // Towards the end, tapes held in advance would leave the other processes idle.
      while (worker.connected && inHand.size < Math.min(JOBS_IN_HAND, waiting.length / (workers.length + 1))) {
        const job = waiting.shift() as Job;
        inHand.set(job.index, job);
        worker.send(job, () => {});
      }
    };
    worker.on('message', (reply: Reply) => {
      if (reply !== 'ready' && inHand.delete(reply.index)) finish(reply.index, reply.result);
      topUp();
    });
    // If a worker cannot start, or dies, its tapes are played by another process.
    const takeBack = (): void => {
      waiting.unshift(...inHand.values());
      inHand.clear();
      wake();
    };
    worker.on('error', takeBack).on('close', takeBack);
    if (jobs !== undefined) topUp();
  }

  function workersWanted(): number {
    const seconds = process.uptime() - started;
    const left = seconds < WARM_UP_SECONDS || results.size < 2 ? 0 : (seconds / results.size) * waiting.length;
    const wanted =
      jobs === undefined ? Math.min(availableParallelism() - 1, Math.floor(left / SECONDS_A_WORKER)) : jobs - 1;
    return Math.min(wanted, waiting.length - 1);
  }

  try {
    while (told < tapes.length) {
      while (workers.length < workersWanted()) await startWorker();
      const job = waiting.shift();
      if (job) finish(job.index, await run(job.tape));
      // The workers' replies arrive only while this process waits.
      if (workers.length > 0) {
        await new Promise<void>((resolve) => {
          if (job) setImmediate(resolve);
          else wake = resolve;
        });
      }
    }
  } finally {
    for (const worker of workers) worker.kill();
  }
}
