// A lock file lets only one process write a game's saves. It holds that process's id, and on a second line when the
// process started, because the system gives an id out again once its process has died.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt, codeOf } from '../io/files.ts';

/** What the system will say of a process. */
interface Description {
  readonly started?: string;
  readonly command?: string;
}

/** The place of the start time among the fields that follow the name in /proc/PID/stat. */
const START_FIELD = 19;

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

function describe(pid: number): Description {
  const env = { ...process.env, LC_ALL: 'C', TZ: 'UTC' };
  const run = (program: string, ...words: string[]): string =>
    execFileSync(program, words, { encoding: 'utf8', env, stdio: 'pipe' }).trim();
  const proc = (name: string): string => readFileSync(`/proc/${pid}/${name}`, 'utf8');
  const ps = (field: string): string => run('ps', '-o', `${field}=`, '-p', String(pid));
  try {
    if (process.platform === 'win32') return { command: run('tasklist', '/nh', '/fi', `PID eq ${pid}`) };
    if (process.platform !== 'linux') return { started: ps('lstart'), command: ps('command') };
    return { started: proc('stat').split(') ').at(-1)?.split(' ')[START_FIELD], command: proc('cmdline') };
  } catch {
    return {};
  }
}

/** The process that wrote a lock, if it is still running. */
function holderOf(lock: string): number | undefined {
  const [id, startOfWriter] = lock.split(/\r?\n/);
  const pid = Number(id);
  if (!isRunning(pid)) return undefined;
  const { started, command = 'node' } = describe(pid);
  // The first release wrote no start time, and Windows gives none. Then any program but Node is known to be another.
  return (startOfWriter && started ? startOfWriter === started : /node|inkey/i.test(command)) ? pid : undefined;
}

export class Lock {
  readonly path: string;
  readonly #text = `${process.pid}\n${describe(process.pid).started ?? ''}`;

  constructor(path: string) {
    this.path = path;
  }

  /** Takes the lock, or checks that it is still ours. If another process holds it, this gives that one's id. */
  take(): number | undefined {
    const { path } = this;
    return attempt('write it', path, () => {
      const earlier = existsSync(path) ? readFileSync(path, 'utf8') : undefined;
      const holder = holderOf(earlier ?? '');
      if (holder !== undefined || earlier === this.#text) return holder;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, this.#text, { flag: earlier === undefined ? 'wx' : 'w' });
      return undefined;
    });
  }

  release(): void {
    try {
      if (readFileSync(this.path, 'utf8') === this.#text) rmSync(this.path);
    } catch {
      // There is no lock, or one that the next run will see to be stale.
    }
  }
}
